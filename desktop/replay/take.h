/*
 * A take is one playing of a reel. It gives a guest the reel's input, records the run, and holds it
 * to the reel's checks.
 */
#ifndef CB_REPLAY_TAKE_H
#define CB_REPLAY_TAKE_H

#include "desktop/guest/guest.h"
#include "desktop/replay/recorder.h"
#include "desktop/replay/reel.h"

typedef struct {
    cb_reel *reel; /* both lent */
    cb_plugin *plugin;
    cb_guest guest;
    cb_recorder *recorder; /* NULL if it is not recorded */
    int64_t reached;       /* the last instant that has been run; -1 at first */
    int next_line, next_in_history, next_check; /* in the script, the history and the checks */
    bool is_down[CB_KEY_COUNT];
    bool is_quitting; /* by the user, its script or a limit */
} cb_take;

/* The first take that `is_recorded` leaves the stores that it found in the reel, for the next. */
bool cb_take_open(cb_take *take, cb_reel *reel, cb_plugin *plugin, cb_lodging lodging,
                  bool is_recorded, cb_problem *problem);

/* How a take is to be run. */
typedef struct {
    bool is_unseen;        /* nothing of it reaches the outputs */
    bool is_hidden;        /* its pictures are traced, and not shown */
    bool is_live;          /* what the midlet saves is real */
    bool stops_at_picture; /* at the end of the instant that has one */
    int budget_ms;         /* of real time, after which it stops short; 0 for none */
} cb_manner;

/* Runs every instant up to `time`, unless it ends or `manner` stops it sooner. */
void cb_take_run_until(cb_take *take, int64_t time, cb_manner manner);

/* True once the midlet has ended, or its guest is closed or dead. */
bool cb_take_has_ended(const cb_take *take);

/* The time of the next input that it has yet to give, or CB_NEVER. */
int64_t cb_take_next_input_time(const cb_take *take);

/* Discards the guest, whose exit code can still be read, and frees the rest. */
void cb_take_close(cb_take *take);

#endif
