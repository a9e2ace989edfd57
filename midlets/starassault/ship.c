#include "ship.h"

#include "world.h"

#include <stdlib.h>

/* The top speed is where drag takes back what thrust gives: 0.22 * 11, or 2.4 pixels a step. */
static const int THRUST = FP(0.22);
enum { DRAG = 12, BRAKE_DRAG = 4, SLIP = 7 };
enum { HARD_BUMP = FP(2) }; /* a change of velocity that makes a noise */
enum { RELOAD = 7, BULLET_SPEED = FP(7), GUN_GAP = 3, FAN = TURN / 32 };
enum { AIM_RANGE = 6 * TILE, AIM_CONE = TURN / 12 };
enum { LAUNCH_SAFE_TIME = 2 * SECOND, HURT_SAFE_TIME = SECOND / 2 };
enum { RECHARGE_DELAY = 4 * SECOND, RECHARGE_PERIOD = SECOND / 3 };

void ship_launch(ship *s, point where)
{
    const level *l = &s->base.world->level;
    entity_place(&s->base, where, SHIP_SIZE);
    s->heading = heading_between(where, level_next_waypoint(l, where, SHIP_SIZE));
    s->shield = FULL_SHIELD;
    s->safe_time = LAUNCH_SAFE_TIME;
    s->reload = s->calm_time = 0;
    s->is_thrusting = false;
}

bool ship_is_alive(const ship *s)
{
    return s->shield > 0;
}

/* A keypad has only eight directions, so the guns swivel to the enemy that is most nearly ahead. */
static int aim(const ship *s)
{
    const world *w = s->base.world;
    point here = entity_center(&s->base);
    int best = AIM_CONE;
    for (const enemy *e = entity_first(w->enemies); e; e = entity_next(&e->base)) {
        point there = entity_center(&e->base);
        if (!point_is_near(here, there, AIM_RANGE))
            continue;
        int swivel = heading_difference(s->heading, heading_between(here, there));
        if (abs(swivel) < abs(best) && level_is_clear(&w->level, here, there, BULLET_SIZE))
            best = swivel;
    }
    return s->heading + (best == AIM_CONE ? 0 : best);
}

static void fire(ship *s)
{
    world *w = s->base.world;
    int heading = aim(s);
    for (int gun = 0; gun < s->guns; gun++) {
        int side = 2 * gun - (s->guns - 1);
        point muzzle = point_ahead(entity_center(&s->base), heading + QUARTER_TURN,
                                   clamp(side, -1, 1) * GUN_GAP);
        bullet_fire(w, SIDE_PLAYER, muzzle, heading + side / 2 * FAN, BULLET_SPEED);
    }
    s->reload = RELOAD;
    world_play(w, SOUND_SHOT);
}

/* A ship that only just catches a corner is eased around it, or doorways would feel sticky. */
static void slip_past_corner(ship *s)
{
    level *l = &s->base.world->level;
    point nose = point_ahead(entity_center(&s->base), s->heading, SLIP);
    if (!level_count_walls(l, midp_box_from_center(nose.x, nose.y, SHIP_SIZE, SHIP_SIZE)))
        return;
    for (int side = -QUARTER_TURN; side <= QUARTER_TURN; side += HALF_TURN) {
        point aside = point_ahead(nose, s->heading + side, SLIP);
        if (!level_count_walls(l, midp_box_from_center(aside.x, aside.y, SHIP_SIZE, SHIP_SIZE)))
            entity_push(&s->base, s->heading + side, THRUST);
    }
}

static void fly(ship *s, controls wish)
{
    entity *base = &s->base;
    s->heading = (s->heading + wish.turn) & (TURN - 1);
    s->is_thrusting = wish.thrust;
    if (wish.thrust) {
        entity_push(base, s->heading, THRUST);
        slip_past_corner(s);
    }
    midp_mover before = base->body;
    if (entity_glide(base, wish.brake ? BRAKE_DRAG : DRAG) &&
        abs(base->body.vx - before.vx) + abs(base->body.vy - before.vy) > HARD_BUMP) {
        effect_sparks(base->world, entity_center(base), 3, 0xffffff);
        world_play(base->world, SOUND_BUMP);
    }
}

void ship_cycle(ship *s, controls wish)
{
    s->base.age++;
    fly(s, wish);
    if (s->reload > 0)
        s->reload--;
    if (wish.fire && s->reload == 0)
        fire(s);
    if (s->safe_time > 0)
        s->safe_time--;
    if (++s->calm_time > RECHARGE_DELAY && s->calm_time % RECHARGE_PERIOD == 0)
        s->shield = clamp(s->shield + 1, 0, FULL_SHIELD);
}

void ship_hurt(ship *s, int damage)
{
    world *w = s->base.world;
    if (s->safe_time > 0 || !ship_is_alive(s))
        return;
    s->shield = clamp(s->shield - damage, 0, FULL_SHIELD);
    s->safe_time = HURT_SAFE_TIME;
    s->calm_time = 0;
    if (ship_is_alive(s)) {
        effect_sparks(w, entity_center(&s->base), 6, 0x70e8ff);
        world_shake(w, 8);
        world_play(w, SOUND_HURT);
    } else {
        effect_explosion(w, entity_center(&s->base), EXPLOSION_HUGE);
        s->guns = clamp(s->guns - 1, 1, MAX_GUNS);
    }
}

void ship_render(const ship *s, midp_graphics *g)
{
    const view *v = s->base.world->view;
    point at = entity_view_center(&s->base);
    int flicker = s->base.age / 2 % 2;
    if (s->is_thrusting) {
        point tail = point_ahead(at, s->heading, -view_scale(v, 8 + flicker));
        point tip = point_ahead(at, s->heading, -view_scale(v, 12 + 2 * flicker));
        view_fill_disc(v, g, tip, 1, 0xff5030);
        view_fill_disc(v, g, tail, 3, 0xff9830);
        view_fill_disc(v, g, tail, 1, 0xfff8c0);
    }
    view_draw_turned(v, g, SPRITE_SHIP, s->heading, at, false);
    if (s->safe_time > 0)
        view_draw_ring(v, g, at, 11 + flicker, flicker ? 0x70e8ff : 0xffffff);
}
