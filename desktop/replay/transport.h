/*
 * The transport controls, as on a tape deck: play, freeze, and wind on to a moment.
 *
 * It stands between a run and the real front end, as a front end itself. The real one sees a clock
 * that only ever goes forward, whatever the game's does. It keeps every live input, to feed again.
 */
#ifndef CB_REPLAY_TRANSPORT_H
#define CB_REPLAY_TRANSPORT_H

#include "formats/script.h"
#include "frontends/frontend.h"

/* These are called between two instants. */
typedef struct {
    void (*use_tool)(const cb_input *input);
    void (*arrived)(void);   /* an unseen replay has reached its moment */
    void (*went_live)(void); /* the user is playing on from here */
    /*
     * Called before each wait, even while frozen. Returns the most ms until the next, or CB_NEVER.
     */
    int64_t (*look_around)(void);
} cb_transport_listener;

/* Returns the front end to run with. */
const cb_frontend *cb_transport_open(const cb_frontend *real, cb_transport_listener listener);
void cb_transport_close(void);

bool cb_transport_is_frozen(void);
void cb_transport_set_frozen(bool is_frozen);

/* Freezes after the next picture, or after five seconds without one. */
void cb_transport_step(void);

/* Ends the run where it stands, with no destroyApp. The next is to be replayed up to `time`. */
void cb_transport_go_back(int64_t time);

/* True once, after a run that ended that way. */
bool cb_transport_take_restart(void);

/* True from cb_transport_go_back until the arrival. */
bool cb_transport_is_replaying(void);

/*
 * Gives the next run another past: moves the events out of `script`, without any `quit`. Those at
 * time 0 stay, since no live input can come that early.
 */
void cb_transport_replace_history(cb_script *script);

/* Adds an input as if the user had just given it. */
void cb_transport_add_input(cb_input input);

/* Tells it of each picture, and of each input that the midlet gets. */
void cb_transport_note_picture(void);
void cb_transport_note_input(const cb_input *input);

/* The time of the picture before the one on the screen, or 0. */
int64_t cb_transport_previous_picture(void);

#endif
