#include "run_midlet.h"
#include "support.h"

#include <midp/midp.h>

#include "core/object.h"

static void (*scenario)(void);
static midp_thread *first, *second;
static int lock_a, lock_b;

static midp_status start_scenario(void *self)
{
    (void)self;
    scenario();
    return MIDP_OK;
}

static int run(void (*what)(void))
{
    scenario = what;
    return run_midlet((test_run){.callbacks.start_app = start_scenario});
}

static void note_status(midp_status status)
{
    note("%s", midp_status_name(status));
}

static void tick_thrice(void *period)
{
    for (int i = 0; i < 3; i++) {
        note("%s", midp_thread_get_name(midp_thread_current_thread()));
        midp_thread_sleep(*(int *)period);
    }
}

static void two_sleepers(void)
{
    static int slow = 30, quick = 20;
    first = midp_thread_start(tick_thrice, &slow);
    midp_release(midp_thread_start(tick_thrice, &quick));
    note("started, alive %d, count %d", midp_thread_is_alive(first), midp_thread_active_count());
    midp_thread_join(first);
    note("joined, alive %d", midp_thread_is_alive(first));
    note_status(midp_thread_start(first));
    note_status(midp_thread_sleep(-1));
}

static void threads_take_turns_on_the_game_clock(void **state)
{
    (void)state;
    assert_int_equal(run(two_sleepers), 0);
    assert_string_equal(trace_lines("* "), "0 * started, alive 1, count 3\n"
                                           "0 * Thread-0\n0 * Thread-1\n20 * Thread-1\n"
                                           "30 * Thread-0\n40 * Thread-1\n60 * Thread-0\n"
                                           "90 * joined, alive 0\n"
                                           "90 * IllegalThreadStateException\n"
                                           "90 * IllegalArgumentException\n");
}

static void be_interrupted(void *self)
{
    (void)self;
    note_status(midp_thread_sleep(100)); /* interrupted before it began */
    note_status(midp_thread_sleep(INT64_MAX));
    MIDP_SYNCHRONIZED(&lock_a);
    note_status(midp_object_wait(&lock_a));
    note_status(midp_object_wait(&lock_a)); /* notified first, so the interrupt keeps */
    note_status(midp_thread_sleep(5));
    note_status(midp_thread_sleep(5));
}

static void interrupter(void)
{
    first = midp_thread_start(be_interrupted, NULL);
    for (int i = 0; i < 3; i++) {
        midp_thread_interrupt(first);
        midp_thread_sleep(10);
    }
    MIDP_SYNCHRONIZED(&lock_a);
    midp_object_notify(&lock_a);
    midp_thread_interrupt(first);
}

static void an_interrupt_ends_one_wait(void **state)
{
    (void)state;
    run(interrupter);
    assert_string_equal(trace_lines("* "), "0 * InterruptedException\n10 * InterruptedException\n"
                                           "20 * InterruptedException\n30 * OK\n"
                                           "30 * InterruptedException\n35 * OK\n");
}

static void wait_twice_synchronized(void *name)
{
    MIDP_SYNCHRONIZED(&lock_a);
    MIDP_SYNCHRONIZED(&lock_a);
    midp_object_wait(&lock_a);
    note("%s woke", (const char *)name);
}

static void notifier(void)
{
    static char names[][2] = {"a", "b", "c"};
    for (int i = 0; i < 3; i++)
        midp_thread_start(wait_twice_synchronized, names[i]);
    note_status(midp_object_notify(&lock_a));
    note_status(midp_monitor_exit(&lock_a));
    MIDP_SYNCHRONIZED(&lock_a);
    midp_object_wait_with_timeout(&lock_a, 10);
    midp_object_notify(&lock_a);
    midp_thread_sleep(10); /* keeps the monitor */
    midp_object_wait_with_timeout(&lock_a, 10);
    midp_object_notify_all(&lock_a);
}

static void wait_by_nanos(void)
{
    MIDP_SYNCHRONIZED(&lock_a);
    note_status(midp_object_wait_with_nanos(&lock_a, 0, 1));
    note_status(midp_object_wait_with_nanos(&lock_a, 10, 499999));
    note_status(midp_object_wait_with_nanos(&lock_a, 10, 500000));
    note_status(midp_object_wait_with_nanos(&lock_a, 10, 1000000));
    note_status(midp_object_wait_with_nanos(&lock_a, -1, 999999));
}

static void nanoseconds_are_rounded_but_never_to_no_limit(void **state)
{
    (void)state;
    run(wait_by_nanos);
    assert_string_equal(trace_lines("* "), "1 * OK\n11 * OK\n22 * OK\n"
                                           "22 * IllegalArgumentException\n"
                                           "22 * IllegalArgumentException\n");
}

static void waiters_wake_in_order_once_the_monitor_is_free(void **state)
{
    (void)state;
    run(notifier);
    assert_string_equal(trace_lines("* "), "0 * IllegalMonitorStateException\n"
                                           "0 * IllegalMonitorStateException\n"
                                           "20 * a woke\n30 * b woke\n30 * c woke\n");
}

static void lock_both(void *own)
{
    MIDP_SYNCHRONIZED(own);
    midp_thread_sleep(10);
    MIDP_SYNCHRONIZED(own == &lock_a ? &lock_b : &lock_a);
    note("got both");
}

static void opposite_orders(void)
{
    midp_thread_start(lock_both, &lock_a);
    midp_thread_start(lock_both, &lock_b);
}

static void join_other(void *other)
{
    midp_thread_join(*(midp_thread **)other);
}

static void mutual_joins(void)
{
    first = midp_thread_start(join_other, &second);
    second = midp_thread_start(join_other, &first);
}

static void idle_waiter(void)
{
    static char name[] = "nobody";
    midp_thread_join(midp_thread_start(wait_twice_synchronized, name));
}

static void only_a_cycle_is_a_deadlock(void **state)
{
    (void)state;
    assert_int_equal(run(opposite_orders), 1);
    assert_int_equal(run(mutual_joins), 1);
    assert_int_equal(run(idle_waiter), 0);
    assert_string_equal(trace_text(), "0 construct\n0 startApp\n0 destroyApp true\n");
    assert_int_equal(cb_heap_used(), 0);
}

static void forget_to_exit(void *self)
{
    (void)self;
    midp_monitor_enter(&lock_a);
    midp_thread_sleep(10);
    note("leaving");
}

static void forgetful(void)
{
    midp_thread_start(forget_to_exit, NULL);
    midp_thread_start(forget_to_exit, NULL);
}

static void a_forgotten_monitor_is_released(void **state)
{
    (void)state;
    assert_int_equal(run(forgetful), 0);
    assert_string_equal(trace_lines("* "), "10 * leaving\n20 * leaving\n");
}

static void spinner(void)
{
    for (int i = 0; i < 1000; i++)
        midp_thread_yield();
    note("1000");
    midp_thread_yield();
    note("1001");
}

static void the_thousand_and_first_yield_sleeps(void **state)
{
    (void)state;
    run(spinner);
    assert_string_equal(trace_lines("* "), "0 * 1000\n1 * 1001\n");
}

static void ping_pong(void *self)
{
    (void)self;
    MIDP_SYNCHRONIZED(&lock_a);
    while (midp_object_notify(&lock_a) == MIDP_OK)
        midp_object_wait(&lock_a);
}

static midp_status start_ping_pong(void *self)
{
    midp_thread_start(ping_pong, self);
    midp_thread_start(ping_pong, self);
    return MIDP_OK;
}

static void threads_that_only_wake_each_other_cannot_stop_the_clock(void **state)
{
    (void)state;
    run_midlet((test_run){.callbacks.start_app = start_ping_pong, .time = 1});
    assert_string_equal(trace_lines("destroy"), "1 destroyApp true\n");
}

static void sleep_for_ever(void *self)
{
    (void)self;
    midp_thread_sleep(INT64_MAX);
    note("woke");
}

static void too_many(void)
{
    int count = 0;
    while (midp_thread_start(sleep_for_ever, NULL))
        count++;
    note("%d, then %s", count, midp_status_name(midp_last_error()));
}

static void threads_are_limited_and_end_with_the_midlet(void **state)
{
    (void)state;
    assert_int_equal(run(too_many), 0);
    assert_string_equal(trace_lines("* "), "0 * 256, then OutOfMemoryError\n");
}

static void note_last_error_then_fail(void *self)
{
    (void)self;
    note_status(midp_last_error());
    midp_thread_set_priority(NULL, 1);
}

static void fail_then_start_others(void)
{
    midp_thread_sleep(-1);
    midp_thread_start(note_last_error_then_fail, NULL);
    midp_display_call_serially(note_last_error_then_fail, NULL);
}

static void a_thread_neither_finds_nor_leaves_a_last_error(void **state)
{
    (void)state;
    run(fail_then_start_others);
    assert_string_equal(trace_lines("* "), "0 * OK\n0 * OK\n");
}

static void keep_interrupting_itself(void *self)
{
    (void)self;
    midp_thread_interrupt(midp_thread_current_thread());
    for (int i = 0; i < 2500; i++)
        if (midp_thread_sleep(100) == MIDP_INTERRUPTED_EXCEPTION)
            midp_thread_interrupt(midp_thread_current_thread());
    note("done");
}

static void start_self_interrupter(void)
{
    midp_thread_start(keep_interrupting_itself, NULL);
}

static void a_loop_of_interrupted_sleeps_cannot_stop_the_clock(void **state)
{
    (void)state;
    run(start_self_interrupter);
    assert_string_equal(trace_lines("* "), "2 * done\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(threads_take_turns_on_the_game_clock),
        RUNTIME_TEST(a_thread_neither_finds_nor_leaves_a_last_error),
        RUNTIME_TEST(an_interrupt_ends_one_wait),
        RUNTIME_TEST(a_loop_of_interrupted_sleeps_cannot_stop_the_clock),
        RUNTIME_TEST(waiters_wake_in_order_once_the_monitor_is_free),
        RUNTIME_TEST(nanoseconds_are_rounded_but_never_to_no_limit),
        RUNTIME_TEST(only_a_cycle_is_a_deadlock),
        RUNTIME_TEST(a_forgotten_monitor_is_released),
        RUNTIME_TEST(the_thousand_and_first_yield_sleeps),
        RUNTIME_TEST(threads_that_only_wake_each_other_cannot_stop_the_clock),
        RUNTIME_TEST(threads_are_limited_and_end_with_the_midlet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
