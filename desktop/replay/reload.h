/* --watch at work on a timeline. No edit can end the sitting: whatever goes wrong is a notice. */
#ifndef CB_REPLAY_RELOAD_H
#define CB_REPLAY_RELOAD_H

#include "desktop/replay/timeline.h"

/* If something was saved, builds it, and begins a replay of the play so far with that. */
void cb_reload_if_saved(cb_timeline *timeline);

/* That replay has got there. */
void cb_reload_note_success(cb_timeline *timeline);

/* A build, or its replay, has failed. `details` may be NULL. False if nothing is watched. */
bool cb_reload_note_failure(cb_timeline *timeline, const cb_problem *problem, const char *details);

/* The take has ended. True if the sitting goes on, since that was a crash or the like. */
bool cb_reload_survives_end(cb_timeline *timeline);

#endif
