/* Lesson 4: the game thread. The lander falls by itself, twenty steps a second. */
#include <midp/midp.h>

enum { SKY = 0x101838, WHITE = 0xffffff, HULL = 0xf8c040, GLASS = 0x3878d8 };
enum { ROCK = 0x787890, SHADE = 0x585870, PAD = 0x40e070, FLAME = 0xff6020 };
enum { SIZE = 16, GROUND_HEIGHT = 24 };
enum { PAD_WIDTH = 40, PAD_HEIGHT = 4 };
enum { STEP_MS = 50 };

typedef struct {
    midp_canvas *canvas;
    midp_command *exit;
    midp_command *reset;
    int x, y; /* the lander's top left corner */
    int keys; /* a bit for each game action that is held */
} game;

/* `value`, or the nearer limit if it is not between them. */
static int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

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
    midp_graphics_set_color(g, PAD);
    midp_graphics_fill_rect(g, (width - PAD_WIDTH) / 2, ground, PAD_WIDTH, PAD_HEIGHT);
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
}

static void new_game(game *app)
{
    app->x = (midp_canvas_get_width(app->canvas) - SIZE) / 2;
    app->y = 40;
}

static void key_pressed(void *self, int key_code)
{
    game *app = self;
    app->keys |= 1 << midp_canvas_get_game_action(app->canvas, key_code);
}

static void key_released(void *self, int key_code)
{
    game *app = self;
    app->keys &= ~(1 << midp_canvas_get_game_action(app->canvas, key_code));
}

static bool is_held(const game *app, int action)
{
    return app->keys & (1 << action);
}

static void step(void *self)
{
    game *app = self;
    const int floor = midp_canvas_get_height(app->canvas) - GROUND_HEIGHT - SIZE;
    app->y += is_held(app, MIDP_ACTION_UP) ? -2 : 1;
    app->y = clamp(app->y, 0, floor);
    midp_canvas_repaint(app->canvas);
}

static void command_action(void *self, midp_command *command, midp_displayable *screen)
{
    game *app = self;
    (void)screen;
    if (command == app->exit)
        midp_notify_destroyed();
    if (command == app->reset) {
        new_game(app);
        midp_canvas_repaint(app->canvas);
    }
}

static midp_status construct(void *self)
{
    game *app = self;
    const midp_canvas_callbacks callbacks = {
        .paint = paint,
        .key_pressed = key_pressed,
        .key_released = key_released,
    };
    app->canvas = midp_canvas_new(&callbacks, app);
    app->exit = midp_command_new("Exit", MIDP_COMMAND_EXIT, 1);
    midp_canvas_add_command(app->canvas, app->exit);
    app->reset = midp_command_new("Reset", MIDP_COMMAND_SCREEN, 1);
    midp_canvas_add_command(app->canvas, app->reset);
    midp_canvas_set_command_listener(app->canvas, command_action, app);
    new_game(app);
    return midp_game_thread_start(STEP_MS, step, app);
}

static midp_status start_app(void *self)
{
    const game *app = self;
    return midp_display_set_current(app->canvas);
}

MIDP_MIDLET(game, .construct = construct, .start_app = start_app, .java_rules = true);
