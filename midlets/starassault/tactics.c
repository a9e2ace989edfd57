/* How each kind of enemy moves and shoots. They all grow quicker with the level. */
#include "world.h"

#include <stdlib.h>

enum { SIGHT = 5 * TILE + TILE / 2, ALERT_SIGHT = 7 * TILE, MEMORY = 3 * SECOND };
enum { HARDEST_LEVEL = 12 };

typedef struct {
    point here, ship;
    int bearing; /* of the ship */
    bool sees_ship;
} senses;

/* A figure that goes from `easy` on level 1 to `hard` on the hardest. */
static int by_level(const enemy *e, int easy, int hard)
{
    int progress = clamp(e->base.world->level.number, 1, HARDEST_LEVEL) - 1;
    return easy + (hard - easy) * progress / (HARDEST_LEVEL - 1);
}

/* Counts down, and is true when it fires. With no target it waits just before the warning glow. */
static bool is_loaded(enemy *e, bool has_target, int reload_time)
{
    if (!has_target && e->reload == WARNING_TIME)
        return false;
    if (--e->reload > 0)
        return false;
    e->reload = reload_time;
    e->volleys++;
    world_play(e->base.world, SOUND_PLASMA);
    return true;
}

/* Fires `count` bullets, `gap` apart, centred on its heading. */
static void fire_fan(enemy *e, int count, int gap)
{
    int speed = by_level(e, FP(1.5), FP(2.6));
    for (int i = 0; i < count; i++) {
        bullet_fire(e->base.world, SIDE_ENEMY, entity_center(&e->base),
                    e->heading + (2 * i - count + 1) * gap / 2, speed);
    }
}

/* A drone has no gun. It drifts until it sees the ship, then flies at it in a wavy line. */
static void drone(enemy *e, const senses *s)
{
    if (e->alert_time > 0) {
        int weave = heading_vector(e->base.age * 5, EIGHTH_TURN).y;
        entity_push(&e->base, s->bearing + weave, by_level(e, FP(0.055), FP(0.11)));
    } else {
        entity_push(&e->base, e->base.age * 2, FP(0.015));
    }
    entity_glide(&e->base, 20);
}

/* A turret turns slowly, so a ship that keeps moving stays ahead of it. */
static void turret(enemy *e, const senses *s)
{
    int wanted = e->alert_time > 0 ? s->bearing : e->heading + 1;
    e->heading = heading_turn(e->heading, wanted, by_level(e, 3, 6));
    if (is_loaded(e, s->sees_ship, by_level(e, 60, 36)))
        fire_fan(e, e->base.world->level.number >= 4 && e->volleys % 2 ? 3 : 1, TURN / 16);
}

/* A fighter makes passes: it dives, shoots, and veers off while it reloads. */
static void fighter(enemy *e, const senses *s)
{
    bool is_hunting = e->alert_time > 0;
    int wanted = is_hunting ? s->bearing : e->heading + 3;
    if (is_hunting && (e->reload > 2 * WARNING_TIME || point_is_near(s->here, s->ship, 2 * TILE)))
        wanted += e->volleys % 2 ? QUARTER_TURN : -QUARTER_TURN;
    e->heading = heading_turn(e->heading, wanted, 6);
    entity_push(&e->base, e->heading, is_hunting ? by_level(e, FP(0.1), FP(0.16)) : FP(0.03));
    entity_glide(&e->base, 14);
    bool is_lined_up = abs(heading_difference(e->heading, s->bearing)) < EIGHTH_TURN;
    if (is_loaded(e, s->sees_ship && is_lined_up, by_level(e, 56, 36)))
        fire_fan(e, 1, 0);
}

/* The warden circles the gateway. It fires two aimed fans, then a ring, and lets out a drone. */
static void warden(enemy *e, const senses *s)
{
    world *w = e->base.world;
    point post = point_ahead(w->level.gateway, e->base.age, TILE + TILE / 2);
    entity_push(&e->base, heading_between(s->here, post), FP(0.07));
    entity_glide(&e->base, 10);
    e->heading = heading_turn(e->heading, s->bearing, 8);
    if (!is_loaded(e, s->sees_ship, by_level(e, 48, 26)))
        return;
    if (e->volleys % 3 != 0) {
        fire_fan(e, w->level.number >= 5 ? 5 : 3, TURN / 14);
        return;
    }
    int count = by_level(e, 10, 18);
    fire_fan(e, count, TURN / count);
    if (w->level.number >= 2)
        enemy_spawn(w, ENEMY_DRONE, s->here);
}

void enemy_think(enemy *e)
{
    static void (*const TACTICS[])(enemy *, const senses *) = {[ENEMY_DRONE] = drone,
                                                               [ENEMY_TURRET] = turret,
                                                               [ENEMY_FIGHTER] = fighter,
                                                               [ENEMY_WARDEN] = warden};
    const world *w = e->base.world;
    if (!TACTICS[e->kind])
        return;
    senses s = {.here = entity_center(&e->base), .ship = entity_center(&w->ship.base)};
    s.bearing = heading_between(s.here, s.ship);
    int sight = e->alert_time > 0 ? ALERT_SIGHT : SIGHT;
    s.sees_ship = ship_is_alive(&w->ship) && point_is_near(s.here, s.ship, sight) &&
                  level_is_clear(&w->level, s.here, s.ship, BULLET_SIZE);
    if (s.sees_ship)
        e->alert_time = MEMORY;
    else if (e->alert_time > 0)
        e->alert_time--;
    TACTICS[e->kind](e, &s);
}
