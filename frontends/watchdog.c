#include "frontends/watchdog.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/exit_code.h"
#include "base/log.h"

/* Looks are counted, not seconds, so that a stop in a debugger is one look however long it is. */
enum { LOOKS_PER_SECOND = 4, SECONDS_TO_WARNING = 3, SECONDS_TO_EXIT = 1 };

static _Atomic(const char *) current_activity;
static atomic_uint signs_of_life;
static atomic_bool is_impatient;
static char *activity_mirror;

void cb_watchdog_note(const char *activity)
{
    /* Only the worker with the turn writes these, so no locked instruction is needed. */
    const unsigned signs = atomic_load_explicit(&signs_of_life, memory_order_relaxed);
    atomic_store_explicit(&signs_of_life, signs + 1, memory_order_relaxed);
    atomic_store_explicit(&current_activity, activity, memory_order_release);
    if (activity_mirror)
        strncpy(activity_mirror, activity ? activity : "", CB_ACTIVITY_SIZE - 1);
}

const char *cb_watchdog_activity(void)
{
    return atomic_load(&current_activity);
}

bool cb_watchdog_is_excused(void)
{
    struct pollfd outputs[] = {{STDOUT_FILENO, POLLOUT, 0}, {STDERR_FILENO, POLLOUT, 0}};
    return !atomic_load(&is_impatient) && poll(outputs, 2, 0) < 2;
}

static void *keep_watch(void *unused)
{
    unsigned signs_seen = 0;
    int looks_stuck = 0;
    for (;;) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000000 / LOOKS_PER_SECOND}, NULL);
        const unsigned signs = atomic_load(&signs_of_life);
        const char *activity = atomic_load(&current_activity);
        looks_stuck =
            activity && signs == signs_seen && !cb_watchdog_is_excused() ? looks_stuck + 1 : 0;
        signs_seen = signs;

        if (looks_stuck >= SECONDS_TO_EXIT * LOOKS_PER_SECOND && atomic_load(&is_impatient)) {
            cb_log("the midlet is stuck in %s, so it ends without destroyApp", activity);
            _exit(CB_EXIT_MIDLET_FAILED);
        }
        if (looks_stuck == SECONDS_TO_WARNING * LOOKS_PER_SECOND)
            cb_log("warning: the midlet seems stuck: %s has run for %d s without returning or "
                   "waiting. A loop must sleep, wait, yield or read the clock",
                   activity, SECONDS_TO_WARNING);
    }
    return unused;
}

void cb_watchdog_start(void)
{
    static bool is_started;
    pthread_t thread;
    if (!is_started && !activity_mirror && pthread_create(&thread, NULL, keep_watch, NULL) == 0)
        pthread_detach(thread);
    is_started = true;
}

void cb_watchdog_lose_patience(void)
{
    atomic_store(&is_impatient, true);
}

bool cb_watchdog_is_impatient(void)
{
    return atomic_load(&is_impatient);
}

void cb_watchdog_hand_over(char mirror[CB_ACTIVITY_SIZE])
{
    activity_mirror = mirror;
}
