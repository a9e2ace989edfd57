/*
 * java.util.Timer and TimerTask. A timer's tasks run one at a time, and go on during a pause.
 *
 * Every schedule function keeps the timer and the task alive while the task is due to run. It is
 * an IllegalArgumentException for a negative delay or time or a period below 1, an
 * IllegalStateException for a cancelled timer or a task that was scheduled or cancelled before,
 * and an OutOfMemoryError past 10,000 scheduled tasks. A `time` is one of currentTimeMillis, as
 * Date.getTime gives; one in the past means now.
 */
#ifndef MIDP_TIMER_H
#define MIDP_TIMER_H

#include <midp/error.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_timer);
MIDP_CLASS(midp_timer_task);

/* A timer that the midlet owns. */
MIDP_API midp_timer *midp_timer_new(void);

/* A task that the midlet owns, which calls `run(self)`. */
MIDP_API midp_timer_task *midp_timer_task_new(midp_runnable run, void *self);

/* `task.run()`: calls that function here and now. */
MIDP_API void midp_timer_task_run(midp_timer_task *task);

/* Runs the task once, after `delay` ms. */
MIDP_API midp_status midp_timer_schedule(midp_timer *timer, midp_timer_task *task, int64_t delay);

/* Runs the task once, at `time`. */
MIDP_API midp_status midp_timer_schedule_at(midp_timer *timer, midp_timer_task *task, int64_t time);

/* Repeats it `period` ms after each run began, so a late run delays all that follow. */
MIDP_API midp_status midp_timer_schedule_with_period(midp_timer *timer, midp_timer_task *task,
                                                     int64_t delay, int64_t period);

/* The same, from `time`. */
MIDP_API midp_status midp_timer_schedule_with_period_from(midp_timer *timer, midp_timer_task *task,
                                                          int64_t time, int64_t period);

/* Repeats it on a fixed timetable, catching up on late runs at up to 1,000 a millisecond. */
MIDP_API midp_status midp_timer_schedule_at_fixed_rate(midp_timer *timer, midp_timer_task *task,
                                                       int64_t delay, int64_t period);

/* The same, from `time`. */
MIDP_API midp_status midp_timer_schedule_at_fixed_rate_from(midp_timer *timer,
                                                            midp_timer_task *task, int64_t time,
                                                            int64_t period);

/* Drops every task for good. One that is running finishes. It may be called again. */
MIDP_API void midp_timer_cancel(midp_timer *timer);

/* Returns true if that prevented a run. One in progress finishes. */
MIDP_API bool midp_timer_task_cancel(midp_timer_task *task);

/* The currentTimeMillis at which the latest run was due. */
MIDP_API int64_t midp_timer_task_scheduled_execution_time(const midp_timer_task *task);

MIDP_END_DECLS

#endif
