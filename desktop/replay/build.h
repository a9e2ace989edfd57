/* A build is a midlet's code and descriptor as they were at one moment. */
#ifndef CB_REPLAY_BUILD_H
#define CB_REPLAY_BUILD_H

#include "desktop/cli/options.h"
#include "desktop/guest/plugin.h"

/*
 * Fills the zeroed `plugin` with the midlet at `path`, compiled first if it has sources, and with
 * --property. Close it even after a refusal. `messages` is as for cb_project_build.
 */
bool cb_build(cb_plugin *plugin, const char *path, const cb_options *options, char **messages,
              cb_problem *problem);

/* Closes and frees one that is from malloc. NULL is ignored. */
void cb_build_free(cb_plugin *plugin);

#endif
