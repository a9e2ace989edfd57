#include <midp/timer.h>

#include "core/exception.h"
#include "core/object.h"
#include "core/observer.h"
#include "core/reset.h"
#include "core/scheduler.h"

enum { MAX_SCHEDULED_TASKS = 10000, MAX_LATE_RUNS_PER_INSTANT = 1000 };

typedef enum { ONCE, FIXED_DELAY, FIXED_RATE } repetition;

struct midp_timer_task {
    cb_object object;
    midp_runnable run;
    void *self;
    bool is_used;      /* scheduled or cancelled, which each can be only once */
    midp_timer *timer; /* while it is in that timer's queue; the two then hold each other */
    midp_timer_task *next;
    repetition repeats;
    int64_t period;
    int64_t due, last_due; /* game time; negative for a timetable that began in the past */
};

struct midp_timer {
    cb_object object;
    midp_timer_task *first; /* in order of `due` */
    cb_alarm alarm;
    int64_t last_instant; /* at which a task ran */
    int late_runs;        /* of fixed-rate tasks, in that instant */
    bool is_cancelled, is_running_a_task;
};

static const cb_class timer_class = {.name = "Timer", .java = &midp_timer_class};
static const cb_class task_class = {.name = "TimerTask", .java = &midp_timer_task_class};

static int scheduled_count;

void cb_timers_reset(void)
{
    scheduled_count = 0;
}

static void set_alarm(midp_timer *timer)
{
    const bool has_work = timer->first && !timer->is_running_a_task;
    int64_t due = has_work ? timer->first->due : CB_NEVER;
    /* Runs take no time, so catching up on years of them would otherwise stop the clock. */
    if (due <= timer->last_instant && timer->late_runs >= MAX_LATE_RUNS_PER_INSTANT)
        due = timer->last_instant + 1;
    /* Setting it again would cost it its place among others that are due at the same time. */
    if (!timer->alarm.is_set || timer->alarm.time != due)
        cb_alarm_set(&timer->alarm, due, CB_PHASE_WORK);
}

static void enqueue(midp_timer *timer, midp_timer_task *task)
{
    midp_timer_task **link = &timer->first;
    while (*link && (*link)->due <= task->due)
        link = &(*link)->next;
    task->next = *link;
    task->timer = cb_hold(timer);
    *link = cb_hold(task);
    scheduled_count++;
    set_alarm(timer);
}

static void dequeue(midp_timer_task *task)
{
    midp_timer *timer = task->timer;
    midp_timer_task **link = &timer->first;
    while (*link != task)
        link = &(*link)->next;
    *link = task->next;
    task->timer = NULL;
    scheduled_count--;
    set_alarm(timer);
    cb_drop(task);
    cb_drop(timer);
}

/* `delay` after a time that is not in the future. */
static int64_t later(int64_t time, int64_t delay)
{
    const int64_t from_now = delay - (cb_clock_now() - time);
    return from_now > 0 ? cb_clock_after(from_now) : time + delay;
}

static void run_first_task(void *context)
{
    midp_timer *timer = cb_hold(context);
    midp_timer_task *task = cb_hold(timer->first);
    timer->is_running_a_task = true;
    if (timer->last_instant != cb_clock_now())
        timer->late_runs = 0;
    timer->last_instant = cb_clock_now();
    timer->late_runs += task->repeats == FIXED_RATE && task->due < cb_clock_now();
    dequeue(task);
    task->last_due = task->due;
    if (task->repeats != ONCE) {
        task->due = later(task->repeats == FIXED_RATE ? task->due : cb_clock_now(), task->period);
        enqueue(timer, task);
    }

    CB_SEE_CALL(CB_SAW_TIMER_TASK);
    /* As in Sun's CLDC, an exception cancels the task and spares the timer. */
    if (!cb_run_callback(task->run, task->self))
        midp_timer_task_cancel(task);

    timer->is_running_a_task = false;
    set_alarm(timer);
    cb_drop(task);
    cb_drop(timer);
}

midp_timer *midp_timer_new(void)
{
    midp_timer *timer = cb_object_new(&timer_class, sizeof *timer);
    if (timer)
        timer->alarm = (cb_alarm){.ring = run_first_task, .context = timer};
    return timer;
}

midp_timer_task *midp_timer_task_new(midp_runnable run, void *self)
{
    if (!run) {
        CB_FAIL(MIDP_NULL_POINTER_EXCEPTION, "run is NULL");
        return NULL;
    }
    midp_timer_task *task = cb_object_new(&task_class, sizeof *task);
    if (task) {
        task->run = run;
        task->self = self;
    }
    return task;
}

void midp_timer_task_run(midp_timer_task *task)
{
    if (CB_CHECK(task, task_class))
        task->run(task->self);
}

typedef struct {
    int64_t start;
    bool is_wall_time; /* or else `start` is a delay */
    repetition repeats;
    int64_t period;
} timetable;

static midp_status schedule(const char *function, midp_timer *timer, midp_timer_task *task,
                            timetable plan)
{
    if (!cb_check(function, timer, &timer_class) || !cb_check(function, task, &task_class))
        return midp_last_error();
    if (plan.start < 0 || (plan.repeats != ONCE && plan.period < 1))
        return cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%s",
                       plan.start < 0 ? "the delay or time is negative" : "the period is below 1");
    if (timer->is_cancelled || task->is_used)
        return cb_fail(function, MIDP_ILLEGAL_STATE_EXCEPTION, "%s",
                       task->is_used ? "the task was scheduled or cancelled before"
                                     : "the timer is cancelled");
    if (scheduled_count == MAX_SCHEDULED_TASKS)
        return cb_fail(function, MIDP_OUT_OF_MEMORY_ERROR, "the limit is %d scheduled tasks",
                       MAX_SCHEDULED_TASKS);

    task->is_used = true;
    task->repeats = plan.repeats;
    task->period = plan.period;
    task->due = later(cb_clock_now(), plan.start - (plan.is_wall_time ? cb_clock_wall_time() : 0));
    enqueue(timer, task);
    return MIDP_OK;
}

midp_status midp_timer_schedule(midp_timer *timer, midp_timer_task *task, int64_t delay)
{
    return schedule(__func__, timer, task, (timetable){delay, false, ONCE, 0});
}

midp_status midp_timer_schedule_at(midp_timer *timer, midp_timer_task *task, int64_t time)
{
    return schedule(__func__, timer, task, (timetable){time, true, ONCE, 0});
}

midp_status midp_timer_schedule_with_period(midp_timer *timer, midp_timer_task *task, int64_t delay,
                                            int64_t period)
{
    return schedule(__func__, timer, task, (timetable){delay, false, FIXED_DELAY, period});
}

midp_status midp_timer_schedule_with_period_from(midp_timer *timer, midp_timer_task *task,
                                                 int64_t time, int64_t period)
{
    return schedule(__func__, timer, task, (timetable){time, true, FIXED_DELAY, period});
}

midp_status midp_timer_schedule_at_fixed_rate(midp_timer *timer, midp_timer_task *task,
                                              int64_t delay, int64_t period)
{
    return schedule(__func__, timer, task, (timetable){delay, false, FIXED_RATE, period});
}

midp_status midp_timer_schedule_at_fixed_rate_from(midp_timer *timer, midp_timer_task *task,
                                                   int64_t time, int64_t period)
{
    return schedule(__func__, timer, task, (timetable){time, true, FIXED_RATE, period});
}

void midp_timer_cancel(midp_timer *timer)
{
    if (!CB_CHECK(timer, timer_class))
        return;
    timer->is_cancelled = true;
    cb_hold(timer);
    while (timer->first)
        dequeue(timer->first);
    cb_drop(timer);
}

bool midp_timer_task_cancel(midp_timer_task *task)
{
    if (!CB_CHECK(task, task_class))
        return false;
    task->is_used = true;
    if (!task->timer)
        return false;
    dequeue(task);
    return true;
}

int64_t midp_timer_task_scheduled_execution_time(const midp_timer_task *task)
{
    return CB_CHECK(task, task_class) ? cb_clock_wall_time() - cb_clock_now() + task->last_due : 0;
}
