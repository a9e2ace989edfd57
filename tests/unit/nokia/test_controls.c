/* FullCanvas and DeviceControl. */
#include <midp/midp.h>

#include "api/lcdui/display/effects.h"
#include "core/observer.h"
#include "run_midlet.h"
#include "support.h"

static void ignore_command(void *self, midp_command *command, midp_displayable *screen)
{
    (void)self;
    (void)command;
    (void)screen;
}

static void a_full_canvas_keeps_the_screen_and_refuses_commands(void **state)
{
    (void)state;
    cb_device device = cb_device_generic(128, 96);
    device.full_height = 128;
    cb_device_use(&device);
    midp_full_canvas *canvas = midp_full_canvas_new(NULL, NULL);
    midp_full_canvas_set_full_screen_mode(canvas, false);
    assert_int_equal(midp_full_canvas_get_height(canvas), 128);
    midp_command *exit = midp_command_new("Exit", MIDP_COMMAND_EXIT, 1);
    assert_refused(midp_full_canvas_add_command(canvas, exit), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_full_canvas_set_command_listener(canvas, ignore_command, NULL),
                   MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_ptr_equal(midp_as_full_canvas(canvas), canvas);
    assert_ptr_equal(midp_as_canvas(canvas), canvas);
    assert_null(midp_as_full_canvas(midp_canvas_new(NULL, NULL)));
}

static void note_effects(const cb_sight *sight)
{
    (void)sight;
    const cb_effects effects = cb_effects_now();
    note("%d %d %d", effects.vibration, effects.dimming, effects.is_flashing);
}

static midp_status use_the_controls(void *self)
{
    (void)self;
    note_effects(NULL);
    cb_observe(note_effects, CB_SIGHT(CB_SAW_EFFECTS));
    midp_device_control_set_lights(0, 30);
    midp_device_control_start_vibra(80, INT64_MAX);
    midp_device_control_stop_vibra();
    midp_device_control_start_vibra(50, 100);
    midp_device_control_flash_lights(200);
    return MIDP_OK;
}

static void the_motor_and_the_light_run_on_the_game_clock(void **state)
{
    (void)state;
    assert_int_equal(run_midlet((test_run){.callbacks.start_app = use_the_controls, .time = 300}),
                     0);
    assert_string_equal(trace_lines("* "),
                        "0 * 0 0 0\n0 * 0 70 0\n0 * 80 70 0\n0 * 0 70 0\n"
                        "0 * 50 70 0\n0 * 50 70 1\n100 * 0 70 1\n200 * 0 70 0\n");
}

static void controls_refuse_values_out_of_range(void **state)
{
    (void)state;
    assert_refused(midp_device_control_set_lights(1, 50), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_device_control_set_lights(0, 101), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_device_control_flash_lights(-1), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_device_control_start_vibra(-1, 10), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_device_control_start_vibra(10, -1), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    /* How games ask whether there is a motor. */
    assert_int_equal(midp_device_control_start_vibra(0, 0), MIDP_OK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(a_full_canvas_keeps_the_screen_and_refuses_commands),
        RUNTIME_TEST(the_motor_and_the_light_run_on_the_game_clock),
        RUNTIME_TEST(controls_refuse_values_out_of_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
