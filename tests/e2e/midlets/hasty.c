/* Loops with no brake, or a weak one, as the property Style says. It prints how often one ran. */
#include <midp/midp.h>

#include <stdio.h>
#include <string.h>

typedef struct {
    midp_game_canvas *canvas;
    int rounds;
} game;

static bool is(const char *style)
{
    return strcmp(midp_get_app_property("Style"), style) == 0;
}

static void paint(void *self, midp_graphics *g)
{
    const game *app = self;
    midp_graphics_set_color(g, app->rounds);
    midp_graphics_fill_rect(g, 0, 0, 9, 9);
}

/* Aims at 25 a second, after a loading screen that never rests. */
static void fill_the_frame(const game *app)
{
    const int64_t start = midp_system_current_time_millis();
    midp_game_canvas_flush_graphics(app->canvas);
    const int64_t left = 40 - (midp_system_current_time_millis() - start);
    if (left > 0 && app->rounds > 5)
        midp_thread_sleep(left);
}

static void run(void *self)
{
    for (game *app = self;; app->rounds++) {
        if (is("fill")) {
            fill_the_frame(app);
            continue;
        }
        if (strstr(midp_get_app_property("Style"), "flush"))
            midp_game_canvas_flush_graphics(app->canvas);
        else
            midp_canvas_repaint(app->canvas);
        if (is("yield"))
            midp_thread_yield();
        else if (is("nap") || is("flush-nap"))
            midp_thread_sleep(5);
        else if (is("sleep") || is("flush-sleep"))
            midp_thread_sleep(20);
    }
}

static midp_status construct(void *self)
{
    game *app = self;
    app->canvas = midp_game_canvas_new(false, &(midp_canvas_callbacks){.paint = paint}, app);
    midp_thread_start(run, app);
    return midp_display_set_current(app->canvas);
}

static midp_status destroy_app(void *self, bool unconditional)
{
    const game *app = self;
    (void)unconditional;
    printf("%d\n", app->rounds);
    return MIDP_OK;
}

MIDP_MIDLET(game, .construct = construct, .destroy_app = destroy_app);
