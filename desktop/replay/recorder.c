#include "desktop/replay/recorder.h"

#include <stdlib.h>
#include <unistd.h>

/* Hashing ten pictures a second would double the time that a replay takes. */
enum { CHECK_PERIOD_MS = 100, HURRIED_CHECK_PERIOD_MS = 1000 };

static void flush(cb_recorder *recorder)
{
    if (fflush(recorder->memory) != 0 || !recorder->file)
        return;
    fputs(recorder->text + recorder->size_in_file, recorder->file);
    fflush(recorder->file);
    recorder->size_in_file = recorder->size;
}

cb_recorder *cb_recorder_new(const char *header)
{
    cb_recorder *recorder = header ? calloc(1, sizeof *recorder) : NULL;
    if (!recorder || !(recorder->memory = open_memstream(&recorder->text, &recorder->size))) {
        free(recorder);
        return NULL;
    }
    fputs(header, recorder->memory);
    flush(recorder);
    return recorder;
}

void cb_recorder_free(cb_recorder *recorder)
{
    if (!recorder)
        return;
    fclose(recorder->memory);
    free(recorder->text);
    free(recorder);
}

void cb_recorder_use_file(cb_recorder *recorder, FILE *file)
{
    if (!recorder || !file)
        return;
    /* A pipe cannot be taken back, so its reader gets one recording after another. */
    const bool can_go_back = ftell(file) > 0 && fseek(file, 0, SEEK_SET) == 0;
    recorder->file = file;
    flush(recorder);
    if (can_go_back)
        (void)!ftruncate(fileno(file), (off_t)recorder->size);
}

void cb_recorder_take_input(cb_recorder *recorder, const cb_input *input)
{
    if (!recorder || recorder->has_stopped)
        return;
    cb_script_write_line(recorder->memory, input);
    flush(recorder);
    recorder->has_stopped = input->kind == CB_INPUT_QUIT;
}

void cb_recorder_take_picture(cb_recorder *recorder, int64_t now, const cb_surface *picture,
                              bool is_hurried)
{
    if (!recorder || now < recorder->next_check_time)
        return;
    const uint64_t hash = cb_picture_hash(picture);
    if (hash != recorder->last_hash)
        cb_recorder_take_input(recorder, &(cb_input){now, CB_INPUT_CHECK, .hash = hash});
    recorder->last_hash = hash;
    recorder->next_check_time = now + (is_hurried ? HURRIED_CHECK_PERIOD_MS : CHECK_PERIOD_MS);
}
