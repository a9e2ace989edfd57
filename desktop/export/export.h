/* `candybar export`: a game as one file that needs no candybar. docs/exporting.md has the whole. */
#ifndef CB_EXPORT_EXPORT_H
#define CB_EXPORT_EXPORT_H

#include "desktop/cli/options.h"

/* Prints its own messages, and returns the exit code. */
int cb_command_export(const cb_options *options);

#endif
