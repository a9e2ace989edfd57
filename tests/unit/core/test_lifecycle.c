#include "run_midlet.h"
#include "support.h"

#include <midp/midp.h>

typedef struct {
    midp_canvas *canvas;
    int starts, clean_ups;
} app;

static void repaint(void *self)
{
    midp_canvas_repaint(((app *)self)->canvas);
}

static midp_status show_canvas(void *self)
{
    app *me = self;
    me->canvas = midp_canvas_new(NULL, me);
    return midp_display_set_current(me->canvas);
}

static midp_status construct_stepping(void *self)
{
    midp_game_thread_start(100, repaint, self);
    return show_canvas(self);
}

static void events_come_in_the_documented_order(void **state)
{
    (void)state;
    run_midlet((test_run){{.construct = construct_stepping},
                          "0 press FIRE\n1 release FIRE\n100 pause\n120 tap UP\n330 resume",
                          .time = 430});
    assert_string_equal(trace_text(),
                        "0 construct\n0 startApp\n0 showNotify\n0 keyPressed -5\n0 step 1\n"
                        "0 paint\n0 frame\n1 keyReleased -5\n100 hideNotify\n100 pauseApp\n"
                        "330 startApp\n330 showNotify\n330 paint\n330 frame\n"
                        "430 step 2\n430 paint\n430 frame\n430 destroyApp true\n");
}

static midp_status fail_with_io(void *self)
{
    (void)self;
    return MIDP_IO_EXCEPTION;
}

static void a_failed_construct_or_start_fails_the_run(void **state)
{
    (void)state;
    assert_int_equal(run_midlet((test_run){.callbacks.construct = fail_with_io}), 1);
    assert_string_equal(trace_text(), "0 construct\n");
    assert_int_equal(
        run_midlet((test_run){.callbacks = {.construct = show_canvas, .start_app = fail_with_io}}),
        1);
    assert_string_equal(trace_text(), "0 construct\n0 startApp\n0 destroyApp true\n");
}

static midp_status start_on_second_try(void *self)
{
    return ++((app *)self)->starts == 1 ? MIDP_MIDLET_STATE_CHANGE_EXCEPTION : MIDP_OK;
}

static void start_app_can_say_not_now(void **state)
{
    (void)state;
    run_midlet((test_run){{.construct = show_canvas, .start_app = start_on_second_try},
                          .script = "10 pause\n20 resume"});
    assert_string_equal(trace_text(), "0 construct\n0 startApp\n20 startApp\n20 showNotify\n"
                                      "20 paint\n20 frame\n20 destroyApp true\n");
}

static midp_status refuse_once(void *self, bool unconditional)
{
    (void)unconditional;
    return ++((app *)self)->clean_ups == 1 ? MIDP_MIDLET_STATE_CHANGE_EXCEPTION : MIDP_OK;
}

static void only_a_conditional_destroy_can_be_refused(void **state)
{
    (void)state;
    const midp_midlet_callbacks callbacks = {.destroy_app = refuse_once};
    run_midlet((test_run){callbacks, .script = "5 destroy\n9 destroy\n20 pause"});
    assert_string_equal(trace_text(),
                        "0 construct\n0 startApp\n5 destroyApp false\n9 destroyApp false\n");
    assert_int_equal(run_midlet((test_run){callbacks, .script = "5 quit\n20 pause"}), 0);
    assert_string_equal(trace_text(), "0 construct\n0 startApp\n5 destroyApp true\n");
}

static midp_status clean_up(void *self, bool unconditional)
{
    (void)unconditional;
    note("clean-up %d", ++((app *)self)->clean_ups);
    return MIDP_OK;
}

static void exit_as_old_games_do(void *self, midp_command *command, midp_displayable *screen)
{
    (void)command;
    (void)screen;
    clean_up(self, true);
    repaint(self);
    midp_notify_destroyed();
    midp_canvas_service_repaints(((app *)self)->canvas);
    note("returned");
}

static midp_status construct_with_exit(void *self)
{
    construct_stepping(self);
    midp_canvas *canvas = ((app *)self)->canvas;
    midp_canvas_add_command(canvas, midp_command_new("Exit", MIDP_COMMAND_EXIT, 1));
    return midp_canvas_set_command_listener(canvas, exit_as_old_games_do, self);
}

static void nothing_follows_notify_destroyed(void **state)
{
    (void)state;
    run_midlet((test_run){{.construct = construct_with_exit, .destroy_app = clean_up},
                          .script = "100 command Exit\n100 tap UP"});
    assert_string_equal(trace_text(), "0 construct\n0 startApp\n0 showNotify\n0 step 1\n0 paint\n"
                                      "0 frame\n100 commandAction Exit\n100 * clean-up 1\n"
                                      "100 notifyDestroyed\n100 * returned\n");
}

static void pause_and_come_back(void *self)
{
    (void)self;
    midp_thread_sleep(10);
    midp_notify_paused();
    midp_thread_sleep(10);
    midp_resume_request();
    midp_thread_sleep(20);
    midp_resume_request(); /* during the phone call */
}

static midp_status construct_self_pausing(void *self)
{
    midp_notify_paused(); /* too early to count */
    midp_thread_start(pause_and_come_back, self);
    return show_canvas(self);
}

static void a_midlet_can_pause_itself_and_ask_to_resume(void **state)
{
    (void)state;
    run_midlet((test_run){{.construct = construct_self_pausing}, .script = "30 pause\n50 resume"});
    assert_string_equal(trace_lines("App"), "0 startApp\n20 startApp\n30 pauseApp\n50 startApp\n"
                                            "50 destroyApp true\n");
    assert_string_equal(trace_lines("hide"), "10 hideNotify\n30 hideNotify\n");
}

static void pause_slowly(void *self)
{
    (void)self;
    midp_thread_sleep(50);
}

static midp_status never_finish_destroying(void *self, bool unconditional)
{
    (void)unconditional;
    for (;;)
        pause_slowly(self);
    return MIDP_OK;
}

static void lifecycle_callbacks_may_wait(void **state)
{
    (void)state;
    const midp_midlet_callbacks callbacks = {.pause_app = pause_slowly,
                                             .destroy_app = never_finish_destroying};
    assert_int_equal(run_midlet((test_run){callbacks, .script = "10 pause\n20 resume"}), 0);
    assert_string_equal(trace_text(),
                        "0 construct\n0 startApp\n10 pauseApp\n60 startApp\n60 destroyApp true\n");
}

static midp_status refuse_slowly(void *self, bool unconditional)
{
    (void)unconditional;
    pause_slowly(self);
    return MIDP_MIDLET_STATE_CHANGE_EXCEPTION;
}

static void pause_for_ever(void *self)
{
    never_finish_destroying(self, true);
}

static void pause_app_and_destroy_app_never_overlap(void **state)
{
    (void)state;
    run_midlet((test_run){{.pause_app = pause_slowly, .destroy_app = refuse_slowly},
                          .script = "10 destroy\n20 pause\n70 quit"});
    assert_string_equal(trace_lines("App"), "0 startApp\n10 destroyApp false\n60 pauseApp\n"
                                            "110 destroyApp true\n");
    run_midlet((test_run){.callbacks.pause_app = pause_for_ever, .script = "10 pause\n20 quit"});
    assert_string_equal(trace_lines("destroy"), "3020 destroyApp true\n");
}

static midp_status start_sleepy_steps(void *self)
{
    return midp_game_thread_start(100, pause_slowly, self);
}

static void a_resume_during_a_step_still_delays_the_next(void **state)
{
    (void)state;
    run_midlet((test_run){{.construct = start_sleepy_steps}, "10 pause\n40 resume", .time = 200});
    assert_string_equal(trace_lines("step"), "0 step 1\n140 step 2\n");
}

static void change_pace(void *self)
{
    app *me = self;
    if (++me->starts == 2)
        midp_game_thread_start(30, change_pace, me);
    if (me->starts == 3)
        midp_thread_sleep(10);
    if (me->starts == 5)
        midp_game_thread_stop();
}

static midp_status start_changing_pace(void *self)
{
    return midp_game_thread_start(10, change_pace, self);
}

static void the_loop_can_be_replaced_and_stopped(void **state)
{
    (void)state;
    run_midlet((test_run){.callbacks.start_app = start_changing_pace});
    assert_string_equal(trace_lines("step"),
                        "0 step 1\n10 step 2\n40 step 3\n70 step 4\n100 step 5\n");
    assert_refused(midp_game_thread_start(0, change_pace, NULL), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
}

static midp_status make_a_mistake(void *self)
{
    (void)self;
    midp_image_create_image("/missing.png");
    note("an IOException is no mistake");
    midp_canvas_repaint(NULL);
    note("went on");
    return MIDP_OK;
}

static void strict_stops_at_a_mistake(void **state)
{
    (void)state;
    assert_int_equal(run_midlet((test_run){.callbacks.start_app = make_a_mistake}), 0);
    assert_int_equal(trace_count("* "), 2);
    assert_int_equal(
        run_midlet((test_run){.callbacks.start_app = make_a_mistake, .is_strict = true}), 1);
    assert_string_equal(trace_text(),
                        "0 construct\n0 startApp\n0 * an IOException is no mistake\n");
}

static void the_clock_passes_32_bits(void **state)
{
    (void)state;
    run_midlet((test_run){{.construct = construct_stepping},
                          "1 pause\n4294967290 resume",
                          .time = INT64_C(4294967400)});
    assert_string_equal(trace_lines("step"), "0 step 1\n4294967390 step 2\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(events_come_in_the_documented_order),
        RUNTIME_TEST(a_failed_construct_or_start_fails_the_run),
        RUNTIME_TEST(start_app_can_say_not_now),
        RUNTIME_TEST(only_a_conditional_destroy_can_be_refused),
        RUNTIME_TEST(nothing_follows_notify_destroyed),
        RUNTIME_TEST(a_midlet_can_pause_itself_and_ask_to_resume),
        RUNTIME_TEST(lifecycle_callbacks_may_wait),
        RUNTIME_TEST(pause_app_and_destroy_app_never_overlap),
        RUNTIME_TEST(a_resume_during_a_step_still_delays_the_next),
        RUNTIME_TEST(the_loop_can_be_replaced_and_stopped),
        RUNTIME_TEST(strict_stops_at_a_mistake),
        RUNTIME_TEST(the_clock_passes_32_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
