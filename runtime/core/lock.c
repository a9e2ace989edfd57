#include "core/lock.h"

#include <stddef.h>

void cb_lock_acquire(cb_lock *lock, const char *waits_for)
{
    cb_worker *self = cb_scheduler_current();
    if (!lock->owner)
        lock->owner = self;
    while (lock->owner != self)
        cb_scheduler_wait((cb_wait){waits_for, CB_NEVER, &lock->waiters, &lock->owner});
    lock->depth++;
}

void cb_lock_release(cb_lock *lock)
{
    if (--lock->depth > 0)
        return;
    /* Handed straight on, so that a loop that takes it again cannot starve the others. */
    lock->owner = lock->waiters.first;
    cb_wake(lock->owner);
}

bool cb_lock_would_deadlock(const cb_lock *lock)
{
    for (const cb_worker *link = lock->owner; link && link->blocker; link = *link->blocker)
        if (*link->blocker == cb_scheduler_current())
            return true;
    return false;
}
