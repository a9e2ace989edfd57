/* Wakes the host's loop from its sleep. A ring while it is awake cuts its next sleep short. */
#ifndef CB_SDL_DOORBELL_H
#define CB_SDL_DOORBELL_H

#include <stdbool.h>

/* False, with errno set, on failure. */
bool cb_doorbell_open(void);
void cb_doorbell_close(void);

/* Safe in a signal handler. */
void cb_doorbell_ring(void);

/* Sleeps for that long, which is at most an hour, or until it rings. */
void cb_doorbell_sleep(double ms);

#endif
