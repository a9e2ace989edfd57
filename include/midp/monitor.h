/* `synchronized`, and Object's wait and notify. Any address serves as the object. */
#ifndef MIDP_MONITOR_H
#define MIDP_MONITOR_H

#include <midp/object.h>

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

/*
 * The same with 0 to 999,999 ns more, or else an IllegalArgumentException. As on a phone, that is
 * rounded to the nearest ms, but never down to no limit.
 */
MIDP_API midp_status midp_object_wait_with_nanos(const void *object, int64_t milliseconds,
                                                 int nanos);

/* Wakes the thread that has waited longest. IllegalMonitorStateException without the monitor. */
MIDP_API midp_status midp_object_notify(const void *object);

/* Wakes all that wait, likewise. */
MIDP_API midp_status midp_object_notify_all(const void *object);

/* midp_string_as_object under Java's rules. Otherwise `text`, which is not read. */
MIDP_API const void *midp_monitor_of_text(const char *text);

MIDP_END_DECLS

/* Under Java's rules, equal literals are one object whether or not the compiler merges them. */
#ifdef __cplusplus
inline const void *midp_as_monitor(const void *object)
{
    return object;
}

template <typename = void> const void *midp_as_monitor(const char *text)
{
    return midp_monitor_of_text(text);
}
#else
/* clang-format off */
#define midp_as_monitor(object) \
    _Generic((object), char *: midp_monitor_of_text, const char *: midp_monitor_of_text, \
             default: midp_element_of_pointer)(object)
/* clang-format on */
#endif

#define midp_monitor_enter(object) midp_monitor_enter(midp_as_monitor(object))
#define midp_monitor_exit(object) midp_monitor_exit(midp_as_monitor(object))
#define midp_object_wait(object) midp_object_wait(midp_as_monitor(object))
#define midp_object_wait_with_timeout(object, milliseconds)                                        \
    midp_object_wait_with_timeout(midp_as_monitor(object), milliseconds)
#define midp_object_wait_with_nanos(object, milliseconds, nanos)                                   \
    midp_object_wait_with_nanos(midp_as_monitor(object), milliseconds, nanos)
#define midp_object_notify(object) midp_object_notify(midp_as_monitor(object))
#define midp_object_notify_all(object) midp_object_notify_all(midp_as_monitor(object))

/*
 * Holds the monitor to the end of the enclosing block, however that is left, as Java does:
 *
 *     {
 *         MIDP_SYNCHRONIZED(game);
 *         if (game->is_over)
 *             return;
 *     }
 *
 * Standard C cannot say this, so it needs gcc, clang or tcc.
 */
#if defined(__GNUC__) || defined(__TINYC__)
static inline const void *midp_synchronized_begin(const void *object)
{
    return midp_monitor_enter(object) == MIDP_OK ? object : NULL;
}

static inline void midp_synchronized_end(void *held)
{
    if (held)
        midp_monitor_exit(held);
}

#define MIDP_SYNCHRONIZED(object)                                                                  \
    MIDP_FINALLY(midp_synchronized_end, midp_synchronized_begin(midp_as_monitor(object)))
#endif

#endif
