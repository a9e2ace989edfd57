#include "desktop/replay/recorder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "api/lcdui/display/picture.h"
#include "api/lcdui/font/font_fallback.h"
#include "core/clock.h"
#include "core/fixed_step.h"
#include "formats/paths.h"
#include "frontends/outputs.h"

/* Hashing ten pictures a second would double the time that a rewind takes. */
enum { CHECK_PERIOD_MS = 100, HURRIED_CHECK_PERIOD_MS = 1000 };

static struct {
    FILE *file;
    const char *path;
    int error;
    bool is_hurried;
    bool has_departed;
} recorder;

static struct {
    int64_t next_check_time;
    uint64_t last_written_hash;
    int64_t tick_limit;
    bool has_stopped;
    const cb_script *checks;
    int next_check;
} run;

static void flush(void)
{
    if (!recorder.is_hurried && fflush(recorder.file) != 0)
        recorder.error = errno;
}

static void write_line(cb_input input)
{
    if (!recorder.file || run.has_stopped)
        return;
    input.time = cb_clock_now();
    cb_script_write_line(recorder.file, &input);
    flush();
}

bool cb_recorder_open(const char *path, cb_problem *problem)
{
    recorder.path = path ? path : "the recording";
    recorder.file = path ? fopen(path, "w+e") : fdopen(memfd_create("recording", MFD_CLOEXEC), "w");
    return recorder.file || cb_refuse(problem, "--record %s: %s", recorder.path, strerror(errno));
}

void cb_recorder_begin(const cb_playthrough *playthrough, cb_stores stores)
{
    memset(&run, 0, sizeof run);
    run.tick_limit = playthrough->tick_limit;
    if (!recorder.file)
        return;
    if (ftell(recorder.file) > 0 &&
        (fseek(recorder.file, 0, SEEK_SET) != 0 || ftruncate(fileno(recorder.file), 0) != 0))
        recorder.error = errno;
    cb_recording_write_header(recorder.file, playthrough, cb_font_fallback_path(), stores);
    flush();
}

void cb_recorder_expect(const cb_script *checks)
{
    run.checks = checks;
}

/* The first check that is still to be met, if its time has come. */
static const cb_input *due_check(int64_t now)
{
    if (!run.checks || run.next_check >= run.checks->count)
        return NULL;
    const cb_input *check = &run.checks->events[run.next_check];
    return check->time <= now ? check : NULL;
}

static void report_departure(const cb_input *check, const char *how)
{
    if (!recorder.has_departed) {
        cb_log("warning: the replay departs from the recording at %lld ms (line %d): %s",
               (long long)check->time, check->line, how);
        cb_outputs_message("The replay departs from the recording");
    }
    recorder.has_departed = true;
    run.checks = NULL;
}

static void notice_missing_picture(void)
{
    const cb_input *missed = due_check(cb_clock_now() - 1);
    if (missed)
        report_departure(missed, "there was no picture");
}

void cb_recorder_take_input(const cb_input *input)
{
    if (input->kind != CB_INPUT_QUIT)
        write_line(*input);
}

void cb_recorder_take_picture(void)
{
    const int64_t now = cb_clock_now();
    notice_missing_picture();
    const cb_input *expected = due_check(now);
    const bool wants_check = recorder.file && now >= run.next_check_time;
    const cb_surface *picture = wants_check || expected ? cb_picture_compose() : NULL;
    if (!picture)
        return;
    const uint64_t hash = cb_picture_hash(picture);
    run.next_check += expected != NULL;
    if (expected && hash != expected->hash)
        report_departure(expected, "the picture differs");
    if (!wants_check)
        return;
    if (hash != run.last_written_hash)
        write_line((cb_input){.kind = CB_INPUT_CHECK, .hash = hash});
    run.last_written_hash = hash;
    run.next_check_time = now + (recorder.is_hurried ? HURRIED_CHECK_PERIOD_MS : CHECK_PERIOD_MS);
}

void cb_recorder_stopping(void)
{
    /* `quit` alone lets all that is due in its instant happen, which would be one step too many. */
    if (cb_playthrough_has_kept_back_a_step())
        write_line((cb_input){.kind = CB_INPUT_TICKS, .ticks = run.tick_limit});
    write_line((cb_input){.kind = CB_INPUT_QUIT});
    run.has_stopped = true;
}

void cb_recorder_end(void)
{
    notice_missing_picture();
    cb_recorder_stopping();
}

void cb_recorder_set_hurried(bool is_hurried)
{
    recorder.is_hurried = is_hurried;
    if (recorder.file)
        flush();
}

bool cb_recorder_save_copy(const char *path, cb_problem *problem)
{
    char last_line[64];
    snprintf(last_line, sizeof last_line, "%lld quit\n", (long long)cb_clock_now());
    return cb_save_copy(fileno(recorder.file), last_line, path, problem);
}

bool cb_recorder_close(void)
{
    if (recorder.file && fclose(recorder.file) != 0)
        recorder.error = errno;
    const int error = recorder.error;
    if (error)
        cb_log("--record %s: %s", recorder.path, strerror(error));
    memset(&recorder, 0, sizeof recorder);
    return !error;
}
