#include "core/lifecycle.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/class.h"
#include "core/collector.h"
#include "core/error.h"
#include "core/events.h"
#include "core/exception.h"
#include "core/observer.h"
#include "core/reset.h"
#include "core/rules.h"

enum { MAX_OBSERVERS = 8, SELF_ALIGNMENT = 64, DESTROY_PATIENCE_MS = 3000 };

static struct {
    midp_midlet_definition definition; /* a copy, with zeros for what its ABI version lacks */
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
    if (!cb_heap_contains(midlet.self))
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

/* What stands for an exception that ended one of the midlet's methods. */
static midp_status status_of(void *thrown, bool may_refuse)
{
    if (may_refuse && midp_class_is_instance(&midp_midlet_state_change_exception_class, thrown))
        return MIDP_MIDLET_STATE_CHANGE_EXCEPTION;
    cb_report_uncaught(thrown);
    midp_clear_error();
    return MIDP_RUNTIME_EXCEPTION;
}

static bool make_self(void)
{
    midp_class *type = cb_has_java_rules ? midlet.definition.callbacks.self_class : NULL;
    if (type && type->size < midlet.definition.self_size)
        cb_throw_new(&midp_instantiation_exception_class, "MIDP_MIDLET", 0,
                     "the .size of %s is less than that of the midlet's type", type->name);
    if (type) {
        midlet.self = midp_new(type);
        return true;
    }
    const size_t size = (midlet.definition.self_size / SELF_ALIGNMENT + 1) * SELF_ALIGNMENT;
    midlet.self = aligned_alloc(SELF_ALIGNMENT, size);
    return midlet.self && cb_root_add(memset(midlet.self, 0, size), size);
}

static midp_status call_construct(void)
{
    if (!make_self())
        return MIDP_OUT_OF_MEMORY_ERROR;
    const midp_midlet_callbacks *callbacks = &midlet.definition.callbacks;
    return callbacks->construct ? callbacks->construct(midlet.self) : MIDP_OK;
}

static void construct(void *context)
{
    (void)context;
    CB_SEE_CALL(CB_SAW_CONSTRUCT);
    volatile midp_status status = MIDP_OK;
    void *thrown;
    CB_CATCH(thrown, status = call_construct());
    if (thrown)
        status = status_of(thrown, false);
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
    const midp_midlet_callbacks *callbacks = &midlet.definition.callbacks;
    volatile midp_status status = MIDP_OK;
    void *thrown = NULL;
    if (callbacks->destroy_app)
        CB_CATCH(thrown, status = callbacks->destroy_app(midlet.self, unconditional));
    return thrown ? status_of(thrown, true) : status;
}

static void start(void *context)
{
    (void)context;
    if (!may_start())
        return;
    midlet.wants_to_start = false;
    change_state(CB_ACTIVE);
    CB_SEE_CALL(CB_SAW_START_APP);
    const midp_midlet_callbacks *callbacks = &midlet.definition.callbacks;
    volatile midp_status status = MIDP_OK;
    void *thrown = NULL;
    if (callbacks->start_app)
        CB_CATCH(thrown, status = callbacks->start_app(midlet.self));
    if (thrown)
        status = status_of(thrown, true);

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
        if (midlet.definition.callbacks.pause_app)
            cb_run_callback(midlet.definition.callbacks.pause_app, midlet.self);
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
    const size_t size_in_abi_1 = offsetof(midp_midlet_definition, callbacks.java_rules);
    memcpy(&midlet.definition, definition,
           definition->abi_version == 1 ? size_in_abi_1 : sizeof *definition);
    if (midlet.definition.callbacks.java_rules && !cb_rules_adopt(definition)) {
        cb_log_failure("there is no memory for the midlet's heap");
        cb_scheduler_finish(CB_EXIT_MIDLET_FAILED);
    }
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
