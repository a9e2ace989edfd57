/*
 * A thread is an alarm whose code happens to take a long time: it keeps its worker until it ends.
 */
#include "api/cldc/threads/thread.h"

#include <midp/string.h>
#include <stdio.h>

#include "core/exception.h"
#include "core/object.h"
#include "core/reset.h"
#include "platform/fiber.h"

enum { MAX_LIVE_THREADS = 256 };

struct midp_thread {
    cb_object object;
    midp_runnable run;
    void *self;
    midp_thread_callbacks overrides;
    void *subclass;
    char *name;
    int priority;
    enum { NEW, ALIVE, ENDED } state;
    cb_alarm beginning;
    cb_worker *worker; /* from its first turn to its end */
    cb_wait_queue joiners;
    bool is_interrupted;
    bool is_interruptible;
};

static const char *to_string(const void *object)
{
    const midp_thread *thread = object;
    return midp_string_format("Thread[%s,%d]", thread->name, thread->priority);
}

static const cb_class thread_class = {
    .name = "Thread", .to_string = to_string, .java = &midp_thread_class};

/* What callbacks, steps and timer tasks see as their thread. Its waits ignore an interrupt. */
static char system_name[] = "main";
static midp_thread system_thread = {
    .object = CB_STATIC_OBJECT(thread_class),
    .name = system_name,
    .priority = MIDP_THREAD_NORM_PRIORITY,
    .state = ALIVE,
};
static int live_count;
static unsigned next_number;

void cb_threads_reset(void)
{
    live_count = 0;
    next_number = 0;
    system_thread.priority = MIDP_THREAD_NORM_PRIORITY;
    system_thread.joiners.first = NULL;
}

static void name_for_debugger(const char *name)
{
    if (cb_fibers->set_name)
        cb_fibers->set_name(name);
}

static void call_run(void *thread)
{
    midp_thread_run(thread);
}

static void run_thread(void *context)
{
    midp_thread *thread = context;
    thread->worker = cb_scheduler_current();
    thread->worker->thread = thread;
    cb_scheduler_set_activity(thread->name);
    name_for_debugger(thread->name);

    /* The last error is kept by the worker, which runs other code before and after this. */
    midp_clear_error();
    cb_run_callback(call_run, thread);

    if (thread->worker->clean_up)
        thread->worker->clean_up(); /* now, while the thread still has its name */
    midp_clear_error();
    name_for_debugger("worker");
    cb_scheduler_set_activity("the runtime");
    thread->worker = NULL;
    thread->state = ENDED;
    live_count--;
    cb_wake_all(&thread->joiners);
    cb_drop(thread);
}

static midp_thread *new_thread(const char *function, midp_runnable run, void *self,
                               const char *name)
{
    if (!run && !cb_has_java_rules) {
        cb_fail(function, MIDP_NULL_POINTER_EXCEPTION, "run is NULL");
        return NULL;
    }
    char numbered[32];
    snprintf(numbered, sizeof numbered, "Thread-%u", next_number);
    midp_thread *thread = cb_object_new(&thread_class, sizeof *thread);
    if (!thread || !cb_set_text(thread, &thread->name, name ? name : numbered)) {
        midp_release(thread);
        return NULL;
    }
    next_number += !name;
    thread->run = run;
    thread->self = self;
    thread->priority = midp_thread_current_thread()->priority;
    thread->beginning = (cb_alarm){.ring = run_thread, .context = thread};
    return thread;
}

static bool has_room(const char *function)
{
    if (live_count == MAX_LIVE_THREADS)
        cb_fail(function, MIDP_OUT_OF_MEMORY_ERROR, "the limit is %d live threads", live_count);
    return live_count < MAX_LIVE_THREADS;
}

static void begin(midp_thread *thread)
{
    cb_hold(thread);
    thread->state = ALIVE;
    live_count++;
    cb_alarm_set(&thread->beginning, cb_clock_now(), CB_PHASE_WORK);
}

midp_thread *(midp_thread_start)(midp_runnable run, void *self)
{
    midp_thread *thread = has_room(__func__) ? new_thread(__func__, run, self, NULL) : NULL;
    if (thread)
        begin(thread);
    return thread;
}

midp_thread *midp_thread_new(midp_runnable run, void *self)
{
    return new_thread(__func__, run, self, NULL);
}

midp_thread *midp_thread_new_with_name(midp_runnable run, void *self, const char *name)
{
    return CB_NOT_NULL(name) ? new_thread(__func__, run, self, name) : NULL;
}

midp_status midp_thread_start_existing(midp_thread *thread)
{
    if (!CB_CHECK(thread, thread_class) || !has_room(__func__))
        return midp_last_error();
    if (thread->state != NEW)
        return CB_FAIL(MIDP_ILLEGAL_THREAD_STATE_EXCEPTION, "%s was started before", thread->name);
    begin(thread);
    return MIDP_OK;
}

void midp_thread_set_callbacks(midp_thread *thread, const midp_thread_callbacks *callbacks,
                               void *self)
{
    if (!CB_CHECK(thread, thread_class) || thread == &system_thread)
        return;
    thread->overrides = callbacks ? *callbacks : (midp_thread_callbacks){0};
    thread->subclass = self;
}

void midp_thread_run(midp_thread *thread)
{
    if (!CB_CHECK(thread, thread_class))
        return;
    if (thread->overrides.run)
        thread->overrides.run(thread->subclass);
    else
        midp_thread_super_run(thread);
}

void midp_thread_super_run(midp_thread *thread)
{
    if (CB_CHECK(thread, thread_class) && thread->run) {
        MIDP_RECURSIVE; /* its Runnable may be another Thread */
        thread->run(thread->self);
    }
}

midp_status cb_thread_wait(const char *function, cb_wait wait)
{
    midp_thread *thread = cb_scheduler_current()->thread;
    if (!thread) {
        cb_scheduler_wait(wait);
        return MIDP_OK;
    }
    if (thread->is_interrupted) {
        /* A `catch` that interrupts its own thread again turns a sleeping loop into a spin. */
        cb_scheduler_poll();
    } else {
        thread->is_interruptible = true;
        cb_scheduler_wait(wait);
        /* Still set if something else woke it first: a later interrupt keeps for the next wait. */
        const bool was_woken_otherwise = thread->is_interruptible;
        thread->is_interruptible = false;
        if (was_woken_otherwise)
            return MIDP_OK;
    }
    thread->is_interrupted = false;
    return cb_fail(function, MIDP_INTERRUPTED_EXCEPTION, "%s was interrupted", thread->name);
}

static int64_t end_of_sleep(int64_t milliseconds)
{
    const int64_t end = cb_clock_after(milliseconds), busy = cb_scheduler_current()->busy_until;
    return milliseconds <= CB_LONGEST_NAP && busy > end ? busy : end;
}

midp_status midp_thread_sleep(int64_t milliseconds)
{
    if (milliseconds < 0)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the time is %lld ms",
                       (long long)milliseconds);
    if (milliseconds == 0)
        cb_scheduler_poll();
    return cb_thread_wait(
        __func__, (cb_wait){.waits_for = "time to pass", .until = end_of_sleep(milliseconds)});
}

void midp_thread_yield(void)
{
    cb_scheduler_poll();
    const int64_t until = end_of_sleep(0);
    if (until > cb_clock_now() || cb_scheduler_should_yield())
        cb_scheduler_wait((cb_wait){.waits_for = "its turn", .until = until});
}

void midp_thread_spin_slowly(void)
{
    cb_scheduler_wait((cb_wait){.waits_for = "time to pass", .until = cb_clock_after(1)});
    midp_running.spins_left = CB_POLLS_PER_INSTANT;
}

midp_status midp_thread_join(midp_thread *thread)
{
    if (!CB_CHECK(thread, thread_class))
        return midp_last_error();
    if (thread->state != ALIVE)
        return MIDP_OK;
    return cb_thread_wait(__func__,
                          (cb_wait){"the end of", CB_NEVER, &thread->joiners, &thread->worker});
}

bool midp_thread_is_alive(const midp_thread *thread)
{
    cb_scheduler_poll();
    return CB_CHECK(thread, thread_class) && thread->state == ALIVE;
}

void midp_thread_interrupt(midp_thread *thread)
{
    if (!CB_CHECK(thread, thread_class) || thread->state != ALIVE)
        return;
    thread->is_interrupted = true;
    if (thread->is_interruptible && thread->worker->waits_for) {
        thread->is_interruptible = false;
        cb_wake(thread->worker);
    }
}

midp_thread *midp_thread_current_thread(void)
{
    midp_thread *thread = cb_scheduler_current()->thread;
    return thread ? thread : &system_thread;
}

int midp_thread_active_count(void)
{
    cb_scheduler_poll();
    return live_count + 1;
}

midp_status midp_thread_set_priority(midp_thread *thread, int priority)
{
    if (!CB_CHECK(thread, thread_class))
        return midp_last_error();
    if (priority < MIDP_THREAD_MIN_PRIORITY || priority > MIDP_THREAD_MAX_PRIORITY)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a priority", priority);
    thread->priority = priority;
    return MIDP_OK;
}

int midp_thread_get_priority(const midp_thread *thread)
{
    return CB_CHECK(thread, thread_class) ? thread->priority : 0;
}

const char *midp_thread_get_name(const midp_thread *thread)
{
    return CB_CHECK(thread, thread_class) ? thread->name : NULL;
}
