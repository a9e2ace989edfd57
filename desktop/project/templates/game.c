/*
 * Catch the falling sweets; three on the floor end the game.
 *
 * It has the shape of nearly every phone game. `step` moves the world on by one fixed slice of
 * time, `paint` draws the world and changes nothing, and the key callbacks only note what the
 * player wants. The runtime calls them one at a time. Read from the bottom up to follow a run.
 */
#include <midp/midp.h>
#include <stdio.h>

/* Sizes are in pixels, and speeds in pixels a step. */
enum {
    STEP_MS = 40,
    LIVES = 3,
    MAX_SWEETS = 8,
    STEPS_BETWEEN_SWEETS = 45,
    POINTS_PER_SPEED_UP = 8,
    SWEET_RADIUS = 5,
    SWEET_REACH = 10, /* from its middle to the end of its wrapper */
    BASKET_WIDTH = 36,
    BASKET_HEIGHT = 12,
    BASKET_SPEED = 5,
    FLOOR_HEIGHT = 10,
};

enum { SKY = 0x1c2450, FLOOR = 0x3c9060, WICKER = 0xb87838, RIM = 0xf0c070, INK = 0xffffff };
static const int flavours[] = {0xff6080, 0xffd040, 0x60d8ff, 0xa0f070};

typedef struct {
    bool is_falling;
    int x, y; /* its middle */
    int colour;
} sweet;

/* All of the game's state. The runtime allocates it, zeroed, and passes it around as `self`. */
typedef struct {
    midp_canvas *canvas;
    midp_random *random;
    midp_image *icon;
    enum { TITLE, PLAYING, GAME_OVER } state;
    bool holds_left, holds_right;
    int basket_x; /* its middle */
    sweet sweets[MAX_SWEETS];
    int steps_to_next_sweet;
    int score, lives;
} game;

/* The rules. Screens differ in size, so ask the Canvas rather than assume one. */

static int floor_y(const game *app)
{
    return midp_canvas_get_height(app->canvas) - FLOOR_HEIGHT;
}

static void start_round(game *app)
{
    app->state = PLAYING;
    app->score = 0;
    app->lives = LIVES;
    app->basket_x = midp_canvas_get_width(app->canvas) / 2;
    app->steps_to_next_sweet = 0;
    for (int i = 0; i < MAX_SWEETS; i++)
        app->sweets[i].is_falling = false;
}

static void move_basket(game *app)
{
    const int least = BASKET_WIDTH / 2, most = midp_canvas_get_width(app->canvas) - least;
    const int x = app->basket_x + BASKET_SPEED * (app->holds_right - app->holds_left);
    app->basket_x = x < least ? least : x > most ? most : x;
}

/* midp_random, unlike rand(), follows --seed: that is what makes a run repeatable. */
static void drop_sweet(game *app)
{
    const int room = midp_canvas_get_width(app->canvas) - 2 * SWEET_REACH;
    for (int i = 0; i < MAX_SWEETS; i++) {
        sweet *s = &app->sweets[i];
        if (s->is_falling)
            continue;
        s->is_falling = true;
        s->x = SWEET_REACH + midp_random_next_int_with_bound(app->random, room > 1 ? room : 1);
        s->y = -SWEET_RADIUS;
        s->colour = flavours[midp_random_next_int_with_bound(app->random, 4)];
        return;
    }
}

static void move_sweet(game *app, sweet *s)
{
    s->y += 2 + app->score / POINTS_PER_SPEED_UP;
    const int reach = BASKET_WIDTH / 2 + SWEET_RADIUS;
    const bool is_over_basket = s->x > app->basket_x - reach && s->x < app->basket_x + reach;
    if (is_over_basket && s->y >= floor_y(app) - BASKET_HEIGHT) {
        s->is_falling = false;
        app->score++;
        midp_manager_play_tone(84, 60, 60); /* a MIDI note, milliseconds, volume */
    } else if (s->y >= floor_y(app)) {
        s->is_falling = false;
        app->lives--;
        midp_manager_play_tone(48, 200, 60);
    }
}

static void step(void *self)
{
    game *app = self;
    if (app->state != PLAYING)
        return;
    move_basket(app);
    if (--app->steps_to_next_sweet <= 0) {
        drop_sweet(app);
        app->steps_to_next_sweet = STEPS_BETWEEN_SWEETS;
    }
    for (int i = 0; i < MAX_SWEETS; i++)
        if (app->sweets[i].is_falling)
            move_sweet(app, &app->sweets[i]);
    if (app->lives <= 0) {
        app->state = GAME_OVER;
        printf("game over with %d points\n", app->score); /* tests/round.expected has this line */
    }
    midp_canvas_repaint(app->canvas); /* only asks: paint comes once this step has returned */
}

/* The picture, drawn from the back to the front. */

static void draw_sweet(midp_graphics *g, int x, int y, int colour)
{
    const int r = SWEET_RADIUS;
    midp_graphics_set_color(g, INK);
    midp_graphics_fill_triangle(g, x, y, x - SWEET_REACH, y - 4, x - SWEET_REACH, y + 4);
    midp_graphics_fill_triangle(g, x, y, x + SWEET_REACH, y - 4, x + SWEET_REACH, y + 4);
    midp_graphics_set_color(g, colour);
    midp_graphics_fill_arc(g, x - r, y - r, 2 * r + 1, 2 * r + 1, 0, 360);
}

static void draw_round(const game *app, midp_graphics *g)
{
    for (int i = 0; i < MAX_SWEETS; i++)
        if (app->sweets[i].is_falling && app->state == PLAYING)
            draw_sweet(g, app->sweets[i].x, app->sweets[i].y, app->sweets[i].colour);

    const int left = app->basket_x - BASKET_WIDTH / 2, top = floor_y(app) - BASKET_HEIGHT;
    midp_graphics_set_color(g, WICKER);
    midp_graphics_fill_round_rect(g, left + 2, top, BASKET_WIDTH - 4, BASKET_HEIGHT, 8, 8);
    midp_graphics_set_color(g, RIM);
    midp_graphics_fill_rect(g, left, top, BASKET_WIDTH, 3);

    char text[32];
    midp_graphics_set_color(g, INK);
    snprintf(text, sizeof text, "Score %d", app->score);
    midp_graphics_draw_string(g, text, 4, 3, MIDP_TOP | MIDP_LEFT);
    snprintf(text, sizeof text, "Lives %d", app->lives);
    midp_graphics_draw_string(g, text, midp_canvas_get_width(app->canvas) - 4, 3,
                              MIDP_TOP | MIDP_RIGHT);
}

static void draw_notice(const game *app, midp_graphics *g, const char *heading)
{
    const int x = midp_canvas_get_width(app->canvas) / 2, y = floor_y(app) / 2;
    const int line = midp_font_get_height(midp_graphics_get_font(g));
    midp_graphics_draw_image(g, app->icon, x, y - line - 4, MIDP_BOTTOM | MIDP_HCENTER);
    midp_graphics_set_color(g, RIM);
    midp_graphics_draw_string(g, heading, x, y, MIDP_BOTTOM | MIDP_HCENTER);
    midp_graphics_set_color(g, INK);
    midp_graphics_draw_string(g, "Fire to play", x, y + 4, MIDP_TOP | MIDP_HCENTER);
}

static void paint(void *self, midp_graphics *g)
{
    const game *app = self;
    const int width = midp_canvas_get_width(app->canvas);
    midp_graphics_set_color(g, SKY);
    midp_graphics_fill_rect(g, 0, 0, width, floor_y(app));
    midp_graphics_set_color(g, FLOOR);
    midp_graphics_fill_rect(g, 0, floor_y(app), width, FLOOR_HEIGHT);
    if (app->state != TITLE)
        draw_round(app, g);
    if (app->state != PLAYING)
        draw_notice(app, g, app->state == TITLE ? "Catch the sweets" : "Game over");
}

/* Input. Key codes differ between handsets; game actions do not. */

static void set_key(game *app, int key_code, bool is_down)
{
    const int action = midp_canvas_get_game_action(app->canvas, key_code);
    if (action == MIDP_ACTION_LEFT)
        app->holds_left = is_down;
    else if (action == MIDP_ACTION_RIGHT)
        app->holds_right = is_down;
    else if (action == MIDP_ACTION_FIRE && is_down && app->state != PLAYING)
        start_round(app);
}

static void key_pressed(void *self, int key_code)
{
    set_key(self, key_code, true);
}

static void key_released(void *self, int key_code)
{
    set_key(self, key_code, false);
}

/* A phone call hides the Canvas, and a key that is let go meanwhile is never reported. */
static void hide_notify(void *self)
{
    game *app = self;
    app->holds_left = app->holds_right = false;
}

static void command_action(void *self, midp_command *command, midp_displayable *screen)
{
    (void)self;
    (void)screen;
    if (midp_command_get_command_type(command) == MIDP_COMMAND_EXIT)
        midp_notify_destroyed();
}

/* The lifecycle. As in Java, a call that fails throws, and what is out of reach is freed. */

static midp_status construct(void *self)
{
    game *app = self;
    const midp_canvas_callbacks callbacks = {
        .paint = paint,
        .key_pressed = key_pressed,
        .key_released = key_released,
        .hide_notify = hide_notify,
    };
    app->canvas = midp_canvas_new(&callbacks, app);
    app->random = midp_random_new();
    app->icon = midp_image_create_image("/icon.png"); /* res/icon.png */
    midp_canvas_add_command(app->canvas, midp_command_new("Quit", MIDP_COMMAND_EXIT, 1));
    midp_canvas_set_command_listener(app->canvas, command_action, app);
    return midp_game_thread_start(STEP_MS, step, app);
}

/* Called at the start, and again after each phone call. */
static midp_status start_app(void *self)
{
    const game *app = self;
    return midp_display_set_current(app->canvas);
}

MIDP_MIDLET(game, .construct = construct, .start_app = start_app, .java_rules = true);
