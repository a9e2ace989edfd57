/* Lesson 1: the lifecycle. The phone owns the main loop, and calls us. */
#include <midp/midp.h>

enum { SKY = 0x101838, WHITE = 0xffffff, HULL = 0xf8c040 };

typedef struct {
    midp_canvas *canvas;
    const char *news;
} game;

static void announce(game *app, const char *news)
{
    midp_system_out_println(news);
    app->news = news;
    midp_canvas_repaint(app->canvas);
}

static void paint(void *self, midp_graphics *g)
{
    const game *app = self;
    const int width = midp_canvas_get_width(app->canvas);
    const int height = midp_canvas_get_height(app->canvas);
    midp_graphics_set_color(g, SKY);
    midp_graphics_fill_rect(g, 0, 0, width, height);
    midp_graphics_set_color(g, HULL);
    midp_graphics_draw_string(g, "MOON LANDER", width / 2, height / 3, MIDP_TOP | MIDP_HCENTER);
    midp_graphics_set_color(g, WHITE);
    midp_graphics_draw_string(g, app->news, width / 2, height / 2, MIDP_TOP | MIDP_HCENTER);
}

static midp_status construct(void *self)
{
    game *app = self;
    const midp_canvas_callbacks callbacks = {.paint = paint};
    app->canvas = midp_canvas_new(&callbacks, app);
    return MIDP_OK;
}

static midp_status start_app(void *self)
{
    game *app = self;
    announce(app, "Welcome");
    return midp_display_set_current(app->canvas);
}

static void pause_app(void *self)
{
    announce(self, "Paused");
}

static midp_status destroy_app(void *self, bool unconditional)
{
    (void)unconditional;
    announce(self, "Goodbye");
    return MIDP_OK;
}

MIDP_MIDLET(game, .construct = construct, .start_app = start_app, .pause_app = pause_app,
            .destroy_app = destroy_app, .java_rules = true);
