/* `candybar port GAME DIR`: from a Java game to a C project that plays. */
#ifndef CB_PORT_PORT_H
#define CB_PORT_PORT_H

#include "desktop/cli/options.h"

/* Prints its own messages and returns the exit code. */
int cb_command_port(const cb_options *options);

#endif
