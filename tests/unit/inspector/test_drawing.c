/* The panel's buttons, the overlays, and a picture built up one call at a time. */
#include <midp/midp.h>
#include <stdlib.h>
#include <string.h>

#include "core/object.h"
#include "desktop/inspector/activity.h"
#include "desktop/inspector/census.h"
#include "desktop/inspector/drawing.h"
#include "desktop/inspector/overlay.h"
#include "desktop/inspector/panel.h"
#include "fake_window.h"
#include "formats/surface_copy.h"
#include "support.h"

enum { RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, CURRENT_CALL = 0xff3df0, HIT = 0xff4d4d };

/* Places on the panel at its first size. */
enum {
    OVERLAYS_Y = 785,
    CALLS_Y = 718,
    NEXT_X = 600,
    LIFECYCLE_Y = 200,
    CALL_X = 80,
    DESTROY_X = 190
};

typedef enum { DIRECT, GAME_CANVAS, BACK_BUFFER } style;

static struct {
    style style;
    midp_canvas *canvas;
    midp_game_canvas *game_canvas;
    midp_image *buffer, *tile;
    midp_graphics *g;
    midp_actor *actor;
} game;

static void draw_scene(midp_graphics *g)
{
    midp_graphics_set_color(g, RED);
    midp_graphics_fill_rect(g, 0, 0, 500, 500);
    midp_graphics_set_color(g, GREEN);
    midp_graphics_fill_rect(g, 10, 10, 20, 20);
    midp_graphics_set_clip(g, 40, 40, 30, 30);
    midp_graphics_draw_image(g, game.tile, 50, 50, 0);
    midp_graphics_set_clip(g, 0, 0, 500, 500);
    midp_graphics_translate(g, 5, 0);
    midp_actor_render(game.actor, g);
    midp_graphics_translate(g, -5, 0);
}

static void paint(void *self, midp_graphics *g)
{
    (void)self;
    if (game.style == DIRECT)
        draw_scene(g);
    else
        midp_graphics_draw_image(g, game.buffer, 0, 0, 0);
}

static void step(void *self)
{
    (void)self;
    midp_box_overlaps((midp_box){100, 10, 10, 10}, (midp_box){107, 17, 10, 10});
    if (game.style != DIRECT)
        draw_scene(game.g);
    if (game.style == GAME_CANVAS)
        midp_game_canvas_flush_graphics(game.game_canvas);
    else
        midp_canvas_repaint_region(game.canvas, 0, 0, 150, 150);
}

static midp_status construct(void *self)
{
    game.tile = midp_image_create_image_with_size(8, 8);
    midp_graphics *g = midp_image_get_graphics(game.tile);
    midp_graphics_set_color(g, BLUE);
    midp_graphics_fill_rect(g, 0, 0, 8, 8);
    game.actor = midp_actor_new(20, 100, 12, 12, NULL, NULL);
    midp_game_thread_start(50, step, self);
    if (game.style == GAME_CANVAS) {
        game.game_canvas = midp_game_canvas_new(false, NULL, self);
        game.g = midp_game_canvas_get_graphics(game.game_canvas);
        return midp_display_set_current(game.game_canvas);
    }
    game.buffer = midp_image_create_image_with_size(176, 208);
    game.g = midp_image_get_graphics(game.buffer);
    game.canvas = midp_canvas_new(&(midp_canvas_callbacks){.paint = paint}, self);
    midp_canvas_add_command(game.canvas, midp_command_new("Exit", MIDP_COMMAND_EXIT, 1));
    return midp_display_set_current(game.canvas);
}

static void play(style how, bool opens_inspector, const char *record_path)
{
    static const midp_midlet_definition definition = {
        MIDP_ABI_VERSION, 1, {.construct = construct}};
    game.style = how;
    play_sitting((fake_sitting){&definition, .record_path = record_path,
                                .opens_inspector = opens_inspector});
}

static uint32_t colour_at(const cb_surface *surface, int x, int y)
{
    return *cb_pixel_at(surface, x, y) & 0xffffff;
}

static struct {
    uint32_t square[8], tile[8], corner[8];
    const char *last_function;
    int count, call_count;
} built;

static void look_at_build(void)
{
    const cb_surface *screen = &seen.aids[CB_AID_OVERLAY];
    const cb_drawing *drawing = cb_drawing_last();
    built.square[built.count] = colour_at(screen, 20, 20);
    built.corner[built.count] = colour_at(screen, 10, 10);
    built.tile[built.count++] = colour_at(screen, 54, 54);
    built.call_count = drawing->call_count;
    built.last_function = drawing->calls[drawing->call_count - 1].function;
}

static void test_a_picture_is_built_up_however_it_was_drawn(void **state)
{
    static const char *const last[] = {
        "midp_graphics_draw_image", "midp_game_canvas_flush_graphics", "midp_graphics_draw_image"};
    (void)state;
    for (style how = DIRECT; how <= BACK_BUFFER; how++) {
        built.count = 0;
        user_uses(220, CB_TOOL_FREEZE);
        for (int i = 0; i < 3; i++) {
            user_clicks(NEXT_X, CALLS_Y);
            user_looks(look_at_build);
        }
        play(how, true, NULL);
        assert_int_equal(built.call_count, how == DIRECT ? 3 : 4);
        assert_string_equal(built.last_function, last[how]);
        assert_memory_equal(built.square, ((uint32_t[]){RED, GREEN, GREEN}), 3 * sizeof(uint32_t));
        assert_memory_equal(built.corner, ((uint32_t[]){RED, CURRENT_CALL, GREEN}),
                            3 * sizeof(uint32_t));
        assert_memory_equal(built.tile, ((uint32_t[]){RED, RED, BLUE}), 3 * sizeof(uint32_t));
        assert_int_equal(colour_at(&seen.picture, 20, 20), GREEN);
    }
}

static void test_each_overlay_outlines_its_own_and_spares_the_picture(void **state)
{
    static const int corners[CB_OVERLAY_COUNT][2] = {{57, 57}, {69, 69}, {149, 149}, {25, 100}};
    (void)state;
    for (int overlay = 0; overlay < CB_OVERLAY_COUNT; overlay++) {
        user_uses(220, CB_TOOL_FREEZE);
        user_clicks(80 + 160 * overlay, OVERLAYS_Y);
        user_looks(look_at_build);
        built.count = 0;
        play(DIRECT, true, NULL);
        const cb_surface *screen = &seen.aids[CB_AID_OVERLAY];
        const uint32_t colour = cb_overlay_colour((cb_overlay)overlay) & 0xffffff;
        for (int other = 0; other < CB_OVERLAY_COUNT; other++) {
            const int x = corners[other][0], y = corners[other][1];
            const bool is_clip_too = overlay == CB_OVERLAY_CLIPS && other == CB_OVERLAY_REPAINTS;
            assert_int_equal(colour_at(screen, x, y) == colour, other == overlay || is_clip_too);
            assert_int_not_equal(colour_at(&seen.picture, x, y), colour);
        }
        assert_int_equal(colour_at(screen, 105, 10) == HIT, overlay == CB_OVERLAY_BOXES);
    }
}

static void test_the_lifecycle_buttons_are_recorded_inputs(void **state)
{
    (void)state;
    char *path = strdup(test_write_file("run.txt", "", 0));
    user_clicks(CALL_X, LIFECYCLE_Y);
    user_clicks(CALL_X, LIFECYCLE_Y);
    user_clicks(DESTROY_X, LIFECYCLE_Y);
    play(DIRECT, true, path);
    assert_non_null(strstr(seen.trace, "\n5 pauseApp\n10 startApp\n"));
    assert_non_null(strstr(seen.trace, "\n15 destroyApp false\n"));

    cb_recording recording = {0};
    cb_problem problem;
    assert_true(cb_recording_load(&recording, path, false, &problem));
    const cb_input_kind kinds[] = {CB_INPUT_PAUSE, CB_INPUT_RESUME, CB_INPUT_DESTROY,
                                   CB_INPUT_QUIT};
    assert_int_equal(recording.script.count, CB_COUNT(kinds));
    for (int i = 0; i < CB_COUNT(kinds); i++)
        assert_int_equal(recording.script.events[i].kind, kinds[i]);
    cb_recording_free(&recording);
    free(path);
}

static cb_census census;
static size_t heap_used;
static midp_status last_error;

static void take_census(void)
{
    cb_census_take(&census);
    heap_used = cb_heap_used();
    last_error = midp_last_error();
}

static void test_it_takes_nothing_from_the_midlets_heap_at_any_size(void **state)
{
    static const int sizes[][2] = {{1, 1}, {90, 2000}, {2000, 90}, {864, 1080}, {-5, 1 << 30}};
    (void)state;
    size_t bytes[2];
    for (int is_open = 0; is_open <= 1; is_open++) {
        for (int i = 0; i < CB_COUNT(sizes); i++) {
            user_does(50, (cb_input){.kind = CB_INPUT_TOOL,
                                     .x = sizes[i][0],
                                     .y = sizes[i][1],
                                     .tool = CB_TOOL_RESIZE});
            user_clicks(-sizes[i][0], sizes[i][1]);
        }
        user_looks(take_census);
        play(BACK_BUFFER, is_open, NULL);
        assert_int_equal(seen.is_shown[CB_AID_PANEL], is_open);
        assert_int_equal(last_error, MIDP_OK);
        assert_string_equal(census.classes[0].name, "Image");
        assert_int_equal(census.classes[0].count, 2); /* the buffer and the tile */
        bytes[is_open] = heap_used;
    }
    assert_int_equal(bytes[0], bytes[1]);
}

static midp_status construct_empty_canvas(void *self)
{
    return midp_display_set_current(midp_canvas_new(&(midp_canvas_callbacks){0}, self));
}

static void play_empty_canvas(void)
{
    static const midp_midlet_definition definition = {
        MIDP_ABI_VERSION, 1, {.construct = construct_empty_canvas}};
    play_sitting((fake_sitting){&definition, .opens_inspector = true});
}

static void test_the_phones_screen_is_not_among_the_live_objects(void **state)
{
    (void)state;
    user_uses(100, CB_TOOL_FREEZE);
    user_looks(take_census);
    play_empty_canvas();
    assert_int_equal(seen.frame_count, 1);
    assert_int_equal(census.class_count, 1);
    assert_string_equal(census.classes[0].name, "Canvas");
    assert_int_equal(census.total.count, 1);
    assert_int_equal(census.total.bytes, census.classes[0].bytes);
}

static cb_episode first_key, second_key, third_key;

static void note_keys(void)
{
    first_key = *cb_activity_episode(CB_LANE_KEYS, 1);
    second_key = *cb_activity_episode(CB_LANE_MORE_KEYS, 0);
    third_key = *cb_activity_episode(CB_LANE_KEYS, 0);
}

static void test_keys_held_together_get_a_lane_each(void **state)
{
    (void)state;
    user_does(10, (cb_input){.kind = CB_INPUT_PRESS, .key = CB_KEY_UP});
    user_taps(10, CB_KEY_LEFT);
    user_does(100, (cb_input){.kind = CB_INPUT_RELEASE, .key = CB_KEY_UP});
    user_taps(10, CB_KEY_FIRE);
    user_uses(100, CB_TOOL_FREEZE);
    user_looks(note_keys);
    play_empty_canvas();
    assert_string_equal(first_key.label, "UP");
    assert_string_equal(second_key.label, "LEFT");
    assert_string_equal(third_key.label, "FIRE");
    assert_true(first_key.start < second_key.start && second_key.end < first_key.end);
}

static void test_a_notice_leaves_out_what_points_at_a_column(void **state)
{
    (void)state;
    cb_surface plain = {0}, pointed = {0};
    assert_true(cb_surface_resize(&plain, 648, 810) && cb_surface_resize(&pointed, 648, 810));
    cb_notice_draw(&plain, "Failed", "    3 | return x\nnext\n");
    cb_notice_draw(&pointed, "Failed",
                   "    3 | return x\n      |         ^\n      |         ;\n   ^~~\nnext\n");
    const size_t size = (size_t)plain.stride * 810 * sizeof *plain.pixels;
    assert_memory_equal(plain.pixels, pointed.pixels, size);
    cb_notice_draw(&pointed, "Failed", "    3 | return x\n    4 | }\nnext\n");
    assert_memory_not_equal(plain.pixels, pointed.pixels, size);
    free(plain.pixels);
    free(pointed.pixels);
}

static void test_closing_takes_the_panel_and_the_overlay_away(void **state)
{
    (void)state;
    user_uses(120, CB_TOOL_FREEZE);
    user_clicks(80, OVERLAYS_Y);
    user_uses(10, CB_TOOL_INSPECT);
    play(DIRECT, true, NULL);
    for (int aid = 0; aid < CB_AID_COUNT; aid++)
        assert_true(seen.aids[aid].pixels && !seen.is_shown[aid]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(test_a_picture_is_built_up_however_it_was_drawn),
        RUNTIME_TEST(test_each_overlay_outlines_its_own_and_spares_the_picture),
        RUNTIME_TEST(test_the_lifecycle_buttons_are_recorded_inputs),
        RUNTIME_TEST(test_it_takes_nothing_from_the_midlets_heap_at_any_size),
        RUNTIME_TEST(test_the_phones_screen_is_not_among_the_live_objects),
        RUNTIME_TEST(test_keys_held_together_get_a_lane_each),
        RUNTIME_TEST(test_a_notice_leaves_out_what_points_at_a_column),
        RUNTIME_TEST(test_closing_takes_the_panel_and_the_overlay_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
