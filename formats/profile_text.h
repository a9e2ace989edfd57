/* A handset as lines of text, in a profile or a recording. docs/devices.md has the format. */
#ifndef CB_FORMATS_PROFILE_TEXT_H
#define CB_FORMATS_PROFILE_TEXT_H

#include <stdio.h>

#include "core/device.h"
#include "formats/text_file.h"

enum { CB_PROFILE_FORMAT = 1, CB_PROFILE_SETTING_COUNT = 10 };

/* Writes all that a parser needs to make `device` again, with `line_prefix` before each line. */
void cb_profile_write(FILE *file, const char *line_prefix, const cb_device *device);

typedef struct {
    cb_device device;
    int full_width;
    /* The number of the line that set each, or 0. */
    int setting_lines[CB_PROFILE_SETTING_COUNT];
    int key_lines[CB_KEY_COUNT], action_lines[CB_KEY_COUNT];
} cb_profile_parser;

/* A parser for a device that is called `name` unless a line says otherwise. It holds no memory. */
cb_profile_parser cb_profile_begin(const char *name);

/* Takes one line, without any prefix, and writes to it. A refusal names the last line of `file`. */
bool cb_profile_parse_line(cb_profile_parser *parser, const cb_text_file *file, char *line,
                           cb_problem *problem);

/* Checks the lines against each other, and only then fills in `device`. */
bool cb_profile_finish(const cb_profile_parser *parser, const char *file_name, cb_device *device,
                       cb_problem *problem);

#endif
