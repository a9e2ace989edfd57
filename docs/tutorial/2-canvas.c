/* Lesson 2: Canvas and Graphics. The moon and a lander, on a screen of any size. */
#include <midp/midp.h>

enum { SKY = 0x101838, WHITE = 0xffffff, HULL = 0xf8c040, GLASS = 0x3878d8 };
enum { ROCK = 0x787890, SHADE = 0x585870, PAD = 0x40e070, FLAME = 0xff6020 };
enum { SIZE = 16, GROUND_HEIGHT = 24 };

typedef struct {
    midp_canvas *canvas;
    int x, y; /* the lander's top left corner */
} game;

static void draw_moon(midp_graphics *g, int width, int height)
{
    const int ground = height - GROUND_HEIGHT;
    midp_graphics_set_color(g, SKY);
    midp_graphics_fill_rect(g, 0, 0, width, ground);
    midp_graphics_set_color(g, ROCK);
    for (int i = 1; i <= 24; i++)
        midp_graphics_fill_rect(g, i * i * 37 % width, i * 53 % ground, 1, 1);
    midp_graphics_fill_rect(g, 0, ground, width, GROUND_HEIGHT);
    midp_graphics_set_color(g, SHADE);
    for (int x = 6; x < width; x += 45)
        midp_graphics_fill_arc(g, x, ground + 6 + x % 2 * 6, 22, 7, 0, 360);
}

static void draw_lander(midp_graphics *g, int x, int y)
{
    midp_graphics_set_color(g, WHITE);
    midp_graphics_draw_line(g, x + 4, y + 9, x + 1, y + 15);
    midp_graphics_draw_line(g, x + 11, y + 9, x + 14, y + 15);
    midp_graphics_set_color(g, HULL);
    midp_graphics_fill_round_rect(g, x + 2, y, 12, 10, 8, 8);
    midp_graphics_set_color(g, GLASS);
    midp_graphics_fill_rect(g, x + 5, y + 2, 6, 4);
}

static void paint(void *self, midp_graphics *g)
{
    const game *app = self;
    const int width = midp_canvas_get_width(app->canvas);
    const int height = midp_canvas_get_height(app->canvas);
    draw_moon(g, width, height);
    draw_lander(g, app->x, app->y);
    midp_graphics_set_color(g, WHITE);
    midp_graphics_draw_string(g, "MOON LANDER", width / 2, 4, MIDP_TOP | MIDP_HCENTER);
}

static void new_game(game *app)
{
    app->x = (midp_canvas_get_width(app->canvas) - SIZE) / 2;
    app->y = 40;
}

static midp_status construct(void *self)
{
    game *app = self;
    const midp_canvas_callbacks callbacks = {.paint = paint};
    app->canvas = midp_canvas_new(&callbacks, app);
    new_game(app);
    return MIDP_OK;
}

static midp_status start_app(void *self)
{
    const game *app = self;
    return midp_display_set_current(app->canvas);
}

MIDP_MIDLET(game, .construct = construct, .start_app = start_app, .java_rules = true);
