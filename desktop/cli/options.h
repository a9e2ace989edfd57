/* The command line. */
#ifndef CB_CLI_OPTIONS_H
#define CB_CLI_OPTIONS_H

#include "formats/descriptor.h"
#include "formats/script.h"
#include "frontends/outputs.h"

enum { CB_MAX_ARGUMENTS = 3, CB_MAX_PATHS = 64 };

/* Text is lent from argv. What was not given is NULL, 0 or false, unless a comment says more. */
typedef struct {
    const char *arguments[CB_MAX_ARGUMENTS]; /* the command first */
    int argument_count;
    const char *first_game; /* for the launcher to open; then there are no arguments */
    bool wants_help, wants_version;

    bool is_headless, is_strict, is_sanitized, is_watching, is_inspecting;
    bool is_optimized, is_plain;
    int64_t board; /* of a process that is to be a guest, as guest/link.h says; or CB_NO_LIMIT */
    int64_t ticks, time; /* or CB_NO_LIMIT */
    bool has_seed;
    int64_t seed;
    int screen_width, screen_height;
    const char *device;
    cb_properties properties;
    const char *input, *record;
    cb_output_paths outputs;
    const char *data_folder;
    const char *paths[CB_MAX_PATHS];
    int path_count;
    int scale, fps;
    double speed;
    const char *font_file, *names_file;
    const char *target, *export_file; /* the second is set only for the output guard */
} cb_options;

/* A refusal names the option and the cause. Either way, free `options` afterwards. */
bool cb_options_parse(cb_options *options, int argc, char **argv, cb_problem *problem);

void cb_options_free(cb_options *options);

/* True if all of `text` is a speed that a window can play at. */
bool cb_parse_speed(const char *text, double *speed);

/* Prints the options' part of --help. */
void cb_options_print_help(void);

/* The same for those whose names are wanted. */
void cb_options_print_help_of(bool (*is_wanted)(const char *name));

#endif
