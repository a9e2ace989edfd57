/*
 * The handset's pace. Midlet code takes no time here, but a phone needed 50 to 100 ms for a frame,
 * and many games had no other brake. Where the descriptor asks for it, a game that keeps asking for
 * pictures without resting gets them at that rate. One that does rest keeps its own.
 */
#ifndef CB_DISPLAY_PACE_H
#define CB_DISPLAY_PACE_H

#include <stdint.h>

#include "base/log.h"

#define CB_PACE_PROPERTY "Candybar-Pace"

/*
 * Takes that property's value: pictures a second, "handset", or "none" or NULL. It lasts until the
 * runtime is reset. Call it once the device is set.
 */
bool cb_pace_use(const char *wish, cb_problem *problem);

/* The length of a frame at that pace, in milliseconds; 0 if there is no pace. */
int cb_pace_period(void);

/* A picture was shown just now, after a paint that slept for so long. */
void cb_pace_note_picture(int64_t paint_duration);

/* The midlet asks for a picture. Returns the earliest time that the pace allows for it. */
int64_t cb_pace_note_request(void);

/*
 * The caller asked for a picture that is due at `time`, and has not waited for it. Its next yield
 * or short sleep will. A thread that only ever asks for the whole screen waits here.
 */
void cb_pace_hold_caller(int64_t time, bool wants_whole_screen);

#endif
