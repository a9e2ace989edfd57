/* The program's commands. Each prints its own messages and returns the exit code. */
#ifndef CB_CLI_COMMANDS_H
#define CB_CLI_COMMANDS_H

#include "desktop/cli/options.h"
#include "platform/files.h"

/* `candybar` alone, `candybar run` and `candybar list`. */
int cb_command_launch(const cb_options *options);
int cb_command_run(const cb_options *options);
int cb_command_list(const cb_options *options);

/*
 * Finds the midlet that the command's first argument names. A bare word is an ID if there is such a
 * midlet, and otherwise a path.
 */
bool cb_find_midlet(char path[CB_PATH_SIZE], const cb_options *options, cb_problem *problem);

/* Prints the problem, and returns the exit code for bad input. */
int cb_report_bad_input(const cb_problem *problem);

#endif
