/* `synchronized`, and Object's wait and notify. Any address serves as the object. */
#ifndef MIDP_MONITOR_H
#define MIDP_MONITOR_H

#include <midp/error.h>

MIDP_BEGIN_DECLS

/*
 * Takes the object's monitor, waiting for it if need be. Its owner may take it again. A cycle of
 * threads that wait for each other ends the run with a report. OutOfMemoryError past 4,096
 * monitors in use at once.
 */
MIDP_API midp_status midp_monitor_enter(const void *object);

/* Undoes one enter. IllegalMonitorStateException unless the caller has the monitor. */
MIDP_API midp_status midp_monitor_exit(const void *object);

/*
 * Gives up the monitor until notified, then takes it back. IllegalMonitorStateException unless the
 * caller has it; InterruptedException as for midp_thread_sleep.
 */
MIDP_API midp_status midp_object_wait(const void *object);

/* The same for at most that much game time; 0 is no limit. IllegalArgumentException if negative. */
MIDP_API midp_status midp_object_wait_with_timeout(const void *object, int64_t milliseconds);

/* Wakes the thread that has waited longest. IllegalMonitorStateException without the monitor. */
MIDP_API midp_status midp_object_notify(const void *object);

/* Wakes all that wait, likewise. */
MIDP_API midp_status midp_object_notify_all(const void *object);

MIDP_END_DECLS

/*
 * Holds the monitor to the end of the enclosing block, however that is left, as Java does:
 *
 *     {
 *         MIDP_SYNCHRONIZED(game);
 *         if (game->is_over)
 *             return;
 *     }
 *
 * Standard C cannot say this, so it needs gcc or clang.
 */
#if defined(__GNUC__)
static inline const void *midp_synchronized_begin(const void *object)
{
    return midp_monitor_enter(object) == MIDP_OK ? object : NULL;
}

static inline void midp_synchronized_end(const void *const *held)
{
    if (*held)
        midp_monitor_exit(*held);
}

#define MIDP_JOIN_NAMES(first, second) first##second
#define MIDP_HELD_NAME(number) MIDP_JOIN_NAMES(midp_held_, number)
#define MIDP_SYNCHRONIZED(object)                                                                  \
    __attribute__((__cleanup__(midp_synchronized_end), __unused__)) const void *const              \
    MIDP_HELD_NAME(__COUNTER__) = midp_synchronized_begin(object)
#endif

#endif
