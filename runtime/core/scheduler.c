#include "core/scheduler.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "core/error.h"
#include "core/observer.h"
#include "core/reset.h"
#include "core/rules.h"
#include "platform/fiber.h"

/* The margin is for the calls that are not counted: the runtime's own, and a `finally`. */
enum { MAX_WORKERS = 1024, STACK_MARGIN = 512 * 1024 };

/* Rounds of a busy loop before it gives way: so many that one which ends by itself seldom does. */
enum { SPINS_AFTER_A_WAIT = 100000 };

enum { YIELDS_IN_A_TURN = 32 };

typedef struct worker {
    cb_worker shared;
    cb_fiber *fiber;
    cb_alarm *job; /* the alarm that it is ringing; NULL while idle */
    struct worker *next_idle;

    cb_alarm wake_up; /* the one kind of alarm with no `ring`: it resumes its context */
    cb_wait_queue *queue;
    bool is_waiting, was_woken;

    int64_t poll_instant;
    int polls;
    cb_last_error last_error;
} worker;

const cb_fiber_system *cb_fibers = &DEFAULT_FIBERS;
size_t cb_fiber_stack_bytes = CB_FIBER_STACK_BYTES;

static struct {
    worker *all[MAX_WORKERS];
    int count;
    worker *idle;
    worker *current;      /* NULL while the host runs */
    worker *interrupted;  /* has the next turn, whatever the agenda says */
    worker host;          /* stands in for one while the host runs */
    void (*errand)(void); /* what the current worker has asked of the host */
    bool is_finished;
    int exit_code;
} scheduler;

static worker *current_worker(void)
{
    return scheduler.current ? scheduler.current : &scheduler.host;
}

/* The life of every worker: ring the alarm that it was given, and wait to be given another. */
static void work(void)
{
    worker *self = scheduler.current;
    midp_running.stack_limit =
        (uintptr_t)cb_fiber_stack_pointer() - cb_fiber_stack_bytes + STACK_MARGIN;
    for (;;) {
        cb_is_error_pending = false;
        midp_running.spins_left = SPINS_AFTER_A_WAIT;
        self->job->ring(self->job->context);
        if (self->shared.clean_up)
            self->shared.clean_up();
        self->job = NULL;
        self->next_idle = scheduler.idle;
        scheduler.idle = self;
        cb_fibers->yield(self->fiber);
    }
}

static worker *hire_worker(void)
{
    errno = EAGAIN;
    worker *hired = scheduler.count < MAX_WORKERS ? calloc(1, sizeof *hired) : NULL;
    if (!hired || !(hired->fiber = cb_fibers->create(work))) {
        cb_log_failure("cannot start another thread: %s", strerror(errno));
        cb_scheduler_finish(CB_EXIT_MIDLET_FAILED);
        free(hired);
        return NULL;
    }
    hired->wake_up.context = hired;
    scheduler.all[scheduler.count++] = hired;
    return hired;
}

static worker *worker_for(cb_alarm *alarm)
{
    if (!alarm->ring)
        return alarm->context;
    worker *chosen = scheduler.idle;
    if (chosen)
        scheduler.idle = chosen->next_idle;
    else if (!(chosen = hire_worker()))
        return NULL;
    chosen->job = alarm;
    chosen->shared = (cb_worker){.activity = "the runtime"};
    chosen->polls = 0;
    return chosen;
}

static void give_turn(worker *chosen)
{
    scheduler.current = chosen;
    cb_errors_keep_in(&chosen->last_error);
    CB_SEE(CB_SAW_TURN, .text = chosen->shared.activity);
    cb_fibers->resume(chosen->fiber);
    while (scheduler.errand) {
        scheduler.errand();
        scheduler.errand = NULL;
        cb_fibers->resume(chosen->fiber);
    }
    cb_errors_keep_in(NULL);
    scheduler.current = NULL;
}

bool cb_scheduler_run_instant(void)
{
    worker *next = scheduler.interrupted;
    scheduler.interrupted = NULL;
    if (next)
        give_turn(next);
    for (cb_alarm *alarm;
         !scheduler.interrupted && !scheduler.is_finished && (alarm = cb_agenda_take_due());)
        if ((next = worker_for(alarm)))
            give_turn(next);
    CB_SEE(CB_SAW_TURN, .text = NULL);
    return !scheduler.interrupted;
}

void cb_scheduler_interrupt(void)
{
    scheduler.interrupted = scheduler.current;
    cb_fibers->yield(scheduler.current->fiber);
}

void cb_scheduler_call_on_host(void (*function)(void))
{
    if (!scheduler.current)
        return;
    scheduler.errand = function;
    cb_fibers->yield(scheduler.current->fiber);
}

void cb_scheduler_visit_stacks(cb_memory_visitor visit)
{
    for (int i = 0; i < scheduler.count; i++)
        if (scheduler.all[i]->job)
            cb_fibers->visit(scheduler.all[i]->fiber, visit);
}

void cb_scheduler_finish(int exit_code)
{
    scheduler.is_finished = true;
    if (exit_code != CB_EXIT_OK)
        scheduler.exit_code = exit_code;
}

bool cb_scheduler_is_finished(void)
{
    return scheduler.is_finished && !scheduler.interrupted;
}

int cb_scheduler_exit_code(void)
{
    return scheduler.exit_code;
}

void cb_scheduler_reset(void)
{
    for (int i = 0; i < scheduler.count; i++) {
        cb_fibers->destroy(scheduler.all[i]->fiber);
        free(scheduler.all[i]);
    }
    memset(&scheduler, 0, sizeof scheduler);
}

void cb_scheduler_set_exit_code(int exit_code)
{
    scheduler.exit_code = exit_code;
}

void cb_scheduler_abort(void)
{
    cb_scheduler_finish(CB_EXIT_MIDLET_FAILED);
    cb_scheduler_wait((cb_wait){.waits_for = "the end", .until = CB_NEVER});
}

cb_worker *cb_scheduler_current(void)
{
    return &current_worker()->shared;
}

const cb_worker *cb_scheduler_busy_worker(int index)
{
    for (int i = 0; i < scheduler.count; i++)
        if (scheduler.all[i]->job && index-- == 0)
            return &scheduler.all[i]->shared;
    return NULL;
}

const char *cb_scheduler_set_activity(const char *activity)
{
    cb_worker *self = cb_scheduler_current();
    const char *previous = self->activity;
    self->activity = activity;
    CB_SEE(CB_SAW_ACTIVITY, .text = activity);
    return previous;
}

static const cb_worker *blocker_of(const cb_worker *waiter)
{
    return waiter->blocker ? *waiter->blocker : NULL;
}

/* A cycle can only be closed by the worker that is about to wait, so the walk always ends. */
static void report_any_deadlock(const cb_worker *self)
{
    const cb_worker *link = blocker_of(self);
    while (link && link != self)
        link = blocker_of(link);
    if (!link || scheduler.is_finished)
        return;
    cb_log_failure("deadlock at %lld ms", (long long)cb_clock_now());
    do {
        cb_log("  %s waits for %s %s", link->activity, link->waits_for, blocker_of(link)->activity);
        link = blocker_of(link);
    } while (link != self);
    cb_scheduler_finish(CB_EXIT_MIDLET_FAILED);
}

/* The link in `queue` that points at `target`; with NULL, the one at its end. */
static cb_worker **find_link(cb_wait_queue *queue, const cb_worker *target)
{
    cb_worker **link = &queue->first;
    while (*link != target)
        link = &(*link)->next_waiting;
    return link;
}

static void stop_waiting(worker *waiter)
{
    if (waiter->queue)
        *find_link(waiter->queue, &waiter->shared) = waiter->shared.next_waiting;
    waiter->queue = NULL;
    waiter->is_waiting = false;
    waiter->shared.next_waiting = NULL;
    waiter->shared.waits_for = NULL;
    waiter->shared.blocker = NULL;
}

bool cb_scheduler_wait(cb_wait wait)
{
    worker *self = scheduler.current;
    if (!self)
        return false;
    self->is_waiting = true;
    self->was_woken = false;
    self->shared.waits_for = wait.waits_for;
    self->shared.blocker = wait.until == CB_NEVER ? wait.blocker : NULL;
    self->queue = wait.queue;
    if (wait.queue)
        *find_link(wait.queue, NULL) = &self->shared;
    cb_alarm_set(&self->wake_up, wait.until, CB_PHASE_WORK);
    report_any_deadlock(&self->shared);

    /* A thread that yields with nobody else to run is spared two switches. */
    if (!scheduler.is_finished && cb_agenda_is_due_first(&self->wake_up))
        cb_agenda_take_due();
    else
        cb_fibers->yield(self->fiber);
    stop_waiting(self);
    midp_running.spins_left = SPINS_AFTER_A_WAIT;
    return self->was_woken;
}

void cb_wake(cb_worker *sleeper)
{
    worker *waiter = (worker *)sleeper;
    if (!waiter || !waiter->is_waiting)
        return;
    stop_waiting(waiter);
    waiter->was_woken = true;
    cb_alarm_set(&waiter->wake_up, cb_clock_now(), CB_PHASE_WORK);
}

void cb_wake_all(cb_wait_queue *queue)
{
    while (queue->first)
        cb_wake(queue->first);
}

void cb_scheduler_poll(void)
{
    worker *self = current_worker();
    if (self->poll_instant == cb_clock_now() && self->polls >= CB_POLLS_PER_INSTANT)
        cb_scheduler_wait((cb_wait){.waits_for = "time to pass", .until = cb_clock_after(1)});
    self->polls = self->poll_instant == cb_clock_now() ? self->polls + 1 : 1;
    self->poll_instant = cb_clock_now();
}

bool cb_scheduler_should_yield(void)
{
    const int polls = current_worker()->polls;
    midp_running.spins_left = SPINS_AFTER_A_WAIT;
    /*
     * Two threads that spin would spend their time switching, so most of their yields are skipped.
     * Without Java's rules none is, since recordings of 1.0.0 depend on the order of the turns.
     */
    const bool is_spinning =
        cb_has_java_rules && polls > YIELDS_IN_A_TURN && polls % YIELDS_IN_A_TURN != 0;
    return scheduler.is_finished || (cb_agenda_next_time() <= cb_clock_now() && !is_spinning);
}
