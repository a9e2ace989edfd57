/* Input scripts and recordings. What is read must survive being written and read again. */
#include <stdlib.h>
#include <string.h>

#include "desktop/replay/recording.h"
#include "fuzz.h"

static bool is_same_input(const cb_input *a, const cb_input *b)
{
    return a->time == b->time && a->kind == b->kind && a->key == b->key && a->x == b->x &&
           a->y == b->y && strcmp(a->text ? a->text : "", b->text ? b->text : "") == 0;
}

static void require_round_trip(const cb_script *script, bool is_for_launcher)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    for (int i = 0; i < script->count; i++)
        cb_script_write_line(out, &script->events[i]);
    fclose(out);

    cb_recording again = {0};
    cb_problem problem;
    REQUIRE(cb_recording_load(&again, fuzz_file(text, size), is_for_launcher, &problem));
    REQUIRE(again.script.count == script->count);
    for (int i = 0; i < script->count; i++)
        REQUIRE(is_same_input(&script->events[i], &again.script.events[i]));
    cb_recording_free(&again);
    free(text);
}

static void try_reading(const uint8_t *bytes, size_t size, bool is_for_launcher)
{
    const char *path = fuzz_file(bytes, size);
    cb_recording recording = {0};
    cb_problem problem;
    if (cb_recording_load(&recording, path, is_for_launcher, &problem))
        require_round_trip(&recording.script, is_for_launcher);
    else
        require_names_file(&problem, path);
    cb_recording_free(&recording);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    try_reading(bytes, size, false);
    try_reading(bytes, size, true);
    return 0;
}
