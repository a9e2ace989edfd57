/* The runtime's side of <midp/game_thread.h>. */
#ifndef CB_CORE_GAME_THREAD_H
#define CB_CORE_GAME_THREAD_H

#include <midp/game_thread.h>

/* True between a start and a stop, paused or not. */
bool cb_game_thread_is_running(void);

/* In milliseconds; 0 while the loop is stopped. */
int cb_game_thread_period(void);

/* Allows `steps` steps in this run, and calls `reached` when the last one returns. */
void cb_game_thread_limit(int64_t steps, void (*reached)(void));

/* True if a step was due, and only that limit stopped it. */
bool cb_game_thread_has_kept_back_a_step(void);

#endif
