#include <midp/monitor.h>

#include "api/cldc/threads/thread.h"
#include "core/collector.h"
#include "core/error.h"
#include "core/exception.h"
#include "core/lock.h"
#include "core/reset.h"

enum { MAX_MONITORS = 4096 };

/* An address has a monitor only while some thread holds it, wants it or waits on it. */
typedef struct monitor {
    const void *object;
    int users; /* enters that have not been undone, those still waiting included */
    cb_lock lock;
    cb_wait_queue waiting_for_notice;
    struct monitor *next;
} monitor;

static monitor *monitors;

void cb_monitors_reset(void)
{
    for (monitor *next; monitors; monitors = next) {
        next = monitors->next;
        cb_root_free(monitors);
    }
}

static monitor *find_or_make(const void *object)
{
    monitor *unused = NULL;
    int count = 0;
    for (monitor *each = monitors; each; each = each->next, count++) {
        if (each->object == object)
            return each;
        if (each->users == 0)
            unused = each;
    }
    if (!unused && count < MAX_MONITORS && (unused = cb_root_alloc(sizeof *unused))) {
        unused->next = monitors;
        monitors = unused;
    }
    if (unused)
        unused->object = object;
    return unused;
}

/* The object's monitor if the caller has it; otherwise NULL, with the last error set. */
static monitor *find_held(const char *function, const void *object)
{
    if (!cb_not_null(function, object, "object"))
        return NULL;
    object = midp_object_identity(object);
    for (monitor *each = monitors; each; each = each->next)
        if (each->object == object && each->lock.owner == cb_scheduler_current())
            return each;
    cb_fail(function, MIDP_ILLEGAL_MONITOR_STATE_EXCEPTION,
            "the caller is not synchronized on that object");
    return NULL;
}

static void take(monitor *wanted, int depth)
{
    cb_lock_acquire(&wanted->lock, "a monitor held by");
    wanted->lock.depth += depth - 1;
}

/* Returns how many times it was held. */
static int give_up(monitor *held)
{
    const int depth = held->lock.depth;
    held->lock.depth = 1;
    cb_lock_release(&held->lock);
    return depth;
}

/* A monitor that nobody uses must not keep its object from the collector. */
static void stop_using(monitor *used, int times)
{
    used->users -= times;
    if (used->users == 0)
        used->object = NULL;
}

/* Java cannot leave a monitor held, but a port with an early return between enter and exit can. */
static void release_forgotten(void)
{
    for (monitor *each = monitors; each; each = each->next) {
        if (each->lock.owner != cb_scheduler_current())
            continue;
        stop_using(each, give_up(each));
        cb_fail("midp_monitor_enter", MIDP_ILLEGAL_MONITOR_STATE_EXCEPTION,
                "%s returned without midp_monitor_exit", cb_scheduler_current()->activity);
        cb_report_pending();
    }
}

/* The names are in parentheses to keep the header's macros off the definitions. */

midp_status(midp_monitor_enter)(const void *object)
{
    if (!CB_NOT_NULL(object))
        return midp_last_error();
    monitor *wanted = find_or_make(midp_object_identity(object));
    if (!wanted)
        return CB_FAIL(MIDP_OUT_OF_MEMORY_ERROR, "the limit is %d monitors in use", MAX_MONITORS);
    wanted->users++;
    cb_scheduler_current()->clean_up = release_forgotten;
    take(wanted, 1);
    return MIDP_OK;
}

midp_status(midp_monitor_exit)(const void *object)
{
    monitor *held = find_held(__func__, object);
    if (!held)
        return midp_last_error();
    stop_using(held, 1);
    cb_lock_release(&held->lock);
    return MIDP_OK;
}

static midp_status wait_until(const char *function, const void *object, int64_t time)
{
    monitor *held = find_held(function, object);
    if (!held)
        return midp_last_error();
    const int depth = give_up(held);
    const midp_status status =
        cb_thread_wait(function, (cb_wait){"notify", time, .queue = &held->waiting_for_notice});
    take(held, depth);
    return status;
}

midp_status(midp_object_wait)(const void *object)
{
    return wait_until(__func__, object, CB_NEVER);
}

midp_status(midp_object_wait_with_timeout)(const void *object, int64_t milliseconds)
{
    if (milliseconds < 0)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the time-out is %lld ms",
                       (long long)milliseconds);
    return wait_until(__func__, object, milliseconds ? cb_clock_after(milliseconds) : CB_NEVER);
}

midp_status(midp_object_wait_with_nanos)(const void *object, int64_t milliseconds, int nanos)
{
    enum { NS_PER_MS = 1000000 };
    if (nanos < 0 || nanos >= NS_PER_MS)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "nanos must be 0 to 999999, not %d", nanos);
    const bool rounds_up = milliseconds == 0 ? nanos > 0 : nanos >= NS_PER_MS / 2;
    if (rounds_up && milliseconds >= 0 && milliseconds < INT64_MAX)
        milliseconds++;
    return midp_object_wait_with_timeout(object, milliseconds);
}

midp_status(midp_object_notify)(const void *object)
{
    monitor *held = find_held(__func__, object);
    if (!held)
        return midp_last_error();
    cb_wake(held->waiting_for_notice.first);
    return MIDP_OK;
}

midp_status(midp_object_notify_all)(const void *object)
{
    monitor *held = find_held(__func__, object);
    if (!held)
        return midp_last_error();
    cb_wake_all(&held->waiting_for_notice);
    return MIDP_OK;
}
