/* Lesson 7: tiles and scrolling. A cave that is larger than the screen. */
#include <midp/midp.h>
#include <string.h>

enum { SKY = 0x101838, WHITE = 0xffffff, HULL = 0xf8c040, GLASS = 0x3878d8 };
enum { ROCK = 0x787890, SHADE = 0x585870, PAD = 0x40e070, FLAME = 0xff6020 };
enum { CRYSTAL = 0x60f0f8, MINE = 0xe03060, VOID = 0x000000 };
enum { SIZE = 16, COLUMNS = 30, ROWS = 20, ROCK_TILE = 1, PAD_TILE = 2 };
enum { STEP_MS = 50 };
enum { CRYSTALS = 5, MINES = 4 };

/* How much the speed changes in each step, in fixed point. */
enum { GRAVITY = MIDP_MATHFP_ONE / 20, THRUST = MIDP_MATHFP_ONE / 8 };
enum { SIDE_THRUST = MIDP_MATHFP_ONE / 16 };

/* The hardest bump that the lander survives: 1.5 pixels a step. */
enum { SAFE_SPEED = MIDP_MATHFP_ONE * 3 / 2 };

/* Half a tile a step, so that the lander can never jump through rock. */
enum { TOP_SPEED = MIDP_MATHFP_ONE * SIZE / 2 };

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

/* # is rock, = the pad, L the lander, * a crystal and x a mine. */
static const char MAP[] = "##############################"
                          "#......#######.......#########"
                          "#.....*..###.....*......######"
                          "#.........................####"
                          "#...*......................###"
                          "#.L.................##......##"
                          "###.....###...x....####.x....#"
                          "####...#####......#####......#"
                          "####...######....#######.....#"
                          "###.....######..#########....#"
                          "##.......###############.....#"
                          "#..........###########.......#"
                          "#..x..........#####.......*..#"
                          "#............................#"
                          "#....*..........x............#"
                          "##........##.................#"
                          "####....######......####.===.#"
                          "##############################"
                          "##############################"
                          "##############################";

typedef struct {
    midp_canvas *canvas;
    midp_command *exit;
    midp_command *reset;
    midp_sprite *lander;
    midp_sprite *crystals[CRYSTALS];
    midp_sprite *mines[MINES];
    midp_tiled_layer *cave;
    midp_layer_manager *layers;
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

/* Tile 1 is rock, and tile 2 is rock with the pad on top. */
static midp_image *draw_tiles(void)
{
    midp_image *image = midp_image_create_image_with_size(2 * SIZE, SIZE);
    midp_graphics *g = midp_image_get_graphics(image);
    midp_graphics_set_color(g, ROCK);
    midp_graphics_fill_rect(g, 0, 0, 2 * SIZE, SIZE);
    midp_graphics_set_color(g, SHADE);
    midp_graphics_fill_arc(g, 2, 3, 6, 4, 0, 360);
    midp_graphics_fill_arc(g, 10, 10, 4, 3, 0, 360);
    midp_graphics_set_color(g, PAD);
    midp_graphics_fill_rect(g, SIZE, 0, SIZE, 4);
    return image;
}

static midp_tiled_layer *new_cave(void)
{
    midp_tiled_layer *cave = midp_tiled_layer_new(COLUMNS, ROWS, draw_tiles(), SIZE, SIZE);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const int tile = MAP[i] == '#' ? ROCK_TILE : MAP[i] == '=' ? PAD_TILE : 0;
        midp_tiled_layer_set_cell(cave, i % COLUMNS, i / COLUMNS, tile);
    }
    return cave;
}

/* Puts one sprite on each cell of the map that holds `letter`. */
static void place_on_map(midp_sprite *const *sprites, int count, char letter)
{
    for (int i = 0, placed = 0; i < COLUMNS * ROWS && placed < count; i++) {
        if (MAP[i] == letter)
            midp_sprite_set_position(sprites[placed++], i % COLUMNS * SIZE, i / COLUMNS * SIZE);
    }
}

/* `value`, or the nearer limit if it is not between them. */
static int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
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

static void draw_world(const game *app, midp_graphics *g, int width, int height)
{
    int left = midp_sprite_get_x(app->lander) + SIZE / 2 - width / 2;
    int top = midp_sprite_get_y(app->lander) + SIZE / 2 - height / 2;
    midp_graphics_set_color(g, VOID);
    midp_graphics_fill_rect(g, 0, 0, width, height);
    midp_graphics_set_color(g, SKY);
    midp_graphics_fill_rect(g, -left, -top, COLUMNS * SIZE, ROWS * SIZE);
    midp_layer_manager_set_view_window(app->layers, left, top, width, height);
    midp_layer_manager_paint(app->layers, g, 0, 0);
}

static void paint(void *self, midp_graphics *g)
{
    const game *app = self;
    const int width = midp_canvas_get_width(app->canvas);
    const int height = midp_canvas_get_height(app->canvas);
    draw_world(app, g, width, height);
    draw_status(app, g, width, height);
}

static void place_lander(game *app)
{
    midp_sprite_set_position(app->lander, midp_mathfp_to_int(app->x), midp_mathfp_to_int(app->y));
}

static void new_game(game *app)
{
    place_on_map(&app->lander, 1, 'L');
    place_on_map(app->crystals, CRYSTALS, '*');
    place_on_map(app->mines, MINES, 'x');
    for (int i = 0; i < CRYSTALS; i++)
        midp_sprite_set_visible(app->crystals[i], true);
    app->x = midp_mathfp_to_fp(midp_sprite_get_x(app->lander));
    app->y = midp_mathfp_to_fp(midp_sprite_get_y(app->lander));
    app->vx = app->vy = 0;
    app->ending = NULL;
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

/* Moves along one axis. If rock is in the way, takes the move back and returns false. */
static bool try_move(game *app, int *position, int *speed)
{
    *speed = clamp(*speed, -TOP_SPEED, TOP_SPEED);
    *position += *speed;
    place_lander(app);
    if (!midp_sprite_collides_with_tiled_layer(app->lander, app->cave, false))
        return true;
    *position -= *speed;
    place_lander(app);
    if (midp_mathfp_abs(*speed) > SAFE_SPEED)
        end_game(app, "Crashed");
    *speed = 0;
    return false;
}

static void touch_down(game *app)
{
    const int column = (midp_sprite_get_x(app->lander) + SIZE / 2) / SIZE;
    const int row_below = (midp_sprite_get_y(app->lander) + SIZE / 2) / SIZE + 1;
    const int tile = midp_tiled_layer_get_cell(app->cave, column, row_below);
    if (tile == PAD_TILE && crystals_left(app) == 0)
        end_game(app, "You win!");
    app->vx = 0;
}

static void move(game *app)
{
    const bool is_falling = app->vy > 0;
    try_move(app, &app->x, &app->vx);
    if (!try_move(app, &app->y, &app->vy) && is_falling)
        touch_down(app);
}

static void collide(game *app)
{
    for (int i = 0; i < CRYSTALS; i++) {
        if (midp_sprite_collides_with(app->lander, app->crystals[i], false))
            midp_sprite_set_visible(app->crystals[i], false);
    }
    for (int i = 0; i < MINES; i++) {
        if (midp_sprite_collides_with(app->lander, app->mines[i], true))
            end_game(app, "Crashed");
    }
}

static void step(void *self)
{
    game *app = self;
    if (!app->ending) {
        steer(app);
        move(app);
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
    for (int i = 0; i < MINES; i++)
        app->mines[i] = new_item(items, MINE_FRAME);
}

/* The layer that is appended first is in front. */
static void stack_layers(game *app)
{
    app->layers = midp_layer_manager_new();
    midp_layer_manager_append(app->layers, app->lander);
    for (int i = 0; i < CRYSTALS; i++)
        midp_layer_manager_append(app->layers, app->crystals[i]);
    for (int i = 0; i < MINES; i++)
        midp_layer_manager_append(app->layers, app->mines[i]);
    midp_layer_manager_append(app->layers, app->cave);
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
    app->cave = new_cave();
    stack_layers(app);
    new_game(app);
    return midp_game_thread_start(STEP_MS, step, app);
}

static midp_status start_app(void *self)
{
    const game *app = self;
    return midp_display_set_current(app->canvas);
}

MIDP_MIDLET(game, .construct = construct, .start_app = start_app, .java_rules = true);
