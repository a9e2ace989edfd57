/* --watch: notices that the midlet's files were saved, and loads what they now make. */
#ifndef CB_REPLAY_WATCH_H
#define CB_REPLAY_WATCH_H

#include "desktop/cli/options.h"
#include "desktop/guest/plugin.h"

typedef struct {
    const char *path; /* as given to `run`, or as its ID was found */
    const cb_options *options;
    uint64_t fingerprint;
    int64_t next_look; /* in real milliseconds */
} cb_watch;

/* Call it before the first build, so that a save during that build is not missed. */
cb_watch cb_watch_begin(const char *path, const cb_options *options);

/* True if something was saved since the last time. It looks at most ten times a second. */
bool cb_watch_has_changes(cb_watch *watch);

/*
 * Builds the midlet again and reloads `plugin` with its new code and descriptor. On failure that
 * is unchanged, and `*errors` is the compiler's messages or the reason, which the caller frees.
 */
bool cb_watch_reload(const cb_watch *watch, cb_plugin *plugin, char **errors);

#endif
