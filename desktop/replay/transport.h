/*
 * The transport controls, as on a tape deck: play, freeze, step, and wind back to a moment.
 *
 * A run is a function of its reel, so the past needs no saving. Going back starts another take,
 * and plays it unseen up to the moment that is wanted. The host's clock never goes back.
 */
#ifndef CB_REPLAY_TRANSPORT_H
#define CB_REPLAY_TRANSPORT_H

#include "desktop/replay/take.h"

typedef struct {
    cb_reel reel;
    cb_take take;
    FILE *record_file; /* optional */
    int64_t skew;      /* the host's time less the game's, while it plays */
    bool is_frozen;
    bool is_held[CB_KEY_COUNT]; /* by the user */

    bool is_replaying; /* unseen, up to the destination */
    bool is_quiet;     /* that ends where it began, so nobody need know of it */
    int64_t destination;
    bool is_behind;      /* it has gone back, and nobody has played on since */
    bool has_old_future; /* the history goes on past the moment that was gone back to */
} cb_transport;

/* Adds what the user did to the history, at the next instant unless that is `time` or later. */
void cb_transport_add_input(cb_transport *transport, cb_input input, int64_t time);

/* Unless it is frozen, runs up to that time on the host's clock. */
void cb_transport_play_until(cb_transport *transport, int64_t host_time, bool is_hidden);

/* Freezes after the next picture, or after five seconds without one. */
void cb_transport_step(cb_transport *transport);

/* Begins a replay of the reel as it now is, up to `time`. After a refusal the run has ended. */
bool cb_transport_go_back(cb_transport *transport, int64_t time, cb_problem *problem);

/* Takes a replay further, for a short while. */
void cb_transport_replay(cb_transport *transport);

#endif
