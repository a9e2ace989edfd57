/* The fixed-step game loop: what the classic `run` method did with a rate limiter, done exactly. */
#ifndef MIDP_GAME_THREAD_H
#define MIDP_GAME_THREAD_H

#include <midp/error.h>

MIDP_BEGIN_DECLS

/*
 * Calls `step(self)` as soon as the midlet is active, then every `period_ms` of game time. Steps
 * stop during a pause, and the next comes one period after the resume. There is one loop: starting
 * it again replaces it, and from inside a step the new period applies to the next.
 * IllegalArgumentException if the period is below 1.
 */
MIDP_API midp_status midp_game_thread_start(int period_ms, midp_runnable step, void *self);

/* Ends the loop, if there is one. A step in progress runs to its end. */
MIDP_API void midp_game_thread_stop(void);

MIDP_END_DECLS

#endif
