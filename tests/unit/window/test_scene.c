#include "support.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "frontends/sdl/scene.h"

static cb_rect room_of(cb_size size)
{
    return (cb_rect){0, 0, size.width, size.height};
}

static bool is_within(cb_rect part, cb_rect whole)
{
    return part.left >= whole.left && part.top >= whole.top && part.right <= whole.right &&
           part.bottom <= whole.bottom;
}

static void the_first_window_fits_common_desktops(void **state)
{
    (void)state;
    static const struct {
        cb_size desktop, picture;
        int scale;
    } cases[] = {
        {{1366, 700}, {96, 78}, 3},    {{1366, 700}, {176, 225}, 2},  {{1366, 700}, {240, 340}, 1},
        {{1920, 1012}, {128, 142}, 3}, {{1920, 1012}, {176, 225}, 2}, {{1920, 1012}, {240, 340}, 2},
        {{3840, 2092}, {176, 225}, 4},
    };
    for (int i = 0; i < CB_COUNT(cases); i++) {
        const cb_layout_wish wish = {cases[i].picture, true, 0};
        const cb_rect room = room_of(cb_layout_window_size(cases[i].desktop, wish));
        assert_true(is_within(room, room_of(cases[i].desktop)));
        assert_true(cb_layout_fit(room, wish).has_body);
        assert_int_equal(cb_layout_fit(room, wish).scale, cases[i].scale);
    }
}

static cb_size random_size(uint64_t *seed, int least, int most)
{
    const int width = test_random_between(seed, least, most);
    return (cb_size){width, test_random_between(seed, least, most)};
}

static void assert_keys_take_clicks(const cb_layout *layout)
{
    const cb_rect body = cb_area_pixels(layout->body, 0);
    assert_true(is_within(body, layout->room));
    assert_true(is_within(layout->screen, cb_area_pixels(layout->glass, 0)));
    for (int action = 0; action <= CB_ACTION_HELP; action++) {
        assert_true(is_within(cb_area_pixels(layout->keys[action], 0), body));
        assert_true(layout->keys[action].y > layout->screen.bottom);
        assert_int_equal(cb_layout_key_at(layout, cb_area_centre(layout->keys[action])), action);
    }
}

static void any_picture_fits_any_window(void **state)
{
    (void)state;
    uint64_t seed = 2;
    for (int i = 0; i < 20000; i++) {
        const cb_size picture = random_size(&seed, 16, i % 4 ? 340 : 2048);
        const cb_layout_wish wish = {picture, i % 5, i % 7};
        const cb_layout layout = cb_layout_fit(room_of(random_size(&seed, 1, 2500)), wish);
        const cb_rect screen = layout.screen;
        assert_true(is_within(screen, layout.room) && !cb_rect_is_empty(screen));
        if (layout.has_body)
            assert_keys_take_clicks(&layout);
        if (layout.scale) {
            int x, y;
            assert_int_equal(screen.bottom - screen.top, picture.height * layout.scale);
            assert_true(cb_layout_pixel_at(&layout, (cb_brush_point){screen.right - 1, screen.top},
                                           &x, &y));
            assert_true(x == picture.width - 1 && y == 0);
            assert_false(
                cb_layout_pixel_at(&layout, (cb_brush_point){screen.right, screen.top}, &x, &y));
        }
        if (wish.scale) {
            const cb_size window = cb_layout_window_size((cb_size){1366, 700}, wish);
            assert_int_equal(cb_layout_fit(room_of(window), wish).scale, wish.scale);
        }
    }
}

static cb_surface new_surface(cb_size size)
{
    return (cb_surface){calloc((size_t)size.width * size.height, sizeof(uint32_t)), size.width,
                        size.height, size.width};
}

/* Returns the part of the picture that has changed. */
static cb_rect change_something(cb_scene *scene, uint64_t *seed)
{
    const int x = test_random_between(seed, 0, scene->picture.width - 1);
    const int y = test_random_between(seed, 0, scene->picture.height - 1);
    switch (test_random_between(seed, 0, 15)) {
    case 0:
        scene->is_paused = !scene->is_paused;
        break;
    case 1:
        scene->shake = test_random_between(seed, -1, 1);
        break;
    case 2:
        scene->dimming = test_random_between(seed, 0, 100);
        break;
    case 3:
        scene->help_page = scene->help_page ? 0 : cb_help_page_count(scene);
        break;
    case 4:
        memset(scene->toast, 0, sizeof scene->toast);
        memset(scene->toast, x % 2 ? 'W' : 0xe2, test_random(seed) % sizeof scene->toast);
        break;
    case 5:
        scene->is_muted = scene->is_recording = !scene->is_muted;
        break;
    case 6:
    case 7:
    case 8:
        *cb_pixel_at(&scene->picture, x, y) = test_random(seed) | 0xff000000u;
        return (cb_rect){x, y, x + 1, y + 1};
    default:
        scene->is_lit[test_random_between(seed, 0, CB_ACTION_HELP)] ^= true;
    }
    return (cb_rect){0};
}

static void drawing_the_changes_equals_drawing_everything(void **state)
{
    (void)state;
    static const cb_size windows[] = {{300, 520}, {498, 700}, {176, 225}, {90, 70}, {1, 1}};
    uint64_t seed = 3;
    cb_bindings bindings;
    cb_bindings_use_defaults(&bindings);
    for (int i = 0; i < CB_COUNT(windows); i++) {
        const cb_rect room = room_of(windows[i]);
        const cb_layout_wish wish = {{176, 225}, true, 0};
        const cb_surface patched = new_surface(windows[i]), whole = new_surface(windows[i]);
        cb_scene scene = {.layout = cb_layout_fit(room, wish),
                          .bindings = &bindings,
                          .picture = new_surface(wish.picture),
                          .speed = 1};
        cb_scene_draw(&scene, &(cb_brush){patched, room});
        for (int step = 0; step < 50; step++) {
            const cb_scene old = scene;
            const cb_rect changes = cb_scene_changes(&old, &scene, change_something(&scene, &seed));
            const cb_rect clip =
                cb_rect_cut(room, changes.left, changes.top, changes.right - changes.left,
                            changes.bottom - changes.top);
            cb_scene_draw(&scene, &(cb_brush){patched, clip});
            cb_scene_draw(&scene, &(cb_brush){whole, room});
            assert_int_equal(memcmp(patched.pixels, whole.pixels,
                                    (size_t)room.right * room.bottom * sizeof(uint32_t)),
                             0);
        }
        free(scene.picture.pixels);
        free(patched.pixels);
        free(whole.pixels);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_window_fits_common_desktops),
        cmocka_unit_test(any_picture_fits_any_window),
        cmocka_unit_test(drawing_the_changes_equals_drawing_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
