#include "game_screen.h"

#include "hud.h"
#include "star_assault.h"

#include <stdio.h>

enum {
    GET_READY_TIME = SECOND * 3 / 2,
    DEAD_TIME = 2 * SECOND,
    LEVEL_DONE_TIME = SECOND * 5 / 2,
    GAME_OVER_TIME = 3 * SECOND
};
enum { DEATH_VIBRATION_MS = 500, BONUS_PER_LEVEL = 500, BONUS_PER_SHIELD = 10 };

/* The states */

static void enter(game_screen *s, game_state state)
{
    s->state = state;
    s->state_time = 0;
}

static void start_level(game_screen *s, int number)
{
    char event[24];
    world_start_level(&s->world, number);
    scene_start_level(&s->scene);
    sounds_play(&s->midlet->sounds, SOUND_THEME);
    enter(s, STATE_GET_READY);
    snprintf(event, sizeof event, "level %d", number);
    star_assault_trace(s->midlet, event);
}

static void die(game_screen *s)
{
    s->world.lives--;
    if (s->midlet->save.vibration)
        midp_display_vibrate(DEATH_VIBRATION_MS);
    enter(s, STATE_DEAD);
    star_assault_trace(s->midlet, "dead");
}

static void end_with_tune(game_screen *s, game_state state, sound tune, const char *event)
{
    sounds_stop(&s->midlet->sounds, SOUND_THEME);
    sounds_play(&s->midlet->sounds, tune);
    enter(s, state);
    star_assault_trace(s->midlet, event);
}

static void finish_level(game_screen *s)
{
    world *w = &s->world;
    s->bonus = w->level.number * BONUS_PER_LEVEL + w->ship.shield * BONUS_PER_SHIELD;
    world_add_score(w, s->bonus);
    w->ship.safe_time = LEVEL_DONE_TIME; /* and stays so, for the ship is no longer cycled */
    effect_ring(w, w->level.gateway, 6 * TILE);
    effect_sparks(w, w->level.gateway, 30, 0xb0ffe8);
    end_with_tune(s, STATE_LEVEL_DONE, SOUND_VICTORY, "gateway");
}

static void play(game_screen *s, int keys)
{
    world *w = &s->world;
    const save *options = &s->midlet->save;
    controls wish = controls_read(keys, options->steering, w->ship.heading);
    wish.fire |= options->auto_fire;
    ship_cycle(&w->ship, wish);
    world_cycle(w);
    if (!ship_is_alive(&w->ship))
        die(s);
    else if (world_is_ship_at_gateway(w))
        finish_level(s);
}

static void use_next_life(game_screen *s)
{
    world *w = &s->world;
    if (w->lives == 0) {
        end_with_tune(s, STATE_GAME_OVER, SOUND_GAME_OVER, "gameover");
        return;
    }
    midp_actor_pool_release_all(w->bullets);
    ship_launch(&w->ship, entity_center(&w->ship.base));
    enter(s, STATE_GET_READY);
}

static void cycle(game_screen *s)
{
    world *w = &s->world;
    int keys = midp_game_canvas_get_key_states(s->canvas) | s->diagonal;
    s->state_time++;
    switch (s->state) {
    case STATE_GET_READY:
        /* The world stands still. A player who is ready need not wait it out. */
        enemy_wake_those_near(w, entity_center(&w->ship.base));
        if (s->state_time >= (keys ? GET_READY_TIME / 2 : GET_READY_TIME))
            enter(s, STATE_PLAYING);
        break;
    case STATE_PLAYING:
        play(s, keys);
        break;
    case STATE_DEAD:
        world_cycle(w);
        if (s->state_time >= DEAD_TIME)
            use_next_life(s);
        break;
    case STATE_LEVEL_DONE:
        world_cycle(w);
        if (s->state_time >= LEVEL_DONE_TIME)
            start_level(s, w->level.number + 1);
        break;
    case STATE_GAME_OVER:
        world_cycle(w);
        if (s->state_time >= GAME_OVER_TIME) {
            enter(s, STATE_NO_GAME);
            menus_show_result(&s->midlet->menus, w->score, w->level.number);
        }
        break;
    case STATE_NO_GAME:
        break;
    }
    scene_cycle(&s->scene);
    for (sound which = 0; which < SOUND_COUNT; which++) {
        if (w->sounds_due & 1U << which)
            sounds_play(&s->midlet->sounds, which);
    }
    w->sounds_due = 0;
}

static void render(const game_screen *s)
{
    const world *w = &s->world;
    midp_graphics *g = s->graphics;
    char text[32];
    scene_render(&s->scene, g, hud_height(&s->view),
                 s->state == STATE_GET_READY || s->state == STATE_PLAYING);
    hud_render(w, g);
    if (s->is_paused) {
        hud_render_map(w, g);
    } else if (s->state == STATE_GET_READY) {
        snprintf(text, sizeof text, "LEVEL %d", w->level.number);
        hud_render_banner(&s->view, g, text, w->time ? "Get ready" : "Follow the arrow");
    } else if (s->state == STATE_LEVEL_DONE) {
        snprintf(text, sizeof text, "Bonus %d", s->bonus);
        hud_render_banner(&s->view, g, "WARP!", text);
    } else if (s->state == STATE_GAME_OVER || s->state == STATE_NO_GAME) {
        snprintf(text, sizeof text, "Score %d", w->score);
        hud_render_banner(&s->view, g, "GAME OVER", text);
    }
}

/* The loop */

static bool is_running(const game_screen *s)
{
    return s->state != STATE_NO_GAME && !s->is_paused && midp_game_canvas_is_shown(s->canvas);
}

/*
 * In a menu or a pause the thread waits here, and costs nothing. On a phone, whose threads could
 * be interrupted anywhere, `cycle` would have had to hold the monitor too.
 */
static void wait_for_work(game_screen *s)
{
    MIDP_SYNCHRONIZED(s);
    while (!is_running(s) && !s->needs_picture)
        midp_object_wait(s);
    s->needs_picture = false;
}

static void wake_thread(game_screen *s)
{
    MIDP_SYNCHRONIZED(s);
    s->needs_picture = true;
    midp_object_notify(s);
}

/* The thread ends with the midlet. */
static void run(void *self)
{
    game_screen *s = self;
    for (;;) {
        wait_for_work(s);
        int64_t start = midp_system_current_time_millis();
        if (is_running(s))
            cycle(s);
        render(s);
        midp_game_canvas_flush_graphics(s->canvas);
        int64_t spent = midp_system_current_time_millis() - start;
        if (spent < STEP_MS)
            midp_thread_sleep(STEP_MS - spent);
    }
}

/* Interruptions */

static void note_paused(game_screen *s, bool is_paused)
{
    s->is_paused = is_paused;
    midp_game_canvas_remove_command(s->canvas, is_paused ? s->pause : s->resume);
    midp_game_canvas_add_command(s->canvas, is_paused ? s->resume : s->pause);
}

static void set_paused(game_screen *s, bool is_paused)
{
    if (s->is_paused == is_paused || s->state == STATE_NO_GAME)
        return;
    note_paused(s, is_paused);
    if (is_paused)
        sounds_stop(&s->midlet->sounds, SOUND_THEME);
    else if (s->state != STATE_LEVEL_DONE && s->state != STATE_GAME_OVER)
        sounds_resume(&s->midlet->sounds, SOUND_THEME);
    wake_thread(s);
    star_assault_trace(s->midlet, is_paused ? "paused" : "resumed");
}

static void key_pressed(void *self, int key_code)
{
    game_screen *s = self;
    if (key_code == MIDP_CANVAS_KEY_NUM0 || key_code == MIDP_CANVAS_KEY_STAR ||
        key_code == MIDP_CANVAS_KEY_POUND)
        set_paused(s, !s->is_paused);
    else if (midp_game_canvas_get_game_action(s->canvas, key_code) == MIDP_ACTION_FIRE)
        set_paused(s, false);
    else if (controls_diagonal(key_code))
        s->diagonal = controls_diagonal(key_code);
}

static void key_released(void *self, int key_code)
{
    game_screen *s = self;
    if (s->diagonal == controls_diagonal(key_code))
        s->diagonal = 0;
}

/* A phone call hides the canvas too. The game stays paused after it, until the player is ready. */
static void hide_notify(void *self)
{
    game_screen *s = self;
    s->diagonal = 0; /* its release will not be reported */
    set_paused(s, true);
}

static void show_notify(void *self)
{
    wake_thread(self);
}

static void command_action(void *self, midp_command *command, midp_displayable *screen)
{
    game_screen *s = self;
    (void)screen;
    if (command == s->pause || command == s->resume)
        set_paused(s, command == s->pause);
    else if (s->world.lives > 0) /* A lost game must run to its end, where the score is entered. */
        menus_show_main(&s->midlet->menus);
}

bool game_screen_init(game_screen *s, star_assault *midlet)
{
    const midp_canvas_callbacks callbacks = {.key_pressed = key_pressed,
                                             .key_released = key_released,
                                             .show_notify = show_notify,
                                             .hide_notify = hide_notify};
    s->midlet = midlet;
    s->canvas = midp_game_canvas_new(false, &callbacks, s);
    if (!s->canvas)
        return false;
    /* Full-screen mode hides the soft keys' labels, so it is only kept where it gains room. */
    int plain_height = midp_game_canvas_get_height(s->canvas);
    midp_game_canvas_set_full_screen_mode(s->canvas, true);
    if (midp_game_canvas_get_height(s->canvas) == plain_height)
        midp_game_canvas_set_full_screen_mode(s->canvas, false);
    s->pause = midp_command_new("Pause", MIDP_COMMAND_SCREEN, 1);
    s->resume = midp_command_new("Resume", MIDP_COMMAND_SCREEN, 1);
    midp_game_canvas_add_command(s->canvas, midp_command_new("Menu", MIDP_COMMAND_BACK, 1));
    midp_game_canvas_set_command_listener(s->canvas, command_action, s);
    s->graphics = midp_game_canvas_get_graphics(s->canvas);
    return s->graphics &&
           view_init(&s->view, midp_game_canvas_get_width(s->canvas),
                     midp_game_canvas_get_height(s->canvas)) &&
           world_init(&s->world, &s->view) && scene_init(&s->scene, &s->world) &&
           midp_thread_start(run, s);
}

void game_screen_new_game(game_screen *s)
{
    note_paused(s, false);
    world_new_game(&s->world);
    start_level(s, s->midlet->first_level);
    render(s); /* or the buffer's old picture would show for a moment */
    midp_display_set_current(s->canvas);
}

bool game_screen_has_game(const game_screen *s)
{
    return s->state != STATE_NO_GAME;
}

void game_screen_continue(game_screen *s)
{
    set_paused(s, false);
    if (s->state == STATE_PLAYING)
        enter(s, STATE_GET_READY);
    render(s);
    midp_display_set_current(s->canvas);
}
