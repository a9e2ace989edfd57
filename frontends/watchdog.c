#include "frontends/watchdog.h"

#include <pthread.h>
#include <unistd.h>
#ifndef _WIN32
#include <poll.h>
#endif

#include "base/exit_code.h"
#include "base/log.h"
#include "core/observer.h"

enum { WARNING_MS = 3000, HURRIED_MS = 1000 };

static cb_pulse own_pulse;
static _Atomic(const char *) own_activity = "";
static cb_pulse *kept_pulse = &own_pulse;
static atomic_bool is_impatient;

static void beat(const cb_sight *sight)
{
    /* Only this thread writes them, so no locked instruction is needed. */
    const unsigned beats = atomic_load_explicit(&kept_pulse->beats, memory_order_relaxed);
    atomic_store_explicit(&kept_pulse->beats, beats + (sight->kind != CB_SAW_ACTIVITY),
                          memory_order_relaxed);
    if (sight->kind == CB_SAW_LOCK_WAIT)
        return;
    /* Copying is slow, and only another process needs it. */
    atomic_store_explicit(&own_activity, sight->text ? sight->text : "", memory_order_relaxed);
    if (kept_pulse != &own_pulse)
        strncpy(kept_pulse->activity, own_activity, CB_ACTIVITY_SIZE - 1);
    atomic_store_explicit(&kept_pulse->is_running, sight->text != NULL, memory_order_release);
}

const char *cb_watchdog_activity(void)
{
    return own_activity;
}

/* Output that goes to a reader who is not reading is no fault of the midlet. */
static bool is_excused(void)
{
#ifdef _WIN32
    return false;
#else
    struct pollfd outputs[] = {{STDOUT_FILENO, POLLOUT, 0}, {STDERR_FILENO, POLLOUT, 0}};
    return !is_impatient && poll(outputs, 2, 0) < 2;
#endif
}

bool cb_watchdog_gives_up(cb_vigil *vigil, const cb_pulse *pulse, int patience_ms)
{
    const unsigned beats = pulse->beats;
    const bool is_stuck = beats == vigil->beats && !is_excused();
    *vigil = (cb_vigil){beats, is_stuck ? vigil->stuck_ms + CB_LOOK_PERIOD_MS : 0};
    const bool is_abandoned = is_impatient && vigil->stuck_ms >= HURRIED_MS;
    if (patience_ms)
        return is_abandoned || vigil->stuck_ms >= patience_ms;
    const char *activity = pulse == &own_pulse ? own_activity : pulse->activity;
    if (is_abandoned)
        cb_log("the midlet is stuck in %.*s, so it ends without destroyApp", CB_ACTIVITY_SIZE,
               activity);
    else if (vigil->stuck_ms == WARNING_MS)
        cb_log("warning: the midlet seems stuck: %.*s has run for %d s without returning or "
               "waiting. A loop must sleep, wait, yield or read the clock",
               CB_ACTIVITY_SIZE, activity, WARNING_MS / 1000);
    return is_abandoned;
}

static void *keep_watch(void *unused)
{
    for (cb_vigil vigil = {0}; usleep(CB_LOOK_PERIOD_MS * 1000) <= 0;)
        if (own_pulse.is_running && cb_watchdog_gives_up(&vigil, &own_pulse, 0))
            _exit(CB_EXIT_MIDLET_FAILED);
    return unused;
}

void cb_watchdog_follow_phone(cb_pulse *pulse)
{
    static bool has_thread;
    pthread_t thread;
    kept_pulse = pulse ? pulse : &own_pulse;
    cb_observe(beat,
               CB_SIGHT(CB_SAW_TURN) | CB_SIGHT(CB_SAW_ACTIVITY) | CB_SIGHT(CB_SAW_LOCK_WAIT));
    if (!pulse && !has_thread && pthread_create(&thread, NULL, keep_watch, NULL) == 0)
        has_thread = pthread_detach(thread) == 0;
}

void cb_watchdog_lose_patience(void)
{
    is_impatient = true;
}

bool cb_watchdog_is_impatient(void)
{
    return is_impatient;
}
