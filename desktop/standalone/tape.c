#include "desktop/standalone/tape.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "api/rms/snapshot.h"

enum { CHECK_PERIOD_MS = 100 };

bool cb_tape_record(cb_tape *tape, const char *path, const char *id, const cb_phone_setup *setup,
                    cb_problem *problem)
{
    cb_stores stores;
    if (!cb_rms_read_snapshot(NULL, &stores.bytes, &stores.size, problem))
        return false;
    if (stores.size > CB_RECORDED_STORES_LIMIT)
        cb_refuse(problem, "--record %s: the records are over the limit of %d MiB", path,
                  CB_RECORDED_STORES_LIMIT >> 20);
    else if ((tape->file = fopen(path, "we")))
        cb_recording_write_header(tape->file, id, setup, setup->font_file, stores);
    else
        cb_refuse(problem, "--record %s: %s", path, strerror(errno));
    free(stores.bytes);
    return tape->file != NULL;
}

void cb_tape_take_input(cb_tape *tape, const cb_input *input)
{
    if (!tape->file || tape->has_stopped)
        return;
    cb_script_write_line(tape->file, input);
    fflush(tape->file);
    tape->has_stopped = input->kind == CB_INPUT_QUIT;
}

static void check(cb_tape *tape, int64_t time, const cb_surface *picture)
{
    const cb_script *checks = tape->checks;
    if (tape->next_check == checks->count || checks->events[tape->next_check].time > time)
        return;
    const cb_input *expected = &checks->events[tape->next_check++];
    if (expected->time == time && expected->hash == cb_picture_hash(picture))
        return;
    cb_log("warning: the replay departs from the recording at %lld ms (line %d)",
           (long long)expected->time, expected->line);
    tape->next_check = checks->count;
}

void cb_tape_take_picture(cb_tape *tape, int64_t time, const cb_surface *picture)
{
    check(tape, time, picture);
    if (!tape->file || time < tape->next_check_time)
        return;
    const uint64_t hash = cb_picture_hash(picture);
    if (hash != tape->last_hash)
        cb_tape_take_input(tape, &(cb_input){time, CB_INPUT_CHECK, .hash = hash});
    tape->last_hash = hash;
    tape->next_check_time = time + CHECK_PERIOD_MS;
}

bool cb_tape_close(cb_tape *tape)
{
    return !tape->file || !(ferror(tape->file) | fclose(tape->file));
}
