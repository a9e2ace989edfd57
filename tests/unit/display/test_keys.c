#include "probe.h"

static void a_held_key_is_pressed_once_and_then_repeats(void **state)
{
    (void)state;
    run_probe((probe){.run.script = "0 press RIGHT\n300 press RIGHT\n1000 release RIGHT"});
    assert_string_equal(trace_lines("key"),
                        "0 keyPressed -4\n400 keyRepeated -4\n500 keyRepeated -4\n"
                        "600 keyRepeated -4\n700 keyRepeated -4\n800 keyRepeated -4\n"
                        "900 keyRepeated -4\n1000 keyReleased -4\n");
}

static void a_key_left_down_does_not_keep_a_run_alive(void **state)
{
    (void)state;
    run_probe((probe){.run.script = "30 press RIGHT"});
    assert_string_equal(trace_lines("destroy"), "30 destroyApp true\n");
}

static void poll_every_10_ms(void *self)
{
    (void)self;
    char polls[16] = "";
    for (int i = 0; i < 8; i++) {
        midp_thread_sleep(10);
        const int states = midp_game_canvas_get_key_states(game_canvas);
        polls[i] = (char)(states == MIDP_GAME_CANVAS_FIRE_PRESSED ? 'F' : states ? '?' : '-');
    }
    note("%s", polls);
}

static void key_states_hold_and_latch(void **state)
{
    (void)state;
    run_probe((probe){.thread = poll_every_10_ms,
                      .run.script = "1 press FIRE\n35 release FIRE\n42 press 5\n43 release 5"});
    assert_string_equal(trace_lines("* "), "80 * FFF-F---\n");
}

static void a_key_held_through_a_pause_counts_only_when_pressed_again(void **state)
{
    (void)state;
    run_probe((probe){.thread = poll_every_10_ms,
                      .run.script = "1 press FIRE\n15 pause\n25 resume\n45 release FIRE\n"
                                    "65 press FIRE"});
    assert_string_equal(trace_lines("* "), "80 * F-----FF\n");
}

static void only_game_keys_are_suppressed(void **state)
{
    (void)state;
    run_probe((probe){.suppresses_keys = true, .run.script = "0 tap UP\n0 tap 5\n0 tap STAR"});
    assert_string_equal(trace_lines("key"), "0 keyPressed 42\n50 keyReleased 42\n");
}

static void every_action_has_a_key(void **state)
{
    (void)state;
    canvas = midp_canvas_new(NULL, NULL);
    static const int actions[] = {1, 2, 5, 6, 8, 9, 10, 11, 12};
    for (int i = 0; i < CB_COUNT(actions); i++)
        assert_int_equal(
            midp_canvas_get_game_action(canvas, midp_canvas_get_key_code(canvas, actions[i])),
            actions[i]);
    assert_int_equal(midp_canvas_get_key_code(canvas, MIDP_ACTION_UP), -1);
    assert_string_equal(midp_canvas_get_key_name(canvas, MIDP_CANVAS_KEY_POUND), "#");
    assert_accepted(midp_canvas_get_game_action(canvas, -6));
    assert_refused(midp_canvas_get_game_action(canvas, 0), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_canvas_get_key_code(canvas, 3), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_null(midp_as_game_canvas(canvas));
}

static void a_drag_stays_on_the_canvas(void **state)
{
    (void)state;
    run_probe((probe){.run.script =
                          "1 pointer drag 1 1\n2 pointer down 5 6\n3 pointer drag 999 -9\n"
                          "4 pointer up 7 215\n5 pointer up 1 1"});
    assert_string_equal(trace_lines("pointer"), "2 pointerPressed 5 6\n3 pointerDragged 175 0\n"
                                                "4 pointerReleased 7 207\n");
}

static void buzz(void *self)
{
    (void)self;
    note("%d", midp_display_vibrate(200));
    midp_thread_sleep(20);
    note("%d", midp_display_flash_backlight(200));
}

static void effects_are_traced_unless_paused(void **state)
{
    (void)state;
    run_probe((probe){.thread = buzz, .run.script = "10 pause"});
    assert_string_equal(trace_lines("* "), "0 * 1\n20 * 0\n");
    assert_string_equal(trace_lines("200"), "0 vibrate 200\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(a_held_key_is_pressed_once_and_then_repeats),
        RUNTIME_TEST(a_key_left_down_does_not_keep_a_run_alive),
        RUNTIME_TEST(key_states_hold_and_latch),
        RUNTIME_TEST(a_key_held_through_a_pause_counts_only_when_pressed_again),
        RUNTIME_TEST(only_game_keys_are_suppressed),
        RUNTIME_TEST(every_action_has_a_key),
        RUNTIME_TEST(a_drag_stays_on_the_canvas),
        RUNTIME_TEST(effects_are_traced_unless_paused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
