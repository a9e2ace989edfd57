/*
 * Drives the open phone from a script, to which a user's input is added as it comes. Each event is
 * given just when `candybar run` would give it, so that the two have the same trace.
 */
#ifndef CB_EXPORTED_PLAY_H
#define CB_EXPORTED_PLAY_H

#include <candybar/phone.h>

#include "formats/script.h"

/* Starts with `reached` at -1. The functions are optional. */
typedef struct {
    cb_script script;
    int next;        /* the first event that has not been given */
    int64_t reached; /* all up to this time has happened */
    bool has_ended;

    void (*see_picture)(int64_t time, const cb_surface *picture);
    void (*see_input)(const cb_input *input); /* as it is given; a quit as it happens */
    void (*see_change_of_stores)(void);
    cb_trace_sink trace;
} cb_play;

/* Sends the trace of the open phone there, with a line for each picture. */
void cb_play_trace(cb_play *play, cb_trace_sink sink);

/* Has it happen at its time, or in the first instant that has not begun. Takes over its text. */
void cb_play_add(cb_play *play, cb_input input);

/* Runs the phone up to that game time. False once the run has ended. */
bool cb_play_until(cb_play *play, int64_t time);

/*
 * When something next happens, or CB_NEVER. With no user it is also CB_NEVER once the phone is idle
 * and the script is over.
 */
int64_t cb_play_next_time(const cb_play *play, bool has_user);

/* Ends the run in order, with destroyApp, unless it has ended. */
void cb_play_quit(cb_play *play);

#endif
