/*
 * The transport controls, as on a tape deck: play, freeze, step, and wind back to a moment.
 *
 * Going back starts another take, from a checkpoint or from the beginning, and plays it unseen up
 * to the moment that is wanted. Only when it gets there does it replace the take that was playing,
 * so a replay that crashes, or is cancelled, loses nothing.
 */
#ifndef CB_REPLAY_TRANSPORT_H
#define CB_REPLAY_TRANSPORT_H

#include "desktop/replay/checkpoints.h"

typedef struct {
    int64_t time;
    int64_t lead_ms;   /* at least so much before it must be replayed, for the inspector to see */
    cb_plugin *plugin; /* to use from there on, and now the transport's; or NULL for the same */
    cb_reel *reel;     /* likewise */
    bool is_near;      /* the next is likely to be just before this one */
    bool is_quiet;     /* it is where the run already was, so nobody need know of it */
} cb_destination;

/* Starts zeroed, but for the take's reel and plug-in, which it owns. */
typedef struct {
    cb_take take;
    cb_lodging lodging;
    cb_checkpoints checkpoints;
    cb_plugin *earlier_plugin; /* the last that worked before the take's, or NULL */
    cb_plugin *failed_plugin;  /* the last that was replaced after it had failed, or NULL */
    FILE *record_file;         /* optional */

    int64_t skew; /* the host's time less the game's, while it plays */
    bool is_frozen;
    bool is_winding;            /* the rewind key is down, which stops the clock too */
    bool is_held[CB_KEY_COUNT]; /* by the user */
    bool has_old_future;        /* it has gone back, and nobody has played on since */
    int64_t furthest;           /* the end of that future */

    bool is_replaying; /* then `next` is on its way to the destination */
    cb_destination destination;
    cb_take next;
    int64_t next_start; /* the time of its checkpoint, or -1 */
    cb_checkpoints next_checkpoints;
} cb_transport;

/* True while the game clock stands still: it is frozen, or winding back. */
bool cb_transport_is_stopped(const cb_transport *transport);

/* Adds what the user did to the history, at the next instant unless `time` is later. */
void cb_transport_add_input(cb_transport *transport, cb_input input, int64_t time);

/* Unless it is stopped, runs up to that time on the host's clock. */
void cb_transport_play_until(cb_transport *transport, int64_t host_time, bool is_hidden);

/* Freezes after the next picture, or after five seconds without one. */
void cb_transport_step(cb_transport *transport);

/*
 * Begins a replay. A guest in the host's own process has to make way for the next, so there the
 * run has ended if the replay is refused, or fails later.
 */
bool cb_transport_go_back(cb_transport *transport, cb_destination destination, cb_problem *problem);

/* Takes a replay further, for a short while. False, with the reason, if it has failed. */
bool cb_transport_replay(cb_transport *transport, cb_problem *problem);

/*
 * Gives up any replay. If the old guest was closed to make way for it, the run goes on from where
 * the replay has got to, and saves nothing.
 */
void cb_transport_cancel(cb_transport *transport);

/* Keeps only a few checkpoints, while another midlet has the screen. */
void cb_transport_rest(cb_transport *transport);

/* Frees all but the file. The take's exit code can still be read. */
void cb_transport_close(cb_transport *transport);

#endif
