/*
 * Counts its steps in a static variable, and prints the count for any key that is not a digit.
 * 0 quits, 8 asks to open a URL, and each other digit goes wrong in its own way. So does construct
 * with the property Fail. With the property Save, pauseApp is slow.
 */
#include <midp/midp.h>

#include <stdio.h>
#include <stdlib.h>

static int steps;
static midp_canvas *canvas;
static int *volatile nowhere;
static volatile bool is_endless = true;

static int recurse(int depth)
{
    volatile char frame[256] = {1};
    return is_endless ? recurse(depth + 1) + frame[depth % 256] : 0;
}

static void lock_both(void *own)
{
    MIDP_SYNCHRONIZED(own);
    midp_thread_sleep(10);
    MIDP_SYNCHRONIZED(own == &steps ? (void *)&canvas : (void *)&steps);
}

__attribute__((no_sanitize("undefined"))) static void key_pressed(void *self, int key_code)
{
    switch (key_code) {
    case '1':
        *nowhere = 1;
        break;
    case '2':
        abort();
    case '3':
        exit(0);
    case '4':
        steps = recurse(0);
        break;
    case '5':
        while (is_endless)
            continue;
        break;
    case '6':
        midp_thread_start(lock_both, &steps);
        midp_thread_start(lock_both, &canvas);
        break;
    case '7':
        midp_graphics_fill_rect(NULL, 0, 0, 1, 1);
        break;
    case '8':
        midp_platform_request("http://example.org/%s");
        break;
    case '9':
        while (is_endless)
            midp_display_vibrate(1);
        break;
    case '0':
        midp_notify_destroyed();
        break;
    default:
        printf("%s: %d steps\n", (const char *)self, steps);
    }
}

static void paint(void *self, midp_graphics *g)
{
    (void)self;
    midp_graphics_set_color(g, steps);
    midp_graphics_fill_rect(g, 0, 0, 1000, 1000);
}

static void step(void *self)
{
    (void)self;
    steps++;
    midp_canvas_repaint(canvas);
}

static midp_status construct(void *self)
{
    const char *name = midp_get_app_property("MIDlet-Name");
    snprintf(self, 64, "%s", name ? name : "nameless");
    if (midp_get_app_property("Fail") && !midp_image_create_image("/ship.png"))
        return midp_last_error();
    canvas =
        midp_canvas_new(&(midp_canvas_callbacks){.paint = paint, .key_pressed = key_pressed}, self);
    midp_display_set_current(canvas);
    return midp_game_thread_start(100, step, self);
}

static void pause_app(void *self)
{
    if (!midp_get_app_property("Save"))
        return;
    midp_thread_sleep(500);
    printf("%s: saved\n", (const char *)self);
}

MIDP_MIDLET(char[64], .construct = construct, .pause_app = pause_app);
