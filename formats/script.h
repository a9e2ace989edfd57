/* Input scripts: one event a line, after its game time in milliseconds. */
#ifndef CB_FORMATS_SCRIPT_H
#define CB_FORMATS_SCRIPT_H

#include <stdio.h>

#include <candybar/input.h>

#include "formats/text_file.h"

/* For the limits and the rate of a run, whether options or a recording give them. */
enum { CB_NO_LIMIT = -1, CB_MAX_FPS = 1000 };

enum { CB_SCRIPT_LIMIT = 64 << 20, CB_MAX_SCRIPT_EVENTS = 4000000, CB_MAX_INPUT_TEXT = 4096 };
#define CB_MAX_SCRIPT_TIME INT64_C(1000000000000000)

/* In order of time. Starts zeroed, and owns its events' text. */
typedef struct {
    cb_input *events;
    int count, capacity;
    int64_t last_line_time;
} cb_script;

/* Adds an event after all that are no later, and takes its text. False if there is no room. */
bool cb_script_add(cb_script *script, cb_input input);

/*
 * Adds the events of `line`, which is the entry last read from `file` or NULL, and of all that
 * follow it. A refusal names the file, line and cause.
 */
bool cb_script_parse(cb_script *script, cb_text_file *file, char *line, bool is_for_launcher,
                     cb_problem *problem);

/* Writes an event as the line that reads back as the same event. */
void cb_script_write_line(FILE *file, const cb_input *input);

void cb_script_free(cb_script *script);

#endif
