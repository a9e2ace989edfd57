/*
 * One midlet with the tools around it: recording, freezing, going back, positions, --watch and the
 * inspector. A host drives it as it would a phone, by a clock that only goes forward.
 */
#ifndef CB_REPLAY_TIMELINE_H
#define CB_REPLAY_TIMELINE_H

#include "desktop/replay/transport.h"
#include "desktop/replay/watch.h"

/* Starts zeroed, and must stay where it is. */
typedef struct {
    const cb_options *options; /* lent */
    cb_transport transport;
    cb_watch watch;
    int64_t now;       /* the last instant that it was asked to run, on the host's clock */
    cb_script pending; /* input that waits for its time, or for a replay to end */
    bool is_quitting;
    bool is_replay_long; /* so that its progress is shown */

    int64_t wind_time;      /* when a held rewind key next goes back, on the host's clock */
    double wind_real_time;  /* when it last did, or when it will first */
    double input_real_time; /* while winding: all input up to then has been given */

    cb_inspection inspection;
    bool are_aids_stale; /* something other than the time has changed */
    double aids_time;    /* the real time at which they were drawn */
} cb_timeline;

/* Takes the midlet at `path`, and --input. Under --watch, one that does not build is no refusal. */
bool cb_timeline_load(cb_timeline *timeline, const char *path, const cb_options *options,
                      cb_problem *problem);

/* After cb_reel_plan, opens the guest. None of the midlet's code runs yet, and no file is written.
 */
bool cb_timeline_open(cb_timeline *timeline, cb_lodging lodging, cb_problem *problem);

/* Writes the run to that file as it happens. */
bool cb_timeline_record_to(cb_timeline *timeline, const char *path, cb_problem *problem);

/* A key, a tool or the like, with the host's time. It takes over the input's text. */
void cb_timeline_give(cb_timeline *timeline, cb_input input);

/* While it `is_hidden`, its pictures, status and aids are not shown. False once it has ended. */
bool cb_timeline_run_until(cb_timeline *timeline, int64_t time, bool is_hidden);

/* How often one that is kept apart is looked in on, in case a signal has reached it. */
enum { CB_TENDING_PERIOD_MS = 500 };

/* When it next needs to be run, or CB_NEVER; and whether that is only for decoration. */
int64_t cb_timeline_next_time(const cb_timeline *timeline);
bool cb_timeline_is_idle(const cb_timeline *timeline);

/* Frees all of it, and returns the exit code. */
int cb_timeline_close(cb_timeline *timeline);

#endif
