/* All that a run is made from. Played twice, a reel gives the same run. */
#ifndef CB_REPLAY_REEL_H
#define CB_REPLAY_REEL_H

#include "desktop/cli/options.h"
#include "desktop/guest/plugin.h"
#include "desktop/replay/recording.h"

/* Starts zeroed, and owns all that it points to, but for the text of the options. */
typedef struct {
    cb_plugin plugin;
    int library; /* kept open, so that the same code can be loaded after a rebuild; or 0 */
    cb_phone_setup setup;
    int64_t time_limit;
    cb_recording recording; /* the script and its checks; and the stores at the start, if known */
    bool has_stores, spares_real_stores;
    cb_script history; /* what the user has done */
} cb_reel;

/*
 * Gives it the midlet at `path`, built first if it has sources, in place of any other. A refusal
 * changes nothing. `messages` is as for cb_project_build.
 */
bool cb_reel_build(cb_reel *reel, const char *path, const cb_options *options, char **messages,
                   cb_problem *problem);

/* Adds the script or recording that --input names, if any. */
bool cb_reel_read_input(cb_reel *reel, const cb_options *options, cb_problem *problem);

/* Fills in the setup. What the options say outright goes before what a recording says. */
void cb_reel_plan(cb_reel *reel, const cb_options *options, const cb_device *device);

/* Has it start as `position` did, and takes that over. Its input becomes the history. */
void cb_reel_use_position(cb_reel *reel, cb_recording *position);

void cb_reel_free(cb_reel *reel);

#endif
