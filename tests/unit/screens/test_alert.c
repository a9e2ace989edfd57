#include <midp/lcdui.h>

#include "run_midlet.h"
#include "support.h"

static void two_commands_or_long_text_make_it_modal(void **state)
{
    (void)state;
    midp_alert *alert = midp_alert_new(NULL);
    midp_command *no = midp_command_new("No", MIDP_COMMAND_CANCEL, 1);
    assert_int_equal(midp_alert_get_timeout(alert), midp_alert_get_default_timeout(alert));
    assert_refused(midp_alert_set_timeout(alert, 0), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    midp_alert_set_timeout(alert, 500);
    midp_alert_add_command(alert, midp_command_new("Yes", MIDP_COMMAND_OK, 1));
    midp_alert_add_command(alert, MIDP_ALERT_DISMISS_COMMAND);
    assert_int_equal(midp_alert_get_timeout(alert), 500);
    midp_alert_add_command(alert, no);
    assert_int_equal(midp_alert_get_timeout(alert), MIDP_ALERT_FOREVER);
    midp_alert_remove_command(alert, no);
    assert_int_equal(midp_alert_get_timeout(alert), 500);
    midp_alert_set_string(alert, "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n13\n14\n15");
    assert_int_equal(midp_alert_get_timeout(alert), MIDP_ALERT_FOREVER);
}

static void an_indicator_is_bare_and_stays_so(void **state)
{
    (void)state;
    midp_alert *alert = midp_alert_new(NULL);
    midp_gauge *gauge = midp_gauge_new("label", false, 10, 0);
    assert_refused(midp_alert_set_indicator(alert, gauge), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_alert_set_indicator(alert, midp_gauge_new(NULL, true, 10, 0)),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    midp_gauge_set_label(gauge, NULL);
    assert_int_equal(midp_alert_set_indicator(alert, gauge), MIDP_OK);
    assert_ptr_equal(midp_alert_get_indicator(alert), gauge);
    assert_refused(midp_gauge_set_label(gauge, "x"), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_gauge_set_preferred_size(gauge, 5, 5), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_form_append(midp_form_new(NULL), gauge), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_display_set_current_item(gauge), MIDP_ILLEGAL_STATE_EXCEPTION);
    midp_alert_set_indicator(alert, NULL);
    assert_int_equal(midp_gauge_set_label(gauge, "x"), MIDP_OK);

    assert_refused(midp_display_set_current_alert(alert, alert), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_display_set_current_alert(alert, NULL), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_alert_set_type(alert, 6), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_alert_type_play_sound(MIDP_ALERT_TYPE_NONE),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
}

/* The trace has showNotify when the Alert gives way to the Canvas. */
static midp_alert *show_alert_over_canvas(void)
{
    midp_alert *alert = midp_alert_new_with_text(NULL, "Hello", NULL, MIDP_ALERT_TYPE_INFO);
    midp_display_set_current(midp_canvas_new(NULL, NULL));
    midp_display_set_current(alert);
    return alert;
}

static midp_status plain(void *self)
{
    (void)self;
    midp_release(show_alert_over_canvas());
    return MIDP_OK;
}

static void it_goes_back_when_its_time_is_up(void **state)
{
    (void)state;
    run_midlet((test_run){.callbacks = {.construct = plain}});
    assert_string_equal(trace_lines("showNotify"), "2000 showNotify\n");
    run_midlet((test_run){.callbacks = {.construct = plain}, .script = "300 tap FIRE\n"});
    assert_string_equal(trace_lines("showNotify"), "300 showNotify\n");
    run_midlet(
        (test_run){.callbacks = {.construct = plain}, .script = "1000 pause\n5000 resume\n"});
    assert_string_equal(trace_lines("showNotify"), "7000 showNotify\n");
}

static midp_status one_over_another(void *self)
{
    (void)self;
    midp_alert_set_timeout(show_alert_over_canvas(), 100);
    return midp_display_set_current(midp_alert_new("Second"));
}

static void a_second_alert_takes_over_the_way_back(void **state)
{
    (void)state;
    run_midlet((test_run){.callbacks = {.construct = one_over_another}});
    assert_string_equal(trace_lines("showNotify"), "2000 showNotify\n");
}

static void note_command(void *self, midp_command *command, midp_displayable *screen)
{
    (void)self;
    const bool is_dismiss = command == MIDP_ALERT_DISMISS_COMMAND;
    note("%s", is_dismiss ? "DISMISS" : midp_command_get_label(command));
    if (is_dismiss) {
        midp_displayable_add_command(screen, midp_command_new("Again", MIDP_COMMAND_OK, 1));
        midp_display_set_current(screen);
    }
}

static midp_status with_listener(void *self)
{
    return midp_alert_set_command_listener(show_alert_over_canvas(), note_command, self);
}

static void a_listener_hears_the_timeout_and_decides(void **state)
{
    (void)state;
    run_midlet((test_run){.callbacks = {.construct = with_listener}});
    assert_string_equal(trace_lines("* "), "2000 * DISMISS\n4000 * Again\n");
    assert_int_equal(trace_count("showNotify"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(two_commands_or_long_text_make_it_modal),
        RUNTIME_TEST(an_indicator_is_bare_and_stays_so),
        RUNTIME_TEST(it_goes_back_when_its_time_is_up),
        RUNTIME_TEST(a_second_alert_takes_over_the_way_back),
        RUNTIME_TEST(a_listener_hears_the_timeout_and_decides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
