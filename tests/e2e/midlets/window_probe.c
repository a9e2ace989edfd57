/*
 * A magenta screen with a one-pixel chequer in its corner, which shows where and how the window
 * draws it. Key 1 vibrates, 2 turns the light off, 3 sounds a tone and 9 hangs, if Tricks=true.
 */
#include <midp/midp.h>

typedef struct {
    midp_canvas *canvas;
} probe;

static void paint(void *self, midp_graphics *g)
{
    const probe *app = self;
    midp_graphics_set_color(g, 0xff00ff);
    midp_graphics_fill_rect(g, 0, 0, midp_canvas_get_width(app->canvas),
                            midp_canvas_get_height(app->canvas));
    midp_graphics_set_color(g, 0x00ff00);
    midp_graphics_fill_rect(g, 1, 0, 1, 1);
    midp_graphics_fill_rect(g, 0, 1, 1, 1);
}

static void key_pressed(void *self, int key_code)
{
    (void)self;
    if (!midp_get_app_property("Tricks"))
        return;
    if (key_code == '1')
        midp_display_vibrate(60000);
    if (key_code == '2')
        midp_device_control_set_lights(0, 0);
    if (key_code == '3')
        midp_manager_play_tone(69, 60000, 100);
    for (volatile int key = key_code; key == '9';)
        continue;
}

static void step(void *self)
{
    (void)self;
}

static midp_status construct(void *self)
{
    probe *app = self;
    const midp_canvas_callbacks callbacks = {.paint = paint, .key_pressed = key_pressed};
    app->canvas = midp_canvas_new(&callbacks, app);
    return midp_game_thread_start(20, step, app);
}

static midp_status start_app(void *self)
{
    const probe *app = self;
    return midp_display_set_current(app->canvas);
}

MIDP_MIDLET(probe, .construct = construct, .start_app = start_app);
