/*
 * What moves by itself on a standard screen. A thing asks for its next frame while it is painted,
 * so whatever is hidden or scrolled out of view costs nothing.
 */
#ifndef CB_SCREENS_ANIMATION_H
#define CB_SCREENS_ANIMATION_H

#include "base/geometry.h"

typedef enum { CB_MOTION_TICKER, CB_MOTION_CARET, CB_MOTION_GAUGE, CB_MOTION_COUNT } cb_motion;

/* Counts the periods since the time `start`, and has `box` repainted when the next one begins. */
int64_t cb_animation_frame(cb_motion motion, cb_rect box, int64_t start, int period_ms);

/* The screen has been hidden. */
void cb_animation_stop(void);

#endif
