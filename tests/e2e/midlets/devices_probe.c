/*
 * A FullCanvas that prints what it learns of the handset, and paints three stripes. It crashes if
 * the screen's width is the property Crash, and fails if it is the property Fail.
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include <midp/midp.h>

typedef struct {
    midp_full_canvas *canvas;
} probe;

static int runs; /* in this process */

static void paint(void *self, midp_graphics *g)
{
    const probe *app = self;
    const int colours[] = {0x123456, 0xffffff, 0xff00ff};
    const int width = midp_full_canvas_get_width(app->canvas);
    for (int i = 0; i < 3; i++) {
        midp_graphics_set_color(g, colours[i]);
        midp_graphics_fill_rect(g, i * 8, 0, width, midp_full_canvas_get_height(app->canvas));
    }
}

static void key_pressed(void *self, int key_code)
{
    const probe *app = self;
    printf("action %d\n", midp_full_canvas_get_game_action(app->canvas, key_code));
}

static bool property_is(const char *name, int value)
{
    const char *text = midp_get_app_property(name);
    return text && strtol(text, NULL, 10) == value;
}

static midp_status construct(void *self)
{
    probe *app = self;
    const midp_canvas_callbacks callbacks = {.paint = paint, .key_pressed = key_pressed};
    app->canvas = midp_full_canvas_new(&callbacks, app);
    const int width = midp_full_canvas_get_width(app->canvas);
    if (property_is("Crash", width))
        raise(SIGKILL);
    if (property_is("Nameless-Signal", width))
        raise(SIGRTMIN);
    if (property_is("Fail", width))
        return MIDP_IO_EXCEPTION;
    printf("run %d: %s %dx%d/%d font %d\n", ++runs,
           midp_system_get_property("microedition.platform"), width,
           midp_canvas_get_height(midp_canvas_new(NULL, NULL)),
           midp_full_canvas_get_height(app->canvas),
           midp_font_get_height(midp_font_get_default_font()));
    return MIDP_OK;
}

static midp_status start_app(void *self)
{
    const probe *app = self;
    return midp_display_set_current(app->canvas);
}

MIDP_MIDLET(probe, .construct = construct, .start_app = start_app);
