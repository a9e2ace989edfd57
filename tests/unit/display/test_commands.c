#include "probe.h"

static void add(const char *label, int type, int priority)
{
    midp_command *command = midp_command_new(label, type, priority);
    midp_canvas_add_command(canvas, command);
    midp_canvas_add_command(canvas, command);
    midp_release(command);
}

static const char *chosen(void (*set_up)(void), const char *script)
{
    run_probe((probe){.set_up = set_up, .run.script = script});
    return trace_lines("commandAction");
}

static void two_commands(void)
{
    add("Quit", MIDP_COMMAND_EXIT, 1);
    add("Go", MIDP_COMMAND_SCREEN, 2);
}

static void two_of_a_kind(void)
{
    add("Second", MIDP_COMMAND_SCREEN, 2);
    add("First", MIDP_COMMAND_SCREEN, 1);
}

static void two_commands_take_a_soft_key_each(void **state)
{
    (void)state;
    const char *both = "0 tap SOFT1\n1 tap SOFT2";
    assert_string_equal(chosen(two_commands, both), "0 commandAction Go\n1 commandAction Quit\n");
    assert_int_equal(trace_count("key"), 0);
    assert_string_equal(chosen(two_of_a_kind, both),
                        "0 commandAction First\n1 commandAction Second\n");
    assert_string_equal(chosen(two_commands, "0 pointer down 5 215\n1 pointer down 170 215"),
                        "0 commandAction Go\n1 commandAction Quit\n");
}

static void many_commands(void)
{
    add("Exit", MIDP_COMMAND_EXIT, 2);
    add("Help", MIDP_COMMAND_HELP, 1);
    add("Back", MIDP_COMMAND_BACK, 1);
    two_of_a_kind();
}

static void the_rest_go_into_a_menu_by_type_and_priority(void **state)
{
    (void)state;
    assert_string_equal(chosen(many_commands, "0 tap SOFT2\n"
                                              "100 tap SOFT1\n110 tap FIRE\n"
                                              "200 tap SOFT1\n210 tap DOWN\n260 tap SOFT1\n"
                                              "400 tap SOFT1\n410 tap UP\n420 tap 2\n430 tap 5\n"
                                              "500 tap SOFT1\n510 tap SOFT2\n"
                                              "600 tap SOFT1\n610 pointer down 20 198\n"
                                              "700 command help\n800 command Nothing"),
                        "0 commandAction Back\n110 commandAction First\n260 commandAction Second\n"
                        "430 commandAction Help\n610 commandAction Exit\n700 commandAction Help\n");
    assert_int_equal(trace_count("key"), 0);
}

static void full_screen_without_listener(void)
{
    two_commands();
    midp_canvas_set_full_screen_mode(canvas, true);
}

static void a_soft_key_with_no_command_is_a_key(void **state)
{
    (void)state;
    assert_string_equal(chosen(full_screen_without_listener, "0 tap SOFT1"), "");
    assert_string_equal(trace_lines("key"), "0 keyPressed -6\n50 keyReleased -6\n");
    chosen(NULL, "0 press SOFT2");
    assert_string_equal(trace_lines("key"), "0 keyPressed -7\n");
}

static void remove_itself(void *self, midp_command *command, midp_displayable *screen)
{
    (void)self;
    midp_displayable_remove_command(screen, command);
    note("%s", midp_command_get_label(command));
}

static void vanishing_commands(void)
{
    two_of_a_kind();
    midp_canvas_set_command_listener(canvas, remove_itself, NULL);
}

static void a_listener_may_remove_its_command(void **state)
{
    (void)state;
    chosen(vanishing_commands, "100 tap SOFT1\n200 tap SOFT1");
    assert_string_equal(trace_lines("* "), "100 * First\n200 * Second\n");
    assert_string_equal(trace_lines("frame"), "0 frame\n100 frame\n200 frame\n");
    assert_int_equal(trace_count("paint"), 1);
}

static void a_bad_command_is_refused(void **state)
{
    (void)state;
    assert_refused(midp_command_new(NULL, MIDP_COMMAND_OK, 1), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_command_new("x", 9, 1), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    canvas = midp_canvas_new(NULL, NULL);
    assert_refused(midp_canvas_add_command(canvas, NULL), MIDP_NULL_POINTER_EXCEPTION);
    assert_accepted(midp_canvas_remove_command(canvas, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(two_commands_take_a_soft_key_each),
        RUNTIME_TEST(the_rest_go_into_a_menu_by_type_and_priority),
        RUNTIME_TEST(a_soft_key_with_no_command_is_a_key),
        RUNTIME_TEST(a_listener_may_remove_its_command),
        RUNTIME_TEST(a_bad_command_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
