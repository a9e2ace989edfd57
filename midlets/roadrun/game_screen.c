#include "game_screen.h"

#include "road.h"
#include "status_bar.h"

#include <stdlib.h>

enum { CROSSING_POINTS = 100, CARROT_POINTS = 50 };
enum { PACE_PER_LEVEL = 20, MAX_PACE = 400 }; /* in percent of level 1's speeds */
enum { SPLAT_MS = 900, REWARD_MS = 1000, CHEER_HOP_MS = 125, VIBRATE_MS = 200 };

/* The book's lanes. Speeds are in pixels per 100 ms, and negative to the left. */
static const struct {
    int row, speed, truck_x;
} LANES[LANE_COUNT] = {{1, -3, 1}, {2, -5, 1}, {3, -7, 1}, {5, 2, 0}, {6, 3, 0}, {7, 4, 0}};

static bool is_waiting_for_player(const game_screen *screen)
{
    return screen->is_paused || screen->state == GAME_OVER;
}

/* The left soft key always offers the one thing that makes sense. */
static void show_state(game_screen *screen)
{
    midp_canvas_remove_command(screen->canvas, screen->pause);
    midp_canvas_remove_command(screen->canvas, screen->resume);
    midp_canvas_remove_command(screen->canvas, screen->start);
    if (screen->state == GAME_OVER)
        midp_canvas_add_command(screen->canvas, screen->start);
    else
        midp_canvas_add_command(screen->canvas, screen->is_paused ? screen->resume : screen->pause);
    midp_canvas_repaint(screen->canvas);
}

static void start_level(game_screen *screen, int level)
{
    const layout *l = &screen->shared->layout;
    const int row = LANES[midp_tools_get_rand(0, LANE_COUNT - 1)].row;
    const int column = midp_tools_get_rand(-layout_column_reach(l), layout_column_reach(l));
    screen->carrot =
        (midp_box){layout_column_x(l, column), layout_stand_y(l, row, l->size), l->size, l->size};

    screen->level = level;
    for (int i = 0; i < VEHICLE_COUNT; i++)
        screen->vehicles[i].pace = min(100 + PACE_PER_LEVEL * (level - 1), MAX_PACE);
    wombat_actor_restart(&screen->wombat);
    road_paint(screen->background_graphics, l, &screen->shared->pictures, level);
}

void game_screen_new_game(game_screen *screen)
{
    /* Traffic starts at the sides, so that the first hop is never a trap. */
    vehicle_actor *vehicle = screen->vehicles;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        vehicle_actor_restart(vehicle++, LANES[lane].truck_x);
        vehicle_actor_restart(vehicle++, screen->shared->layout.width * 7 / 8);
    }
    screen->state = GAME_PLAYING;
    screen->is_paused = false;
    screen->lives = FULL_LIVES;
    screen->score = 0;
    screen->score_to_beat = screen->shared->best.score;
    screen->reward.ms_left = 0;
    start_level(screen, 1);

    sounds_stop(&screen->shared->sounds);
    road_run_trace(screen->shared->midlet, "start");
    show_state(screen);
}

/* ---- One step ---- */

static void award(game_screen *screen, int points_per_level, sound fanfare)
{
    const int points = points_per_level * screen->level;
    screen->score = min(screen->score + points, MAX_SCORE);
    screen->shared->best.score = max(screen->shared->best.score, screen->score);
    screen->reward =
        (reward){points, midp_actor_get_x(screen->wombat.actor), screen->wombat.row, REWARD_MS};
    sounds_play(&screen->shared->sounds, fanfare);
}

static bool is_wombat_hit(const game_screen *screen)
{
    for (int i = 0; i < VEHICLE_COUNT; i++) {
        if (midp_actor_overlaps(screen->wombat.actor, screen->vehicles[i].actor))
            return true;
    }
    return false;
}

static void splat(game_screen *screen)
{
    screen->state = GAME_SPLAT;
    screen->splat_ms_left = SPLAT_MS;
    screen->lives--;
    wombat_actor_flatten(&screen->wombat);
    sounds_play(&screen->shared->sounds, SOUND_SPLAT);
    midp_display_vibrate(VIBRATE_MS);
    road_run_trace(screen->shared->midlet, "splat");
}

static void cycle_playing(game_screen *screen, int elapsed_ms)
{
    midp_actor_cycle(screen->wombat.actor, elapsed_ms);
    if (is_wombat_hit(screen)) {
        splat(screen);
    } else if (midp_box_overlaps(midp_actor_get_box(screen->wombat.actor), screen->carrot)) {
        screen->carrot = (midp_box){0};
        award(screen, CARROT_POINTS, SOUND_CARROT);
    } else if (wombat_actor_is_home(&screen->wombat)) {
        award(screen, CROSSING_POINTS, SOUND_CROSSED);
        road_run_trace(screen->shared->midlet, "crossed");
        start_level(screen, screen->level + 1);
    }
}

static void cycle_splat(game_screen *screen, int elapsed_ms)
{
    screen->splat_ms_left -= elapsed_ms;
    if (screen->splat_ms_left > 0)
        return;
    if (screen->lives > 0) {
        screen->state = GAME_PLAYING;
        wombat_actor_restart(&screen->wombat);
        return;
    }
    screen->state = GAME_OVER;
    screen->reward.ms_left = 0;
    best_score_save(&screen->shared->best);
    sounds_play(&screen->shared->sounds, SOUND_GAME_OVER);
    road_run_trace(screen->shared->midlet, "gameover");
    show_state(screen);
}

void game_screen_cycle(game_screen *screen, int elapsed_ms)
{
    if (is_waiting_for_player(screen))
        return;
    screen->reward.ms_left = max(0, screen->reward.ms_left - elapsed_ms);
    for (int i = 0; i < VEHICLE_COUNT; i++)
        midp_actor_cycle(screen->vehicles[i].actor, elapsed_ms);
    if (screen->state == GAME_SPLAT)
        cycle_splat(screen, elapsed_ms);
    else
        cycle_playing(screen, elapsed_ms);
    midp_canvas_repaint(screen->canvas);
}

/* ---- Drawing ---- */

/* A wombat that got home jumps for joy there, while the next one is already under way. */
static void paint_reward(const game_screen *screen, midp_graphics *g)
{
    const layout *l = &screen->shared->layout;
    const art *pictures = &screen->shared->pictures;
    const reward *r = &screen->reward;
    int y = layout_stand_y(l, r->row, l->size);
    if (r->row == HOME_ROW) {
        const int lift = r->ms_left / CHEER_HOP_MS % 2 * l->zoom;
        sheet_draw(g, &pictures->wombat, POSE_EYES_SHUT, r->x, y - lift);
        y += l->size + l->zoom;
    } else {
        y -= (REWARD_MS - r->ms_left) * l->lane / REWARD_MS;
    }
    points_paint(g, l, pictures, r->points, r->x + l->size / 2, y);
}

/* The panel goes over the road that the wombat is not on, so the player can see where it is. */
static void paint_message(const game_screen *screen, midp_graphics *g)
{
    const layout *l = &screen->shared->layout;
    const int row = screen->wombat.row < STRIP_ROW ? STRIP_ROW + 2 : STRIP_ROW - 2;
    const char *verdict = screen->score > screen->score_to_beat ? "New best!" : "Game over";
    panel_paint(g, l, &screen->shared->pictures, screen->is_paused ? "Paused" : verdict,
                screen->shared->best.score, layout_row_y(l, row) + l->lane / 2);
}

static void paint(void *self, midp_graphics *g)
{
    const game_screen *screen = self;
    const layout *l = &screen->shared->layout;
    const art *pictures = &screen->shared->pictures;

    midp_graphics_draw_image(g, screen->background, 0, 0, MIDP_TOP | MIDP_LEFT);
    if (screen->carrot.width > 0)
        sheet_draw(g, &pictures->props, PROP_CARROT, screen->carrot.x, screen->carrot.y);
    if (screen->reward.ms_left > 0)
        paint_reward(screen, g);
    midp_actor_render(screen->wombat.actor, g);
    for (int i = 0; i < VEHICLE_COUNT; i++)
        midp_actor_render(screen->vehicles[i].actor, g);
    status_bar_paint(g, l, pictures, screen->lives, screen->level, screen->score);
    if (is_waiting_for_player(screen))
        paint_message(screen, g);
}

/* ---- Input ---- */

static void pause_game(void *self)
{
    game_screen *screen = self;
    if (is_waiting_for_player(screen))
        return;
    screen->is_paused = true;
    best_score_save(&screen->shared->best);
    show_state(screen);
}

static void play_on(game_screen *screen)
{
    if (screen->state == GAME_OVER) {
        game_screen_new_game(screen);
    } else {
        screen->is_paused = false;
        show_state(screen);
    }
}

static void steer(game_screen *screen, int action)
{
    if (screen->state == GAME_PLAYING && wombat_actor_hop(&screen->wombat, action))
        sounds_play(&screen->shared->sounds, SOUND_HOP);
}

static void key_pressed(void *self, int key_code)
{
    game_screen *screen = self;
    const int action = midp_canvas_get_game_action(screen->canvas, key_code);
    if (!is_waiting_for_player(screen))
        steer(screen, action);
    else if (action == MIDP_ACTION_FIRE)
        play_on(screen);
}

/* The wombat hops towards the pointer; a touch on the wombat itself sends it up. */
static void pointer_pressed(void *self, int x, int y)
{
    game_screen *screen = self;
    const int half = screen->shared->layout.size / 2;
    const int dx = x - midp_actor_get_x(screen->wombat.actor) - half;
    const int dy = y - midp_actor_get_y(screen->wombat.actor) - half;
    if (is_waiting_for_player(screen))
        play_on(screen);
    else if (abs(dx) > max(abs(dy), half))
        steer(screen, dx < 0 ? MIDP_ACTION_LEFT : MIDP_ACTION_RIGHT);
    else
        steer(screen, dy > half ? MIDP_ACTION_DOWN : MIDP_ACTION_UP);
}

static void command_action(void *self, midp_command *command, midp_displayable *displayable)
{
    game_screen *screen = self;
    (void)displayable;
    if (midp_command_get_command_type(command) == MIDP_COMMAND_EXIT)
        road_run_exit(screen->shared->midlet);
    else if (command == screen->pause)
        pause_game(screen);
    else
        play_on(screen);
}

/* ---- Setting up ---- */

static void create_actors(game_screen *screen)
{
    const layout *l = &screen->shared->layout;
    const art *pictures = &screen->shared->pictures;
    wombat_actor_init(&screen->wombat, l, pictures);
    for (int i = 0; i < VEHICLE_COUNT; i++) {
        const sheet *model = i % 2 ? &pictures->car : &pictures->truck;
        /* Loops of one length would repeat a pattern, in which the gaps may never line up. */
        const int run_up = pictures->truck.width + (LANE_COUNT - i / 2) * l->lane;
        vehicle_actor_init(&screen->vehicles[i], l, model, i * 2 % PAINT_COUNT, LANES[i / 2].row,
                           LANES[i / 2].speed, run_up);
    }
}

bool game_screen_init(game_screen *screen, game_shared *shared)
{
    screen->shared = shared;
    screen->background =
        midp_image_create_image_with_size(shared->layout.width, shared->layout.height);
    if (!screen->background)
        return false;
    screen->background_graphics = midp_image_get_graphics(screen->background);
    create_actors(screen);

    /* A phone call hides the canvas, so hide_notify is the one place that has to pause. */
    const midp_canvas_callbacks callbacks = {.paint = paint,
                                             .key_pressed = key_pressed,
                                             .pointer_pressed = pointer_pressed,
                                             .hide_notify = pause_game};
    screen->canvas = midp_canvas_new(&callbacks, screen);
    screen->pause = midp_command_new("Pause", MIDP_COMMAND_SCREEN, 1);
    screen->resume = midp_command_new("Resume", MIDP_COMMAND_SCREEN, 1);
    screen->start = midp_command_new("Start", MIDP_COMMAND_SCREEN, 1);
    midp_canvas_add_command(screen->canvas, midp_command_new("Exit", MIDP_COMMAND_EXIT, 2));
    midp_canvas_set_command_listener(screen->canvas, command_action, screen);
    return true;
}
