/* The fixed step, which <midp/game_thread.h> offers: an alarm that sets itself again. */
#ifndef CB_CORE_FIXED_STEP_H
#define CB_CORE_FIXED_STEP_H

#include <midp/game_thread.h>

/* In milliseconds between a start and a stop, paused or not; otherwise 0. */
int cb_fixed_step_period(void);

#endif
