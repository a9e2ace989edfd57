#include "run_midlet.h"
#include "support.h"

#include <midp/midp.h>

#include "core/clock.h"
#include "core/object.h"

typedef struct {
    midp_timer_task *task;
    int runs;
} ticker;

/* The second run overruns its period of 10 ms by 25. */
static void tick(void *self)
{
    ticker *app = self;
    note("due %d", (int)(midp_timer_task_scheduled_execution_time(app->task) - CB_FIXED_ORIGIN));
    if (++app->runs == 2)
        midp_thread_sleep(35);
    if (app->runs == 6)
        note("cancelled %d", midp_timer_task_cancel(app->task));
}

static midp_status start_fixed_delay(void *self)
{
    ticker *app = self;
    app->task = midp_timer_task_new(tick, app);
    return midp_timer_schedule_with_period(midp_timer_new(), app->task, 5, 10);
}

static midp_status start_fixed_rate(void *self)
{
    ticker *app = self;
    app->task = midp_timer_task_new(tick, app);
    return midp_timer_schedule_at_fixed_rate(midp_timer_new(), app->task, 5, 10);
}

static midp_status start_in_the_past(void *self)
{
    ticker *app = self;
    app->runs = 2;
    app->task = midp_timer_task_new(tick, app);
    return midp_timer_schedule_at_fixed_rate_from(midp_timer_new(), app->task, CB_FIXED_ORIGIN - 15,
                                                  10);
}

static int catch_up_runs;

static void count_run(void *self)
{
    (void)self;
    catch_up_runs++;
}

static midp_status start_in_1970(void *self)
{
    return midp_timer_schedule_at_fixed_rate_from(midp_timer_new(),
                                                  midp_timer_task_new(count_run, self), 0, 1);
}

static void time_passes_while_a_fixed_rate_catches_up(void **state)
{
    (void)state;
    run_midlet((test_run){.callbacks.start_app = start_in_1970, .time = 2});
    assert_int_equal(catch_up_runs, 3000);
    assert_string_equal(trace_lines("destroyApp"), "2 destroyApp true\n");
}

static void a_late_run_shifts_a_fixed_delay(void **state)
{
    (void)state;
    run_midlet((test_run){.callbacks.start_app = start_fixed_delay});
    assert_string_equal(trace_lines("* "), "5 * due 5\n15 * due 15\n50 * due 25\n60 * due 60\n"
                                           "70 * due 70\n80 * due 80\n80 * cancelled 1\n");
}

static void a_fixed_rate_catches_up_even_in_a_pause(void **state)
{
    (void)state;
    run_midlet((test_run){.callbacks.start_app = start_fixed_rate, .script = "1 pause"});
    assert_string_equal(trace_lines("* "), "5 * due 5\n15 * due 15\n50 * due 25\n50 * due 35\n"
                                           "50 * due 45\n55 * due 55\n55 * cancelled 1\n");
    run_midlet((test_run){.callbacks.start_app = start_in_the_past});
    assert_string_equal(trace_lines("* due"), "0 * due -15\n0 * due -5\n5 * due 5\n15 * due 15\n");
}

static void say(void *text)
{
    note("%s", (const char *)text);
}

static void schedule_and_release(midp_timer *timer, char *text, int64_t delay)
{
    midp_timer_task *task = midp_timer_task_new(say, text);
    midp_timer_schedule(timer, task, delay);
    midp_release(task);
}

static midp_status start_several(void *self)
{
    (void)self;
    static char texts[][8] = {"late", "first", "second", "never"};
    midp_timer *timer = midp_timer_new();
    schedule_and_release(timer, texts[0], 20);
    schedule_and_release(timer, texts[1], 10);
    schedule_and_release(timer, texts[2], 10);
    midp_release(timer);

    timer = midp_timer_new();
    schedule_and_release(timer, texts[3], 10);
    schedule_and_release(timer, texts[3], INT64_MAX);
    midp_timer_cancel(timer);
    midp_release(timer);
    midp_thread_sleep(30);
    note("%zu bytes", cb_heap_used());
    return MIDP_OK;
}

static void released_tasks_still_run_and_are_then_freed(void **state)
{
    (void)state;
    run_midlet((test_run){.callbacks.start_app = start_several});
    assert_string_equal(trace_lines("* "), "10 * first\n10 * second\n20 * late\n30 * 0 bytes\n");
}

static void misuse_is_refused(void **state)
{
    (void)state;
    midp_timer *timer = midp_timer_new();
    midp_timer_task *task = midp_timer_task_new(say, NULL);
    assert_refused(midp_timer_schedule(timer, task, -1), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_timer_schedule_with_period(timer, task, 0, 0),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_int_equal(midp_timer_schedule_at(timer, task, INT64_MAX), MIDP_OK);
    assert_refused(midp_timer_schedule(timer, task, 1), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_true(midp_timer_task_cancel(task));
    assert_false(midp_timer_task_cancel(task));
    midp_timer_cancel(timer);
    midp_timer_cancel(timer);
    assert_refused(midp_timer_schedule(timer, midp_timer_task_new(say, NULL), 1),
                   MIDP_ILLEGAL_STATE_EXCEPTION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(a_late_run_shifts_a_fixed_delay),
        RUNTIME_TEST(a_fixed_rate_catches_up_even_in_a_pause),
        RUNTIME_TEST(time_passes_while_a_fixed_rate_catches_up),
        RUNTIME_TEST(released_tasks_still_run_and_are_then_freed),
        RUNTIME_TEST(misuse_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
