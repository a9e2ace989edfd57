#include "core/lifecycle.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "core/events.h"
#include "core/observer.h"
#include "core/reset.h"

enum { MAX_OBSERVERS = 8, SELF_ALIGNMENT = 64, DESTROY_PATIENCE_MS = 3000 };

static struct {
    const midp_midlet_definition *definition;
    void *self;
    cb_midlet_state state;
    bool in_foreground;
    bool in_phone_call;
    bool wants_to_start;
    bool is_pausing; /* pauseApp has not returned yet, so startApp must wait */
    int queued_phone_calls;
    bool owes_destroy_app;
    cb_lock farewell; /* keeps pauseApp and destroyApp, which both save, from overlapping */
    void (*observers[MAX_OBSERVERS])(void);
    int observer_count;
} midlet;

/*
 * Each lifecycle callback has an alarm of its own and runs without the event lock. So keys and
 * paints go on while one waits, as they must for a game whose loop is inside startApp.
 */
static void construct(void *context);
static void start(void *context);
static void pause_now(void *context);
static void destroy_if_willing(void *context);
static void stop_waiting_for_destroy(void *context);
static cb_alarm construct_alarm = {.ring = construct};
static cb_alarm start_alarm = {.ring = start};
static cb_alarm pause_alarm = {.ring = pause_now};
static cb_alarm destroy_alarm = {.ring = destroy_if_willing};
static cb_alarm patience_alarm = {.ring = stop_waiting_for_destroy};

static void ring_next(cb_alarm *alarm)
{
    cb_alarm_set(alarm, cb_clock_now(), CB_PHASE_SYSTEM);
}

void cb_lifecycle_reset(void)
{
    free(midlet.self);
    memset(&midlet, 0, sizeof midlet);
}

static void set_foreground(bool in_foreground)
{
    if (midlet.in_foreground == in_foreground)
        return;
    midlet.in_foreground = in_foreground;
    for (int i = 0; i < midlet.observer_count && midlet.state != CB_DESTROYED; i++)
        midlet.observers[i]();
}

static void follow_state(const cb_event *event)
{
    (void)event;
    set_foreground(midlet.state == CB_ACTIVE);
}

static void change_state(cb_midlet_state state)
{
    midlet.state = state;
    cb_events_post((cb_event){.deliver = follow_state});
}

/* From here on the midlet gets no event, not even hideNotify. */
static void become_destroyed(void)
{
    midlet.state = CB_DESTROYED;
    midlet.in_foreground = false;
    cb_events_close();
}

static void report_failure(const char *callback, midp_status status)
{
    if (midp_last_error() == status)
        cb_log_failure("the midlet's %s failed: %s", callback, midp_last_error_message());
    else
        cb_log_failure("the midlet's %s failed: %s", callback, midp_status_name(status));
}

static bool may_start(void)
{
    return midlet.state == CB_PAUSED && midlet.wants_to_start && !midlet.in_phone_call &&
           !midlet.is_pausing;
}

static void start_if_wanted(void)
{
    if (may_start())
        ring_next(&start_alarm);
}

static void construct(void *context)
{
    (void)context;
    const size_t size = (midlet.definition->self_size / SELF_ALIGNMENT + 1) * SELF_ALIGNMENT;
    midlet.self = aligned_alloc(SELF_ALIGNMENT, size);
    midp_status status = MIDP_OUT_OF_MEMORY_ERROR;
    if (midlet.self) {
        memset(midlet.self, 0, size);
        CB_SEE_CALL(CB_SAW_CONSTRUCT);
        const midp_midlet_callbacks *callbacks = &midlet.definition->callbacks;
        status = callbacks->construct ? callbacks->construct(midlet.self) : MIDP_OK;
    }
    if (status != MIDP_OK) {
        report_failure("construct", status);
        become_destroyed();
        cb_scheduler_finish(CB_EXIT_MIDLET_FAILED);
    } else if (midlet.state == CB_LOADED) {
        midlet.state = CB_PAUSED;
        midlet.wants_to_start = true;
        start_if_wanted();
    }
}

static midp_status call_destroy_app(bool unconditional)
{
    CB_SEE_CALL(CB_SAW_DESTROY_APP, .text = unconditional ? "true" : "false");
    const midp_midlet_callbacks *callbacks = &midlet.definition->callbacks;
    return callbacks->destroy_app ? callbacks->destroy_app(midlet.self, unconditional) : MIDP_OK;
}

static void start(void *context)
{
    (void)context;
    if (!may_start())
        return;
    midlet.wants_to_start = false;
    change_state(CB_ACTIVE);
    CB_SEE_CALL(CB_SAW_START_APP);
    const midp_midlet_callbacks *callbacks = &midlet.definition->callbacks;
    const midp_status status = callbacks->start_app ? callbacks->start_app(midlet.self) : MIDP_OK;

    if (status == MIDP_MIDLET_STATE_CHANGE_EXCEPTION) {
        if (midlet.state == CB_ACTIVE)
            change_state(CB_PAUSED);
    } else if (status != MIDP_OK) {
        report_failure("startApp", status);
        cb_scheduler_set_exit_code(CB_EXIT_MIDLET_FAILED);
        cb_lifecycle_destroy();
    }
}

static void take_farewell_lock(void)
{
    cb_lock_acquire(&midlet.farewell, "the end of");
}

static void pause_now(void *context)
{
    (void)context;
    take_farewell_lock();
    if (midlet.state == CB_PAUSED) {
        CB_SEE_CALL(CB_SAW_PAUSE_APP);
        if (midlet.definition->callbacks.pause_app)
            midlet.definition->callbacks.pause_app(midlet.self);
    }
    cb_lock_release(&midlet.farewell);
    midlet.is_pausing = false;
    start_if_wanted();
}

static void phone_call_begins(const cb_event *event)
{
    (void)event;
    midlet.in_phone_call = true;
    set_foreground(false);
    midlet.queued_phone_calls--;
    if (midlet.state != CB_ACTIVE)
        return;
    midlet.state = CB_PAUSED;
    midlet.is_pausing = true;
    ring_next(&pause_alarm);
}

static void phone_call_ends(const cb_event *event)
{
    (void)event;
    midlet.in_phone_call = false;
    midlet.wants_to_start = midlet.state != CB_ACTIVE;
    start_if_wanted();
}

static void destroy_if_willing(void *context)
{
    (void)context;
    take_farewell_lock();
    if ((midlet.state == CB_PAUSED || midlet.state == CB_ACTIVE) &&
        call_destroy_app(false) != MIDP_MIDLET_STATE_CHANGE_EXCEPTION) {
        become_destroyed();
        cb_scheduler_finish(CB_EXIT_OK);
    }
    cb_lock_release(&midlet.farewell);
}

static void destroy_is_asked_for(const cb_event *event)
{
    (void)event;
    ring_next(&destroy_alarm);
}

/* Threads go on while this waits, since it may be waiting for one of them to end. */
static void destroy_for_good(void)
{
    midlet.owes_destroy_app = false;
    cb_alarm_set(&patience_alarm, cb_clock_after(DESTROY_PATIENCE_MS), CB_PHASE_END);
    call_destroy_app(true);
    cb_scheduler_finish(CB_EXIT_OK);
}

static void stop_waiting_for_destroy(void *context)
{
    (void)context;
    cb_log("warning: %s was still waiting after %d ms",
           midlet.owes_destroy_app ? midlet.farewell.owner->activity : "destroyApp",
           DESTROY_PATIENCE_MS);
    if (midlet.owes_destroy_app)
        destroy_for_good();
    else
        cb_scheduler_finish(CB_EXIT_OK);
}

void cb_lifecycle_destroy(void)
{
    const cb_midlet_state state = midlet.state;
    if (state == CB_DESTROYED)
        return;
    become_destroyed();
    if (state == CB_LOADED) {
        cb_scheduler_finish(CB_EXIT_OK);
        return;
    }
    midlet.owes_destroy_app = true;
    cb_alarm_set(&patience_alarm, cb_clock_after(DESTROY_PATIENCE_MS), CB_PHASE_END);
    take_farewell_lock();
    if (midlet.owes_destroy_app)
        destroy_for_good();
}

void cb_lifecycle_launch(const midp_midlet_definition *definition)
{
    midlet.definition = definition;
    ring_next(&construct_alarm);
}

cb_midlet_state cb_lifecycle_state(void)
{
    return midlet.state;
}

bool cb_lifecycle_in_foreground(void)
{
    return midlet.in_foreground;
}

void cb_lifecycle_observe(void (*changed)(void))
{
    for (int i = 0; i < midlet.observer_count; i++)
        if (midlet.observers[i] == changed)
            return;
    assert(midlet.observer_count < MAX_OBSERVERS);
    midlet.observers[midlet.observer_count++] = changed;
}

bool cb_lifecycle_is_pausing(void)
{
    return midlet.state != CB_DESTROYED && (midlet.queued_phone_calls > 0 || midlet.is_pausing);
}

void cb_lifecycle_pause(void)
{
    midlet.queued_phone_calls++;
    cb_events_post((cb_event){.deliver = phone_call_begins});
}

void cb_lifecycle_resume(void)
{
    cb_events_post((cb_event){.deliver = phone_call_ends});
}

void cb_lifecycle_ask_to_destroy(void)
{
    cb_events_post((cb_event){.deliver = destroy_is_asked_for});
}

void midp_notify_destroyed(void)
{
    CB_SEE(CB_SAW_NOTIFY_DESTROYED);
    become_destroyed();
    cb_scheduler_finish(CB_EXIT_OK);
}

void midp_notify_paused(void)
{
    if (midlet.state != CB_ACTIVE)
        return;
    CB_SEE(CB_SAW_NOTIFY_PAUSED);
    change_state(CB_PAUSED);
}

void midp_resume_request(void)
{
    if (midlet.state != CB_PAUSED)
        return;
    CB_SEE(CB_SAW_RESUME_REQUEST);
    midlet.wants_to_start = true;
    start_if_wanted();
}
