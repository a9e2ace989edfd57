/*
 * A midlet's run, with the means to record it, stop its clock and take it back.
 *
 * A run is a function of its inputs, so the past needs no saving. Going back ends the run, loads
 * the midlet afresh, and plays the same inputs unseen up to the moment that is wanted.
 */
#ifndef CB_REPLAY_TIMELINE_H
#define CB_REPLAY_TIMELINE_H

#include "desktop/replay/recording.h"
#include "desktop/replay/watch.h"

typedef struct {
    cb_plugin *plugin;         /* the playthrough's, to load again */
    const cb_recording *input; /* what --input named; empty without it */
    const char *record_path;   /* optional */
    cb_watch *watch;           /* optional */
    bool opens_inspector;
} cb_timeline_options;

/* cb_play, as many times as the user goes back. Returns the exit code. */
int cb_timeline_play(cb_playthrough playthrough, cb_timeline_options options);

#endif
