#include "pickup.h"

#include "world.h"

enum { SIZE = 6, REACH = 11, MAGNET_RANGE = 40 };
enum { SCATTER_TIME = SECOND / 4, FADE_TIME = 10 * SECOND, LIFETIME = 12 * SECOND };
enum { GEM_POINTS = 25, SPARE_GUN_POINTS = 500, SHIELD_CHARGE = 30 };

void pickup_drop(world *w, pickup_kind kind, point where)
{
    pickup *p = entity_spawn(w->pickups, where, SIZE);
    if (!p)
        return;
    p->kind = kind;
    int heading = world_random(w, 0, TURN - 1);
    entity_push(&p->base, heading, world_random(w, FP(0.8), FP(2.2)));
}

static void collect(pickup *p)
{
    world *w = p->base.world;
    ship *s = &w->ship;
    point here = entity_center(&p->base);
    if (p->kind == PICKUP_GEM) {
        world_add_score(w, GEM_POINTS);
    } else if (p->kind == PICKUP_SHIELD) {
        s->shield = clamp(s->shield + SHIELD_CHARGE, 0, FULL_SHIELD);
        effect_label(w, here, "SHIELD");
    } else if (s->guns < MAX_GUNS) {
        s->guns++;
        effect_label(w, here, "GUN UP");
    } else {
        world_add_score(w, SPARE_GUN_POINTS);
        effect_points(w, here, SPARE_GUN_POINTS);
    }
    world_play(w, p->kind == PICKUP_GEM ? SOUND_GEM : SOUND_POWER);
    entity_remove(&p->base);
}

static void cycle(void *self, int delta_ms)
{
    pickup *p = self;
    const ship *s = &p->base.world->ship;
    (void)delta_ms;
    entity_glide(&p->base, 10);
    point here = entity_center(&p->base);
    point there = entity_center(&s->base);
    bool is_drawn_in = ++p->base.age > SCATTER_TIME && ship_is_alive(s) &&
                       point_is_near(here, there, MAGNET_RANGE);
    if (is_drawn_in && point_is_near(here, there, REACH))
        collect(p);
    else if (is_drawn_in)
        entity_push(&p->base, heading_between(here, there), FP(0.45));
    else if (p->base.age > LIFETIME)
        entity_remove(&p->base);
}

static void render(void *self, midp_graphics *g)
{
    const pickup *p = self;
    int age = p->base.age;
    if (age > FADE_TIME && age / 3 % 2)
        return;
    static const int SPRITES[] = {SPRITE_GEM, SPRITE_SHIELD, SPRITE_GUN};
    point at = entity_view_center(&p->base);
    at.y -= age / 10 % 2;
    view_draw_sprite(p->base.world->view, g, SPRITES[p->kind], at, age % SECOND < 2);
}

const midp_actor_callbacks PICKUP_CLASS = {.cycle = cycle, .render = render};
