#include "desktop/replay/recorder.h"

#include <stdlib.h>
#include <string.h>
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

static cb_recorder *start_with(const char *text, size_t size)
{
    cb_recorder *recorder = text ? calloc(1, sizeof *recorder) : NULL;
    if (!recorder || !(recorder->memory = open_memstream(&recorder->text, &recorder->size))) {
        free(recorder);
        return NULL;
    }
    fwrite(text, 1, size, recorder->memory);
    flush(recorder);
    return recorder;
}

cb_recorder *cb_recorder_new(const char *header)
{
    return start_with(header, header ? strlen(header) : 0);
}

cb_recorder *cb_recorder_from_mark(const cb_recorder *mark, const cb_recorder *later)
{
    cb_recorder *recorder = later ? start_with(later->text, mark->size) : NULL;
    if (recorder) {
        recorder->next_check_time = mark->next_check_time;
        recorder->last_hash = mark->last_hash;
    }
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

/* The bytes of the whole lines that both begin with. */
static size_t shared_size(const char *text, const char *other)
{
    size_t size = 0;
    for (size_t i = 0; text[i] && text[i] == other[i]; i++)
        size = text[i] == '\n' ? i + 1 : size;
    return size;
}

void cb_recorder_use_file(cb_recorder *recorder, FILE *file, const cb_recorder *previous)
{
    if (!recorder || !file)
        return;
    /* A pipe cannot be taken back, so its reader gets one recording after another. */
    const size_t kept = previous ? shared_size(recorder->text, previous->text) : 0;
    if (previous && fseeko(file, (off_t)kept, SEEK_SET) == 0 &&
        ftruncate(fileno(file), (off_t)kept) == 0)
        recorder->size_in_file = kept;
    recorder->file = file;
    flush(recorder);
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
