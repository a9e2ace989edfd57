#include "world.h"

enum {
    START_LIVES = 3,
    POINTS_FOR_A_LIFE = 25000,
    CHAIN_TIME = SECOND * 3 / 2,
    GATEWAY_RADIUS = 14
};

bool world_init(world *w, const view *v)
{
    w->view = v;
    w->ship.base.world = w;
    w->random = midp_random_new();
    w->enemies = entity_pool_new(w, &ENEMY_CLASS, w->enemy_store, MAX_ENEMIES, sizeof(enemy));
    w->bullets = entity_pool_new(w, &BULLET_CLASS, w->bullet_store, MAX_BULLETS, sizeof(bullet));
    w->pickups = entity_pool_new(w, &PICKUP_CLASS, w->pickup_store, MAX_PICKUPS, sizeof(pickup));
    w->effects = entity_pool_new(w, &EFFECT_CLASS, w->effect_store, MAX_EFFECTS, sizeof(effect));
    return w->random && w->enemies && w->bullets && w->pickups && w->effects;
}

void world_new_game(world *w)
{
    w->score = 0;
    w->kills = 0;
    w->lives = START_LIVES;
    w->ship.guns = 1;
}

void world_start_level(world *w, int number)
{
    midp_actor_pool_release_all(w->enemies);
    midp_actor_pool_release_all(w->bullets);
    midp_actor_pool_release_all(w->pickups);
    midp_actor_pool_release_all(w->effects);
    w->time = w->chain = w->chain_time = w->shake = w->gateway_delay = 0;
    w->is_gateway_open = false;
    level_generate(&w->level, number, w->random);
    ship_launch(&w->ship, w->level.start);
}

void world_cycle(world *w)
{
    w->time++;
    if (w->shake > 0)
        w->shake--;
    if (w->chain_time > 0 && --w->chain_time == 0)
        w->chain = 0;
    if (w->gateway_delay > 0 && --w->gateway_delay == 0) {
        w->is_gateway_open = true;
        effect_ring(w, w->level.gateway, 3 * TILE);
        world_play(w, SOUND_OPEN);
    }
    enemy_wake_those_near(w, entity_center(&w->ship.base));
    midp_actor_pool_cycle(w->enemies, STEP_MS);
    midp_actor_pool_cycle(w->bullets, STEP_MS);
    midp_actor_pool_cycle(w->pickups, STEP_MS);
    midp_actor_pool_cycle(w->effects, STEP_MS);
}

/* Bullets go last, so that no explosion hides one. */
void world_render(const world *w, midp_graphics *g)
{
    midp_actor_pool_render(w->pickups, g);
    midp_actor_pool_render(w->enemies, g);
    midp_actor_pool_render(w->effects, g);
    midp_actor_pool_render(w->bullets, g);
}

bool world_is_ship_at_gateway(const world *w)
{
    return w->is_gateway_open &&
           point_is_near(entity_center(&w->ship.base), w->level.gateway, GATEWAY_RADIUS);
}

void world_add_score(world *w, int points)
{
    int before = w->score;
    w->score = clamp(before + points, 0, MAX_SCORE);
    if (w->score / POINTS_FOR_A_LIFE > before / POINTS_FOR_A_LIFE && w->lives < MAX_LIVES) {
        w->lives++;
        effect_label(w, entity_center(&w->ship.base), "1UP");
        world_play(w, SOUND_POWER);
    }
}

void world_score_kill(world *w, point where, int points)
{
    w->kills++;
    w->chain = clamp(w->chain + 1, 1, MAX_CHAIN);
    w->chain_time = CHAIN_TIME;
    world_add_score(w, points * w->chain);
    effect_points(w, where, points * w->chain);
}

void world_play(world *w, sound which)
{
    w->sounds_due |= 1U << which;
}

void world_shake(world *w, int strength)
{
    if (w->shake < strength)
        w->shake = strength;
}

int world_random(world *w, int min, int max)
{
    return min + midp_random_next_int_with_bound(w->random, max - min + 1);
}
