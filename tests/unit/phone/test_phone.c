/* The host's interface, used as a host would. */
#include "support.h"

#include <candybar/phone.h>
#include <midp/midp.h>
#include <string.h>

static struct {
    midp_canvas *canvas;
    int steps, byte_read;
    int64_t key_time;
    bool is_destroyed;
} game;

static void key_pressed(void *self, int key_code)
{
    (void)self, (void)key_code;
    game.key_time = cb_phone_look().now;
}

static void paint(void *self, midp_graphics *g)
{
    (void)self;
    midp_graphics_set_color(g, game.steps);
    midp_graphics_fill_rect(g, 0, 0, 10, 10);
}

static void run(void *self)
{
    (void)self;
    for (;; midp_thread_sleep(100)) {
        game.steps++;
        midp_canvas_repaint(game.canvas);
    }
}

static midp_status construct(void *self)
{
    midp_input_stream *stream = midp_class_get_resource_as_stream("levels/../one.bin");
    game.byte_read = stream ? midp_input_stream_read(stream) : -1;
    game.canvas =
        midp_canvas_new(&(midp_canvas_callbacks){.paint = paint, .key_pressed = key_pressed}, self);
    midp_thread_start(run, self);
    return midp_display_set_current(game.canvas);
}

static midp_status destroy_app(void *self, bool unconditional)
{
    (void)self;
    game.is_destroyed = unconditional;
    return MIDP_OK;
}

static void open_phone(const cb_resource *resources)
{
    static const midp_midlet_definition midlet = {
        MIDP_ABI_VERSION, 1, {.construct = construct, .destroy_app = destroy_app}};
    cb_problem problem;
    memset(&game, 0, sizeof game);
    assert_true(cb_phone_open(&(cb_phone_setup){&midlet, .resources = resources}, &problem));
}

static int count_pictures_until(int64_t time)
{
    int count = 0;
    for (cb_phone_news news; (news = cb_phone_run_until(time)) != CB_PHONE_ARRIVED; count++)
        assert_int_equal(news, CB_PHONE_PICTURE);
    return count;
}

static void it_runs_as_far_as_it_is_asked_and_no_further(void **state)
{
    (void)state;
    open_phone(NULL);
    assert_null(game.canvas);
    assert_int_equal(count_pictures_until(299), 3);
    assert_int_equal(cb_phone_look().now, 299);
    assert_int_equal(cb_phone_look().next_time, 300);
    assert_int_equal(count_pictures_until(100), 0);
    assert_int_equal(count_pictures_until(300), 1);
    assert_int_equal(cb_phone_picture()->pixels[0], 0xff000004);
    cb_phone_want_pictures_from(600);
    assert_int_equal(count_pictures_until(700), 2);
    assert_int_equal(cb_phone_close(), 0);
    assert_false(game.is_destroyed);
}

static void input_waits_for_its_time_and_never_goes_back(void **state)
{
    (void)state;
    open_phone(NULL);
    cb_phone_give(&(cb_input){150, CB_INPUT_PRESS, .key = CB_KEY_UP});
    count_pictures_until(200);
    assert_int_equal(game.key_time, 150);
    cb_phone_give(&(cb_input){5, CB_INPUT_PRESS, .key = (cb_key)-1});
    cb_phone_give(&(cb_input){5, CB_INPUT_PRESS, .key = CB_KEY_DOWN});
    count_pictures_until(210);
    assert_int_equal(game.key_time, 200);

    cb_phone_give(&(cb_input){250, .kind = CB_INPUT_QUIT});
    cb_phone_give(&(cb_input){900, .kind = CB_INPUT_QUIT});
    assert_int_equal(cb_phone_run_until(CB_NEVER), CB_PHONE_QUITTING);
    assert_int_equal(cb_phone_run_until(CB_NEVER), CB_PHONE_ENDED);
    assert_int_equal(cb_phone_run_until(CB_NEVER), CB_PHONE_ENDED);
    assert_int_equal(cb_phone_look().now, 250);
    assert_true(game.is_destroyed);
    assert_int_equal(cb_phone_close(), 0);
}

static void resources_can_be_built_in(void **state)
{
    (void)state;
    open_phone((const cb_resource[]){{"/zero.bin", "0", 1}, {"/one.bin", "1", 1}, {0}});
    count_pictures_until(0);
    assert_int_equal(game.byte_read, '1');
    cb_phone_close();
    open_phone(NULL);
    count_pictures_until(0);
    assert_int_equal(game.byte_read, -1);
    cb_phone_close();
}

static void a_setup_that_cannot_be_used_is_refused(void **state)
{
    static const midp_midlet_definition midlet = {.abi_version = MIDP_ABI_VERSION};
    static const cb_device devices[] = {
        {.width = 128},
        {.width = 128, .height = 128},
        {.width = -1, .height = 96, .full_height = 96},
        {.width = 128, .height = 128, .full_height = CB_SCREEN_MAX + 1},
    };
    (void)state;
    cb_problem problem;
    assert_false(cb_phone_open(&(cb_phone_setup){0}, &problem));
    assert_string_equal(problem.text, "the setup has no midlet");
    for (size_t i = 0; i < sizeof devices / sizeof *devices; i++) {
        assert_false(cb_phone_open(&(cb_phone_setup){&midlet, .device = devices[i]}, &problem));
        assert_non_null(strstr(problem.text, "from 16 to 2048"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_runs_as_far_as_it_is_asked_and_no_further),
        cmocka_unit_test(input_waits_for_its_time_and_never_goes_back),
        cmocka_unit_test(resources_can_be_built_in),
        cmocka_unit_test(a_setup_that_cannot_be_used_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
