#include "core/scheduler.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include "core/log.h"
#include "core/watchdog.h"

/* Small enough that all the threads a midlet may have fit in 512 MiB of address space. */
enum { MAX_WORKERS = 1024, STACK_BYTES = 1536 * 1024 };

typedef struct worker {
    cb_worker shared;
    pthread_t thread;
    sem_t turn;
    jmp_buf retire;
    cb_alarm *job; /* the alarm that it is ringing; NULL while idle */
    struct worker *next_idle;

    cb_alarm wake_up; /* the one kind of alarm with no `ring`: it resumes its context */
    cb_wait_queue *queue;
    bool is_waiting, was_woken;

    int64_t poll_instant;
    int polls;
} worker;

static worker outsider;

static struct {
    worker *all[MAX_WORKERS];
    int count;
    worker *idle;
    worker *current; /* NULL outside a run */
    cb_pacer pacer;
    void (*observer)(const cb_worker *worker);
    sem_t over;
    bool is_finished;
    int exit_code;
} scheduler;

static void *work(void *argument);

static worker *current_worker(void)
{
    return scheduler.current ? scheduler.current : &outsider;
}

static worker *hire_worker(void)
{
    worker *hired = scheduler.count < MAX_WORKERS ? calloc(1, sizeof *hired) : NULL;
    int error = EAGAIN;
    if (hired) {
        hired->wake_up.context = hired;
        sem_init(&hired->turn, 0, 0);
        pthread_attr_t attributes;
        pthread_attr_init(&attributes);
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        error = pthread_create(&hired->thread, &attributes, work, hired);
        pthread_attr_destroy(&attributes);
    }
    if (error) {
        cb_log_failure("cannot start another thread: %s", strerror(error));
        cb_scheduler_finish(CB_EXIT_MIDLET_FAILED);
        free(hired);
        return NULL;
    }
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

/* Who goes next, once the clock has been moved on as far as needed; NULL if the run is over. */
static worker *choose_next(void)
{
    while (!scheduler.is_finished) {
        cb_alarm *alarm = cb_agenda_take_due();
        if (alarm)
            return worker_for(alarm);
        cb_watchdog_note(NULL);
        scheduler.pacer(cb_agenda_next_time());
    }
    return NULL;
}

/* Returns true if the turn stays with `self`. If not, `self` must touch nothing until it parks. */
static bool pass_turn(const worker *self)
{
    worker *next = choose_next();
    if (!next) {
        sem_post(&scheduler.over);
        return false;
    }
    scheduler.current = next;
    cb_watchdog_note(next->shared.activity);
    if (scheduler.observer)
        scheduler.observer(&next->shared);
    if (next != self)
        sem_post(&next->turn);
    return next == self;
}

static void park(worker *self)
{
    while (sem_wait(&self->turn) != 0)
        continue; /* interrupted by a signal */
    /* Jumping over the midlet's frames ends its thread without running any more of its code. */
    if (scheduler.is_finished)
        longjmp(self->retire, 1);
}

static void *work(void *argument)
{
    worker *const self = argument;
    pthread_setname_np(pthread_self(), "game thread");
    if (setjmp(self->retire))
        return NULL;
    park(self);
    for (;;) {
        self->job->ring(self->job->context);
        if (self->shared.clean_up)
            self->shared.clean_up();
        self->job = NULL;
        self->next_idle = scheduler.idle;
        scheduler.idle = self;
        if (!pass_turn(self))
            park(self);
    }
}

int cb_scheduler_run(cb_pacer pacer)
{
    scheduler.pacer = pacer;
    sem_init(&scheduler.over, 0, 0);
    pass_turn(NULL);
    cb_watchdog_keep_watch(&scheduler.over);

    cb_agenda_clear();
    for (int i = 0; i < scheduler.count; i++) {
        worker *retiring = scheduler.all[i];
        sem_post(&retiring->turn);
        pthread_join(retiring->thread, NULL);
        sem_destroy(&retiring->turn);
        free(retiring);
    }
    sem_destroy(&scheduler.over);
    const int exit_code = scheduler.exit_code;
    memset(&scheduler, 0, sizeof scheduler);
    return exit_code;
}

void cb_scheduler_finish(int exit_code)
{
    if (!scheduler.pacer)
        return;
    scheduler.is_finished = true;
    if (exit_code != CB_EXIT_OK)
        scheduler.exit_code = exit_code;
}

void cb_scheduler_set_exit_code(int exit_code)
{
    scheduler.exit_code = exit_code;
}

void cb_scheduler_abort(void)
{
    cb_scheduler_finish(CB_EXIT_MIDLET_FAILED);
    cb_scheduler_sleep_until(CB_NEVER);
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

void cb_scheduler_observe(void (*observer)(const cb_worker *worker))
{
    scheduler.observer = observer;
}

const char *cb_scheduler_set_activity(const char *activity)
{
    cb_worker *self = cb_scheduler_current();
    const char *previous = self->activity;
    self->activity = activity;
    cb_watchdog_note(activity);
    if (scheduler.observer)
        scheduler.observer(self);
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

    if (!pass_turn(self))
        park(self);
    stop_waiting(self);
    return self->was_woken;
}

void cb_scheduler_sleep_until(int64_t time)
{
    cb_scheduler_wait((cb_wait){.waits_for = "time to pass", .until = time});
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
        cb_scheduler_sleep_until(cb_clock_after(1));
    self->polls = self->poll_instant == cb_clock_now() ? self->polls + 1 : 1;
    self->poll_instant = cb_clock_now();
}
