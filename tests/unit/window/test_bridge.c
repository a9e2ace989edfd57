#include "support.h"

#include "core/clock.h"
#include "frontends/real_time.h"
#include "frontends/sdl/bridge.h"
#include "frontends/sdl/pace.h"

/* So slow that game time stands still for the length of a test. */
#define STANDSTILL 1e-9

static cb_frontend frontend;
static int alerts;

static void count_alert(void)
{
    alerts++;
}

static int open_bridge(void **state)
{
    (void)state;
    alerts = 0;
    frontend = cb_bridge_frontend();
    return !cb_bridge_open(STANDSTILL, count_alert);
}

static int close_bridge(void **state)
{
    (void)state;
    cb_bridge_close();
    return 0;
}

static void a_small_lag_is_made_up_and_a_large_one_slips(void **state)
{
    (void)state;
    cb_pace pace = {.real_origin = 1000, .speed = 2};
    cb_pace_forgive_lag(&pace, 1050 + CB_MOST_LAG_MS, 100);
    assert_int_equal(cb_pace_real_time(&pace, 1000000), 501000);
    cb_pace_forgive_lag(&pace, 9000, 100);
    assert_int_equal(cb_pace_real_time(&pace, 120), 9010);
    cb_pace_set_speed(&pace, 9010, 0.5);
    assert_int_equal(cb_pace_real_time(&pace, 130), 9030);
}

static void input_gets_the_first_millisecond_not_yet_begun(void **state)
{
    (void)state;
    const cb_pace pace = {.real_origin = 1000, .speed = 1};
    assert_int_equal(cb_pace_stamp(&pace, 1007.0, 0), 8);
    assert_int_equal(cb_pace_stamp(&pace, 1007.9, 0), 8);
    assert_int_equal(cb_pace_stamp(&pace, 1007.9, 8), 9);
    assert_int_equal(cb_pace_stamp(&pace, 900, 0), 1);
}

static void waiting_never_ends_early(void **state)
{
    (void)state;
    cb_input input;
    cb_bridge_set_speed(2);
    const double start = cb_real_time();
    frontend.set_time(500);
    assert_true(frontend.wait(500, 560, &input));
    assert_true(cb_real_time() - start >= 30);
}

static void a_late_game_does_its_steps_before_newer_input(void **state)
{
    (void)state;
    cb_input input;
    frontend.set_time(50);
    cb_bridge_send((cb_input){.kind = CB_INPUT_PRESS});
    assert_true(frontend.wait(20, 50, &input));
    assert_false(frontend.wait(50, 60, &input));
    assert_int_equal(input.time, 51);
}

static void a_flood_loses_no_release_and_no_quit(void **state)
{
    (void)state;
    for (int i = 0; i < 5000; i++)
        cb_bridge_send((cb_input){.kind = CB_INPUT_POINTER_DRAG, .x = i});
    for (int i = 0; i < 5000; i++)
        cb_bridge_send((cb_input){.kind = CB_INPUT_PRESS});
    cb_bridge_send((cb_input){.kind = CB_INPUT_RELEASE});
    cb_bridge_quit();

    cb_input input;
    assert_false(frontend.wait(0, CB_NEVER, &input));
    assert_int_equal(input.x, 4999);
    do {
        const int64_t now = input.time;
        assert_false(frontend.wait(now, CB_NEVER, &input));
        assert_int_equal(input.time, now + 1);
    } while (input.kind == CB_INPUT_PRESS);
    assert_int_equal(input.kind, CB_INPUT_RELEASE);
    assert_false(frontend.wait(input.time, CB_NEVER, &input));
    assert_int_equal(input.kind, CB_INPUT_QUIT);
}

static void a_slow_window_gets_the_last_picture_and_all_its_changes(void **state)
{
    (void)state;
    uint32_t pixels[8][8] = {{0}};
    const cb_surface picture = {*pixels, 6, 8, 8};
    cb_news news;
    frontend.show_picture(&picture, 0);
    cb_bridge_take_news(&news);
    frontend.show_picture(&picture, 0);
    assert_int_equal(alerts, 1);

    for (int i = 1; i <= 4; i++) {
        pixels[i + 1][i] = 7;
        frontend.show_picture(&picture, i);
    }
    assert_int_equal(alerts, 2);
    assert_int_equal(*cb_pixel_at(&news.picture, 1, 2), 0);
    cb_bridge_take_news(&news);
    assert_memory_equal(&news.changed, (&(cb_rect){1, 2, 5, 6}), sizeof(cb_rect));
    assert_int_equal(*cb_pixel_at(&news.picture, 4, 5), 7);
}

#define BRIDGE_TEST(test) cmocka_unit_test_setup_teardown(test, open_bridge, close_bridge)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_lag_is_made_up_and_a_large_one_slips),
        cmocka_unit_test(input_gets_the_first_millisecond_not_yet_begun),
        BRIDGE_TEST(waiting_never_ends_early),
        BRIDGE_TEST(a_late_game_does_its_steps_before_newer_input),
        BRIDGE_TEST(a_flood_loses_no_release_and_no_quit),
        BRIDGE_TEST(a_slow_window_gets_the_last_picture_and_all_its_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
