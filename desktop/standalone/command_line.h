/* An exported program takes those options of `candybar run` that are for playing and testing. */
#ifndef CB_STANDALONE_COMMAND_LINE_H
#define CB_STANDALONE_COMMAND_LINE_H

#include "desktop/cli/options.h"

/* As cb_options_parse, but it refuses every other option, and any argument. */
bool cb_command_line_parse(cb_options *options, int argc, char **argv, cb_problem *problem);

void cb_command_line_print_help(const char *game, const char *program);

/* Refuses an output that is the program, its saves, the input or another output, or unwritable. */
bool cb_command_line_guard(const cb_options *options, const char *program, const char *saves,
                           cb_problem *problem);

#endif
