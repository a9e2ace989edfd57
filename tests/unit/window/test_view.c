/* The window's size and scale, on SDL's dummy desktop of 1024x768. */
#include "support.h"

#include <SDL.h>
#include <stdlib.h>

#include "frontends/sdl/pane.h"
#include "frontends/sdl/view.h"

enum { COLOUR = 0x123456 };

static cb_bindings bindings;
static cb_scene scene;

static int open_pane(void **state)
{
    (void)state;
    cb_problem problem;
    scene = (cb_scene){.bindings = &bindings, .speed = 1};
    return !cb_pane_open(&problem);
}

static int close_pane(void **state)
{
    (void)state;
    cb_pane_close();
    return 0;
}

static void show(int width, int height)
{
    static uint32_t row[CB_SCREEN_MAX];
    for (int x = 0; x < width; x++)
        row[x] = COLOUR;
    scene.picture = (cb_surface){row, width, height, .stride = 0};
    cb_view_note_picture(cb_surface_rect(&scene.picture));
}

/* Returns the window's size. */
static cb_size assert_drawn_at(int scale)
{
    static double now;
    cb_surface pixels;
    cb_view_refresh(now += 1000);
    assert_int_equal(scene.layout.scale, scale);
    assert_true(cb_pane_pixels(&pixels));
    const cb_rect screen = scene.layout.screen;
    assert_int_equal(*cb_pixel_at(&pixels, screen.left, screen.top), COLOUR);
    assert_int_equal(*cb_pixel_at(&pixels, screen.right - 1, screen.bottom - 1), COLOUR);
    return (cb_size){pixels.width, pixels.height};
}

static void the_window_follows_the_picture(void **state)
{
    (void)state;
    cb_view_start(&scene, (cb_layout_wish){{176, 225}, true, 0}, false);
    show(176, 225);
    const cb_size first = assert_drawn_at(2);
    show(96, 78);
    assert_drawn_at(3);
    show(2048, 2048);
    assert_in_range(assert_drawn_at(0).height, 600, 768);
    show(176, 225);
    assert_int_equal(assert_drawn_at(2).width, first.width);
}

static void a_window_that_the_user_sized_stays(void **state)
{
    (void)state;
    cb_view_start(&scene, (cb_layout_wish){{176, 225}, false, 1}, true);
    show(176, 225);
    assert_drawn_at(1);
    SDL_SetWindowSize(SDL_GetWindowFromID(1), 800, 700);
    assert_drawn_at(3);
    show(96, 78);
    assert_int_equal(assert_drawn_at(8).width, 800);
}

static void only_a_firm_scale_outgrows_the_desktop(void **state)
{
    (void)state;
    for (int is_firm = 0; is_firm <= 1; is_firm++) {
        cb_view_start(&scene, (cb_layout_wish){{176, 225}, true, 5}, is_firm);
        show(176, 225);
        assert_drawn_at(is_firm ? 5 : 2);
    }
}

static void zoom_stops_at_both_ends(void **state)
{
    (void)state;
    cb_view_start(&scene, (cb_layout_wish){{176, 225}, true, 0}, false);
    show(176, 225);
    assert_int_equal(cb_view_zoom(1), 0);
    assert_int_equal(cb_view_zoom(-1), 1);
    assert_int_equal(cb_view_zoom(-1), 0);
    cb_view_show_body(false);
    assert_int_equal(assert_drawn_at(1).width, 176);
}

#define PANE_TEST(test) cmocka_unit_test_setup_teardown(test, open_pane, close_pane)

int main(void)
{
    setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        PANE_TEST(the_window_follows_the_picture),
        PANE_TEST(a_window_that_the_user_sized_stays),
        PANE_TEST(only_a_firm_scale_outgrows_the_desktop),
        PANE_TEST(zoom_stops_at_both_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
