/* Lesson 6: collision. Collect the crystals, then land softly on the pad. */
#include <midp/midp.h>
#include <string.h>

enum { SKY = 0x101838, WHITE = 0xffffff, HULL = 0xf8c040, GLASS = 0x3878d8 };
enum { ROCK = 0x787890, SHADE = 0x585870, PAD = 0x40e070, FLAME = 0xff6020 };
enum { CRYSTAL = 0x60f0f8, MINE = 0xe03060 };
enum { SIZE = 16, GROUND_HEIGHT = 24 };
enum { PAD_WIDTH = 40, PAD_HEIGHT = 4 };
enum { STEP_MS = 50 };
enum { CRYSTALS = 3 };

/* In pixels. The meteor starts far to the left, so it comes about every two seconds. */
enum { METEOR_SPEED = 40, METEOR_START = -1500, METEOR_Y = 30, METEOR_SIZE = 4 };

/* How much the speed changes in each step, in fixed point. */
enum { GRAVITY = MIDP_MATHFP_ONE / 20, THRUST = MIDP_MATHFP_ONE / 8 };
enum { SIDE_THRUST = MIDP_MATHFP_ONE / 16 };

/* The hardest bump that the lander survives: 1.5 pixels a step. */
enum { SAFE_SPEED = MIDP_MATHFP_ONE * 3 / 2 };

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

enum { CRYSTAL_FRAME, MINE_FRAME };
static const char ITEM_ART[] = "................................"
                               "................................"
                               ".......cc..............ww......."
                               "......cwcc..........w..mm..w...."
                               ".....cwcccc..........mmmmmm....."
                               "....cwcccccc........mmwmmmmm...."
                               "...cwccccccgc.......mwmmmmmm...."
                               "...cccccccggc.....wmmmmmmmmmmw.."
                               "...ccccccgggc.....wmmmmmmmmmmw.."
                               "....ccccgggc........mmmmmmmm...."
                               ".....cccggc.........mmmmmmmm...."
                               "......ccgc...........mmmmmm....."
                               ".......cc...........w..mm..w...."
                               ".......................ww......."
                               "................................"
                               "................................";

typedef struct {
    midp_canvas *canvas;
    midp_command *exit;
    midp_command *reset;
    midp_sprite *lander;
    midp_sprite *crystals[CRYSTALS];
    midp_sprite *mine;
    midp_box meteor;
    int x, y;           /* the lander's top left corner, in fixed point */
    int vx, vy;         /* its speed, in fixed point */
    int keys;           /* a bit for each game action that is held */
    const char *ending; /* NULL until the game is over */
} game;

/* Turns text into pixels, so that a lesson needs no PNG. A dot is transparent. */
static midp_image *image_from(const char *art)
{
    static const char letters[] = "whgsfcm";
    static const unsigned colors[] = {WHITE, HULL, GLASS, SHADE, FLAME, CRYSTAL, MINE};
    enum { WIDTH = 2 * SIZE, COUNT = WIDTH * SIZE };
    int pixels[COUNT];
    for (int i = 0; i < COUNT; i++) {
        const char *letter = strchr(letters, art[i]);
        pixels[i] = letter ? (int)(0xff000000 | colors[letter - letters]) : 0;
    }
    return midp_image_create_rgb_image(pixels, COUNT, WIDTH, SIZE, true);
}

static midp_sprite *new_item(const midp_image *image, int frame)
{
    midp_sprite *item = midp_sprite_new_with_frame_size(image, SIZE, SIZE);
    midp_sprite_set_frame(item, frame);
    return item;
}

static int crystals_left(const game *app)
{
    int count = 0;
    for (int i = 0; i < CRYSTALS; i++)
        count += midp_sprite_is_visible(app->crystals[i]);
    return count;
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

/* Dots mark its way, and its tail is as long as its last move. */
static void draw_meteor(midp_graphics *g, midp_box meteor, int width)
{
    midp_graphics_set_color(g, FLAME);
    for (int x = 0; x < width; x += 8)
        midp_graphics_fill_rect(g, x, meteor.y + 1, 1, 1);
    midp_graphics_fill_rect(g, meteor.x - METEOR_SPEED, meteor.y + 1, METEOR_SPEED, 2);
    midp_graphics_set_color(g, WHITE);
    midp_graphics_fill_rect(g, meteor.x, meteor.y, meteor.width, meteor.height);
}

static void draw_banner(midp_graphics *g, const char *text, int width, int y)
{
    const midp_font *font = midp_graphics_get_font(g);
    midp_graphics_set_color(g, GLASS);
    midp_graphics_fill_rect(g, 0, y - 4, width, midp_font_get_height(font) + 8);
    midp_graphics_set_color(g, WHITE);
    midp_graphics_draw_string(g, text, width / 2, y, MIDP_TOP | MIDP_HCENTER);
}

static void draw_status(const game *app, midp_graphics *g, int width, int height)
{
    const midp_font *font = midp_graphics_get_font(g);
    const char *text = midp_string_format("%d/%d", CRYSTALS - crystals_left(app), CRYSTALS);
    midp_graphics_set_color(g, SKY);
    midp_graphics_fill_rect(g, 0, 0, midp_font_string_width(font, text) + 8,
                            midp_font_get_height(font) + 2);
    midp_graphics_set_color(g, CRYSTAL);
    midp_graphics_draw_string(g, text, 4, 1, MIDP_TOP | MIDP_LEFT);
    if (app->ending)
        draw_banner(g, app->ending, width, height * 2 / 3);
}

static void paint(void *self, midp_graphics *g)
{
    const game *app = self;
    const int width = midp_canvas_get_width(app->canvas);
    const int height = midp_canvas_get_height(app->canvas);
    draw_moon(g, width, height);
    for (int i = 0; i < CRYSTALS; i++)
        midp_sprite_paint(app->crystals[i], g);
    midp_sprite_paint(app->mine, g);
    midp_sprite_paint(app->lander, g);
    draw_meteor(g, app->meteor, width);
    draw_status(app, g, width, height);
}

static void place_lander(game *app)
{
    midp_sprite_set_position(app->lander, midp_mathfp_to_int(app->x), midp_mathfp_to_int(app->y));
}

static void new_game(game *app)
{
    const int middle = (midp_canvas_get_width(app->canvas) - SIZE) / 2;
    const int ground = midp_canvas_get_height(app->canvas) - GROUND_HEIGHT;
    for (int i = 0; i < CRYSTALS; i++) {
        midp_sprite_set_position(app->crystals[i], middle * (2 + 3 * i) / 5, ground * (5 - i) / 8);
        midp_sprite_set_visible(app->crystals[i], true);
    }
    midp_sprite_set_position(app->mine, middle + 14, 60);
    app->meteor = (midp_box){METEOR_START, METEOR_Y, METEOR_SIZE, METEOR_SIZE};
    app->x = midp_mathfp_to_fp(middle);
    app->y = midp_mathfp_to_fp(24);
    app->vx = app->vy = 0;
    app->ending = NULL;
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
        app->vx -= SIDE_THRUST;
    if (is_held(app, MIDP_ACTION_RIGHT))
        app->vx += SIDE_THRUST;
}

/* If the game ends twice in one step, the first ending is kept. */
static void end_game(game *app, const char *ending)
{
    if (app->ending)
        return;
    app->ending = ending;
    midp_system_out_println(ending);
}

static void touch_down(game *app)
{
    const int middle = midp_canvas_get_width(app->canvas) / 2;
    const int miss = midp_mathfp_to_int(app->x) + SIZE / 2 - middle;
    if (app->vy > SAFE_SPEED)
        end_game(app, "Crashed");
    else if (crystals_left(app) == 0 && miss >= -PAD_WIDTH / 2 && miss <= PAD_WIDTH / 2)
        end_game(app, "You win!");
    app->vx = 0;
}

static void move(game *app)
{
    const int right = midp_mathfp_to_fp(midp_canvas_get_width(app->canvas) - SIZE);
    const int floor = midp_mathfp_to_fp(midp_canvas_get_height(app->canvas) - GROUND_HEIGHT - SIZE);
    app->x = clamp(app->x + app->vx, 0, right);
    if (app->x == 0 || app->x == right)
        app->vx = 0;
    app->y = clamp(app->y + app->vy, 0, floor);
    if (app->y == floor)
        touch_down(app);
    if (app->y == 0 || app->y == floor)
        app->vy = 0;
    place_lander(app);
}

static void move_meteor(game *app)
{
    if (app->meteor.x > midp_canvas_get_width(app->canvas))
        app->meteor.x = METEOR_START;
    app->meteor.x += METEOR_SPEED;
}

static void collide(game *app)
{
    for (int i = 0; i < CRYSTALS; i++) {
        if (midp_sprite_collides_with(app->lander, app->crystals[i], false))
            midp_sprite_set_visible(app->crystals[i], false);
    }
}

static void step(void *self)
{
    game *app = self;
    if (!app->ending) {
        steer(app);
        move(app);
        move_meteor(app);
        collide(app);
    }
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

static void create_sprites(game *app)
{
    const midp_image *items = image_from(ITEM_ART);
    app->lander = midp_sprite_new_with_frame_size(image_from(LANDER_ART), SIZE, SIZE);
    for (int i = 0; i < CRYSTALS; i++)
        app->crystals[i] = new_item(items, CRYSTAL_FRAME);
    app->mine = new_item(items, MINE_FRAME);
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
    create_sprites(app);
    new_game(app);
    return midp_game_thread_start(STEP_MS, step, app);
}

static midp_status start_app(void *self)
{
    const game *app = self;
    return midp_display_set_current(app->canvas);
}

MIDP_MIDLET(game, .construct = construct, .start_app = start_app, .java_rules = true);
