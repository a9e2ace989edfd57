/*
 * MIDP's event queue. Keys, commands, showing, hiding and painting never overlap, even while one
 * of them sleeps: each holds the event lock, and events wait their turn here.
 */
#ifndef CB_CORE_EVENTS_H
#define CB_CORE_EVENTS_H

#include "core/lock.h"

typedef struct cb_event {
    void (*deliver)(const struct cb_event *event);
    int kind, x, y;   /* whatever `deliver` makes of them */
    const char *text; /* optional; copied */
} cb_event;

/* Queues an event. It is delivered before any other work, once the caller returns or waits. */
void cb_events_post(cb_event event);

/* Delivers nothing more in this run. */
void cb_events_close(void);

/* The event lock, for UI callbacks that do not come through the queue: paint and callSerially. */
void cb_events_lock(void);
void cb_events_unlock(void);
bool cb_events_lock_is_available(void); /* true if taking it would not wait */
bool cb_events_lock_would_deadlock(void);

#endif
