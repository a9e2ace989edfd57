#include "probe.h"

#include "api/lcdui/display/picture.h"

static void note_clip(void *self, midp_graphics *g)
{
    (void)self;
    note("clip %d %d %d %d colour %x", midp_graphics_get_clip_x(g), midp_graphics_get_clip_y(g),
         midp_graphics_get_clip_width(g), midp_graphics_get_clip_height(g),
         (unsigned)midp_graphics_get_color(g));
    midp_graphics_set_color(g, 0xff0000);
    midp_graphics_translate(g, 3, 3);
}

static void ask_for_regions(void *self)
{
    (void)self;
    midp_thread_sleep(5);
    midp_canvas_repaint_region(canvas, 10, 10, 5, 5);
    midp_canvas_repaint_region(canvas, 170, 20, INT32_MAX, 10);
    midp_thread_sleep(100);
    midp_canvas_repaint_region(canvas, 0, 0, 0, 5);
    midp_canvas_repaint_region(canvas, INT32_MAX, INT32_MIN, INT32_MAX, INT32_MAX);
}

static void requests_merge_and_wait_for_the_next_picture(void **state)
{
    (void)state;
    run_probe((probe){.callbacks.paint = note_clip, .thread = ask_for_regions});
    assert_string_equal(trace_lines("* "),
                        "0 * clip 0 0 176 208 colour 0\n17 * clip 10 10 166 20 colour 0\n");
}

static void repaint_and_service(void *self)
{
    (void)self;
    midp_canvas_repaint(canvas);
    midp_canvas_service_repaints(canvas);
    note("serviced");
}

static void service_from_key(void *self, int key_code)
{
    if (key_code == MIDP_CANVAS_KEY_NUM1)
        repaint_and_service(self);
    else
        midp_display_call_serially(repaint_and_service, self);
}

static void service_from_first_paint(void *self, midp_graphics *g)
{
    (void)g;
    if ((*(int *)self)++ == 0)
        repaint_and_service(self);
}

static void service_repaints_works_inside_any_callback(void **state)
{
    (void)state;
    run_probe((probe){{.paint = service_from_first_paint, .key_pressed = service_from_key},
                      .run.script = "100 press 1\n105 press 2"});
    assert_string_equal(trace_text(),
                        "0 construct\n0 startApp\n0 showNotify\n0 paint\n0 * serviced\n0 frame\n"
                        "17 paint\n17 frame\n100 keyPressed 49\n100 paint\n100 frame\n"
                        "100 * serviced\n105 keyPressed 50\n105 callSerially\n117 paint\n"
                        "117 frame\n117 * serviced\n117 destroyApp true\n");
}

static void say(void *text)
{
    note("%s", (const char *)text);
}

static void call_around_a_repaint(void *self)
{
    (void)self;
    static char before[] = "before", after[] = "after", last[] = "hidden";
    midp_thread_sleep(1);
    midp_display_call_serially(say, before);
    midp_canvas_repaint(canvas);
    midp_display_call_serially(say, after);
    midp_thread_sleep(17);
    midp_canvas_repaint(canvas);
    midp_display_call_serially(say, last);
}

static void a_serial_call_follows_the_pending_repaint(void **state)
{
    (void)state;
    run_probe((probe){.thread = call_around_a_repaint, .run.script = "20 pause"});
    assert_string_equal(trace_lines("* "), "1 * before\n17 * after\n20 * hidden\n");
}

static void flush_for_ever(void *self)
{
    for (int *counter = self;; ++*counter) {
        note("frame %d", *counter);
        midp_game_canvas_flush_graphics(game_canvas);
    }
}

static void drawing_paces_a_loop_shown_or_hidden(void **state)
{
    (void)state;
    run_probe((probe){.thread = flush_for_ever, .run = {.time = 2000, .fps = 15}});
    assert_in_range(trace_count("* frame"), 30, 32);
    assert_int_equal(trace_count("paint"), 1);
    run_probe(
        (probe){.thread = flush_for_ever, .run = {.script = "1 pause", .time = 2000, .fps = 15}});
    assert_in_range(trace_count("* frame"), 30, 36);
}

static void start_second_flusher(void)
{
    static int counter;
    counter = 1000;
    midp_thread_start(flush_for_ever, &counter);
}

static void two_flushing_threads_both_advance(void **state)
{
    (void)state;
    run_probe((probe){.set_up = start_second_flusher, .thread = flush_for_ever, .run.time = 1000});
    assert_int_equal(trace_count("* frame 50"), 1);
    assert_int_equal(trace_count("* frame 1050"), 1);
}

static void sleep_in_paint(void *self, midp_graphics *g)
{
    (void)self;
    (void)g;
    midp_thread_sleep(100);
}

static void callbacks_never_overlap(void **state)
{
    (void)state;
    run_probe((probe){.callbacks.paint = sleep_in_paint, .run.script = "10 tap UP\n70 pause"});
    assert_string_equal(trace_text(), "0 construct\n0 startApp\n0 showNotify\n0 paint\n100 frame\n"
                                      "100 keyPressed -1\n100 keyReleased -1\n100 hideNotify\n"
                                      "100 pauseApp\n100 destroyApp true\n");
}

static void sleep_and_repaint(void *self, midp_graphics *g)
{
    sleep_in_paint(self, g);
    midp_canvas_repaint(canvas);
}

static void a_sleep_in_paint_counts_towards_the_frame(void **state)
{
    (void)state;
    run_probe((probe){.callbacks.paint = sleep_and_repaint, .run.time = 350});
    assert_string_equal(trace_lines("frame"), "100 frame\n200 frame\n300 frame\n350 frame\n");
    run_probe((probe){.callbacks.paint = sleep_and_repaint, .run = {.time = 450, .fps = 5}});
    assert_string_equal(trace_lines("frame"), "100 frame\n300 frame\n450 frame\n");
    run_probe((probe){.callbacks.paint = sleep_and_repaint,
                      .run = {.script = "1 press 5", .time = 1000}});
    assert_int_equal(trace_count("keyRepeated"), 6);
}

static void flush_a_corner(void *self)
{
    (void)self;
    midp_thread_sleep(1);
    midp_graphics *g = midp_game_canvas_get_graphics(game_canvas);
    midp_graphics_set_color(g, 0x00ff00);
    midp_graphics_fill_rect(g, 0, 0, 1000, 1000);
    midp_game_canvas_flush_graphics_region(game_canvas, -5, -5, 7, 7);
    const cb_surface *picture = cb_picture_compose();
    note("%x %x", (unsigned)picture->pixels[picture->stride + 1], (unsigned)picture->pixels[2]);
}

static void a_region_flush_leaves_the_other_pixels(void **state)
{
    (void)state;
    run_probe((probe){.thread = flush_a_corner});
    assert_string_equal(trace_lines("* "), "17 * ff00ff00 ffffffff\n");
}

static void switch_screens(void *self, int key_code)
{
    (void)key_code;
    midp_canvas *skipped = midp_canvas_new(NULL, self), *next = midp_canvas_new(NULL, self);
    midp_display_set_current(skipped);
    midp_display_set_current(next);
    midp_display_set_current(NULL);
    note("lags %d", midp_display_get_current() == midp_as_displayable(canvas));
    midp_release(canvas);
    midp_release(skipped);
    midp_release(next);
}

static void set_current_takes_effect_between_callbacks(void **state)
{
    (void)state;
    run_probe((probe){.callbacks.key_pressed = switch_screens, .run.script = "50 tap UP"});
    assert_string_equal(trace_lines("50 "), "50 keyPressed -1\n50 * lags 1\n50 hideNotify\n"
                                            "50 showNotify\n50 paint\n50 frame\n");
    assert_int_equal(trace_count("keyReleased"), 0);
}

static void note_size(void *self, int width, int height)
{
    (void)self;
    note("%dx%d", width, height);
}

static void go_full_screen(void *self, int key_code)
{
    (void)self;
    (void)key_code;
    midp_canvas_set_full_screen_mode(canvas, true);
    note("at once %d", midp_canvas_get_height(canvas));
}

static void full_screen_changes_the_size(void **state)
{
    (void)state;
    cb_device device = cb_device_generic(128, 96);
    device.full_height = 128;
    run_probe((probe){{.size_changed = note_size, .key_pressed = go_full_screen},
                      .run = {.script = "50 tap UP", .device = &device}});
    assert_string_equal(trace_lines("* "), "0 * 128x96\n50 * at once 128\n50 * 128x128\n");
}

static void note_showing(void *name)
{
    note("%s is shown", (const char *)name);
}

static midp_status show_game_then_menu(void *self)
{
    static char game[] = "game", menu[] = "menu";
    (void)self;
    const midp_canvas_callbacks callbacks = {.show_notify = note_showing};
    return midp_display_set_current(
        midp_canvas_new(&callbacks, midp_display_get_current() ? menu : game));
}

static void a_resume_shows_only_the_screen_that_start_app_chose(void **state)
{
    (void)state;
    run_midlet(
        (test_run){.callbacks.start_app = show_game_then_menu, .script = "50 pause\n90 resume"});
    assert_string_equal(trace_lines("* "), "0 * game is shown\n90 * menu is shown\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(requests_merge_and_wait_for_the_next_picture),
        RUNTIME_TEST(service_repaints_works_inside_any_callback),
        RUNTIME_TEST(a_serial_call_follows_the_pending_repaint),
        RUNTIME_TEST(drawing_paces_a_loop_shown_or_hidden),
        RUNTIME_TEST(two_flushing_threads_both_advance),
        RUNTIME_TEST(callbacks_never_overlap),
        RUNTIME_TEST(a_sleep_in_paint_counts_towards_the_frame),
        RUNTIME_TEST(a_region_flush_leaves_the_other_pixels),
        RUNTIME_TEST(set_current_takes_effect_between_callbacks),
        RUNTIME_TEST(a_resume_shows_only_the_screen_that_start_app_chose),
        RUNTIME_TEST(full_screen_changes_the_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
