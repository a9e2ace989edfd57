/* A lock between workers: Java's monitors, and what keeps UI callbacks from overlapping. */
#ifndef CB_CORE_LOCK_H
#define CB_CORE_LOCK_H

#include "core/scheduler.h"

/* Starts zeroed. Its owner may take it again, and waiters get it in order of arrival. */
typedef struct {
    cb_worker *owner;
    int depth;
    cb_wait_queue waiters;
} cb_lock;

/* `waits_for` describes the wait in a deadlock report, before the owner's name. */
void cb_lock_acquire(cb_lock *lock, const char *waits_for);

/* Undoes one cb_lock_acquire of the current worker. */
void cb_lock_release(cb_lock *lock);

/* True if the owner is another worker that is itself waiting, perhaps indirectly, for this one. */
bool cb_lock_would_deadlock(const cb_lock *lock);

#endif
