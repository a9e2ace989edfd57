/*
 * A bullet tests the whole of each move, not just where it ends, and hits whatever comes first.
 * So it cannot jump over a wall or a target at any speed.
 */
#include "bullet.h"

#include "world.h"

enum { PLAYER_LIFETIME = 15, ENEMY_LIFETIME = 3 * SECOND, DAMAGE_TO_SHIP = 20 };

void bullet_fire(world *w, bullet_side side, point from, int heading, int speed)
{
    bullet *b = entity_spawn(w->bullets, from, BULLET_SIZE);
    if (!b)
        return;
    b->side = side;
    b->heading = heading;
    entity_push(&b->base, heading, speed);
}

/* True if the move meets `target` sooner than `first`, which it then replaces. */
static bool hits_sooner(midp_box from, point move, midp_box target, midp_impact *first)
{
    midp_impact impact;
    if (!midp_box_sweep(from, move.x, move.y, target, &impact) || impact.time >= first->time)
        return false;
    *first = impact;
    return true;
}

/* Hurts the first target on the move, if it comes before `first`. */
static void strike(const bullet *b, midp_box from, point move, midp_impact *first)
{
    world *w = b->base.world;
    if (b->side == SIDE_ENEMY) {
        /* Only the cockpit counts, so that a near miss feels like one. */
        point pilot = entity_center(&w->ship.base);
        if (ship_is_alive(&w->ship) &&
            hits_sooner(from, move, midp_box_from_center(pilot.x, pilot.y, 6, 6), first))
            ship_hurt(&w->ship, DAMAGE_TO_SHIP);
        return;
    }
    enemy *victim = NULL;
    for (enemy *e = entity_first(w->enemies); e; e = entity_next(&e->base)) {
        if (hits_sooner(from, move, entity_box(&e->base), first))
            victim = e;
    }
    if (victim)
        enemy_hurt(victim, 1, b->heading);
}

static void cycle(void *self, int delta_ms)
{
    bullet *b = self;
    world *w = b->base.world;
    (void)delta_ms;
    midp_box from = entity_box(&b->base);
    b->base.body.x += b->base.body.vx;
    b->base.body.y += b->base.body.vy;
    midp_box to = entity_box(&b->base);
    point move = {to.x - from.x, to.y - from.y};

    midp_impact first = {.time = MIDP_MATHFP_ONE};
    level_sweep(&w->level, from, move.x, move.y, &first);
    strike(b, from, move, &first);
    if (first.time < MIDP_MATHFP_ONE) {
        point where = {from.x + first.dx + BULLET_SIZE / 2, from.y + first.dy + BULLET_SIZE / 2};
        effect_sparks(w, where, 2, b->side == SIDE_PLAYER ? 0xa0f8ff : 0xff80a0);
        entity_remove(&b->base);
    } else if (++b->base.age > (b->side == SIDE_PLAYER ? PLAYER_LIFETIME : ENEMY_LIFETIME)) {
        entity_remove(&b->base);
    }
}

static void render(void *self, midp_graphics *g)
{
    const bullet *b = self;
    const view *v = b->base.world->view;
    point at = entity_view_center(&b->base);
    if (b->side == SIDE_PLAYER)
        view_draw_turned(v, g, SPRITE_BOLT, b->heading, at, false);
    else
        view_draw_sprite(v, g, SPRITE_PLASMA + b->base.age / 3 % 2, at, false);
}

const midp_actor_callbacks BULLET_CLASS = {.cycle = cycle, .render = render};
