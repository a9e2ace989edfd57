/* `candybar new DIR`: a small game to start from. */
#ifndef CB_PROJECT_NEW_H
#define CB_PROJECT_NEW_H

#include "desktop/cli/options.h"

/* Prints its own messages, and returns the exit code. */
int cb_command_new(const cb_options *options);

#endif
