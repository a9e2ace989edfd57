/* The command line that runs one midlet for the launcher, with the launcher's own options. */
#ifndef CB_LAUNCHER_CHILD_COMMAND_H
#define CB_LAUNCHER_CHILD_COMMAND_H

#include "desktop/launcher/catalog.h"

/* An argv that ends with NULL, or NULL if memory ran out. */
char **cb_child_command(const cb_catalog_entry *entry, const cb_options *options);

void cb_child_command_free(char **command);

#endif
