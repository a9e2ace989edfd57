/* A build is a midlet's code and descriptor as they were at one moment. */
#ifndef CB_REPLAY_BUILD_H
#define CB_REPLAY_BUILD_H

#include "desktop/cli/options.h"
#include "desktop/guest/plugin.h"

/* True for Java games and C projects, and false for what is built already. */
bool cb_build_has_sources(const char *path);

/* cb_plugin_describe for a midlet of any kind. Nothing is translated or compiled. */
bool cb_build_describe(cb_plugin *plugin, const char *path, cb_problem *problem);

/* cb_project_fingerprint for a midlet of any kind. */
uint64_t cb_build_fingerprint(const char *path);

/*
 * Fills the zeroed `plugin` with the midlet at `path`, compiled first if it has sources, and with
 * --property. Close it even after a refusal. The compilers' output goes to stderr and, unless
 * `messages` is NULL, to `*messages`, which is NULL if there was none; the caller frees it.
 */
bool cb_build(cb_plugin *plugin, const char *path, const cb_options *options, char **messages,
              cb_problem *problem);

/* Closes and frees one that is from malloc. NULL is ignored. */
void cb_build_free(cb_plugin *plugin);

#endif
