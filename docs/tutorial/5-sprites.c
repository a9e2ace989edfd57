/* Lesson 5: sprites and fixed point. Gravity and thrust, with no float in sight. */
#include <midp/midp.h>
#include <string.h>

enum { SKY = 0x101838, WHITE = 0xffffff, HULL = 0xf8c040, GLASS = 0x3878d8 };
enum { ROCK = 0x787890, SHADE = 0x585870, PAD = 0x40e070, FLAME = 0xff6020 };
enum { SIZE = 16, GROUND_HEIGHT = 24 };
enum { PAD_WIDTH = 40, PAD_HEIGHT = 4 };
enum { STEP_MS = 50 };

/* How much the speed changes in each step, in fixed point. */
enum { GRAVITY = MIDP_MATHFP_ONE / 20, THRUST = MIDP_MATHFP_ONE / 8 };

/* Two frames, side by side: engine off, engine on. */
static const char LANDER_ART[] = "......hhhh............hhhh......"
                                 "....hhhhhhhh........hhhhhhhh...."
                                 "...hhhgggghhh......hhhgggghhh..."
                                 "...hhgwgggghh......hhgwgggghh..."
                                 "..hhhgggggghhh....hhhgggggghhh.."
                                 "..hhhhgggghhhh....hhhhgggghhhh.."
                                 "..hhhhhhhhhhhh....hhhhhhhhhhhh.."
                                 "..hhhhhhhhhhhh....hhhhhhhhhhhh.."
                                 "...hhhhhhhhhh......hhhhhhhhhh..."
                                 "....wssssssw........wssssssw...."
                                 "....w.ssss.w........w.ssss.w...."
                                 "...w........w......w..fwwf..w..."
                                 "...w........w......w..fwwf..w..."
                                 "..w..........w....w...ffff...w.."
                                 "..w..........w....w....ff....w.."
                                 ".www........www..www...ff...www.";

typedef struct {
    midp_canvas *canvas;
    midp_command *exit;
    midp_command *reset;
    midp_sprite *lander;
    int x, y; /* the lander's top left corner, in fixed point */
    int vy;   /* its speed downwards, in fixed point */
    int keys; /* a bit for each game action that is held */
} game;

/* Turns text into pixels, so that a lesson needs no PNG. A dot is transparent. */
static midp_image *image_from(const char *art)
{
    static const char letters[] = "whgsf";
    static const unsigned colors[] = {WHITE, HULL, GLASS, SHADE, FLAME};
    enum { WIDTH = 2 * SIZE, COUNT = WIDTH * SIZE };
    int pixels[COUNT];
    for (int i = 0; i < COUNT; i++) {
        const char *letter = strchr(letters, art[i]);
        pixels[i] = letter ? (int)(0xff000000 | colors[letter - letters]) : 0;
    }
    return midp_image_create_rgb_image(pixels, COUNT, WIDTH, SIZE, true);
}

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

static void paint(void *self, midp_graphics *g)
{
    const game *app = self;
    const int width = midp_canvas_get_width(app->canvas);
    const int height = midp_canvas_get_height(app->canvas);
    draw_moon(g, width, height);
    midp_sprite_paint(app->lander, g);
}

static void place_lander(game *app)
{
    midp_sprite_set_position(app->lander, midp_mathfp_to_int(app->x), midp_mathfp_to_int(app->y));
}

static void new_game(game *app)
{
    app->x = midp_mathfp_to_fp((midp_canvas_get_width(app->canvas) - SIZE) / 2);
    app->y = midp_mathfp_to_fp(24);
    app->vy = 0;
    place_lander(app);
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

static void steer(game *app)
{
    const bool is_burning = is_held(app, MIDP_ACTION_UP);
    midp_sprite_set_frame(app->lander, is_burning ? 1 : 0);
    app->vy += is_burning ? GRAVITY - THRUST : GRAVITY;
    if (is_held(app, MIDP_ACTION_LEFT))
        app->x -= midp_mathfp_to_fp(2);
    if (is_held(app, MIDP_ACTION_RIGHT))
        app->x += midp_mathfp_to_fp(2);
}

static void move(game *app)
{
    const int right = midp_mathfp_to_fp(midp_canvas_get_width(app->canvas) - SIZE);
    const int floor = midp_mathfp_to_fp(midp_canvas_get_height(app->canvas) - GROUND_HEIGHT - SIZE);
    app->x = clamp(app->x, 0, right);
    app->y = clamp(app->y + app->vy, 0, floor);
    if (app->y == 0 || app->y == floor)
        app->vy = 0;
    place_lander(app);
}

static void step(void *self)
{
    game *app = self;
    steer(app);
    move(app);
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
    app->lander = midp_sprite_new_with_frame_size(image_from(LANDER_ART), SIZE, SIZE);
    new_game(app);
    return midp_game_thread_start(STEP_MS, step, app);
}

static midp_status start_app(void *self)
{
    const game *app = self;
    return midp_display_set_current(app->canvas);
}

MIDP_MIDLET(game, .construct = construct, .start_app = start_app, .java_rules = true);
