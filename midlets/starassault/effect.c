#include "effect.h"

#include "world.h"

#include <stdio.h>

static const struct {
    int fireballs, radius, sparks, shake;
    sound sound;
} EXPLOSIONS[] = {
    [EXPLOSION_SMALL] = {3, 8, 7, 4, SOUND_POP},
    [EXPLOSION_LARGE] = {6, 11, 12, 9, SOUND_BOOM},
    [EXPLOSION_HUGE] = {14, 16, 30, 22, SOUND_DOOM},
};

static effect *add(world *w, effect_kind kind, point where, int lifetime)
{
    effect *e = entity_spawn(w->effects, where, 0);
    if (e)
        *e = (effect){.base = e->base, .kind = kind, .lifetime = lifetime};
    return e;
}

static void throw_out(effect *e, int top_speed)
{
    world *w = e->base.world;
    int heading = world_random(w, 0, TURN - 1);
    entity_push(&e->base, heading, world_random(w, top_speed / 3, top_speed));
}

void effect_sparks(world *w, point where, int count, int color)
{
    for (int i = 0; i < count; i++) {
        effect *e = add(w, EFFECT_SPARK, where, world_random(w, 5, 8 + count));
        if (!e)
            return;
        e->color = color;
        throw_out(e, FP(2) + count * FP(0.15));
    }
}

void effect_ring(world *w, point where, int radius)
{
    effect *e = add(w, EFFECT_RING, where, 4 + radius / 6);
    if (e)
        e->radius = radius;
}

void effect_explosion(world *w, point where, explosion_size size)
{
    int radius = EXPLOSIONS[size].radius;
    for (int i = 0; i < EXPLOSIONS[size].fireballs; i++) {
        effect *e = add(w, EFFECT_FIREBALL, where, 8 + radius / 2);
        if (!e)
            break;
        e->radius = i == 0 ? radius : world_random(w, radius / 2, radius * 3 / 4);
        e->base.age = -i;
        if (i > 0)
            throw_out(e, radius * FP(0.2));
    }
    effect_sparks(w, where, EXPLOSIONS[size].sparks, 0xffe060);
    if (size == EXPLOSION_HUGE)
        effect_ring(w, where, 6 * TILE);
    world_shake(w, EXPLOSIONS[size].shake);
    world_play(w, EXPLOSIONS[size].sound);
}

void effect_label(world *w, point where, const char *text)
{
    effect *e = add(w, EFFECT_LABEL, (point){where.x, where.y - TILE / 2}, SECOND * 2 / 3);
    if (!e)
        return;
    snprintf(e->text, sizeof e->text, "%s", text);
    e->base.body.vy = -FP(1.2);
    e->base.age = -6; /* the explosion comes first */
}

void effect_points(world *w, point where, int points)
{
    char text[12];
    snprintf(text, sizeof text, "%d", points);
    effect_label(w, where, text);
}

static void cycle(void *self, int delta_ms)
{
    effect *e = self;
    midp_mover *body = &e->base.body;
    (void)delta_ms;
    body->x += body->vx;
    body->y += body->vy;
    body->vx -= body->vx / 10;
    body->vy -= body->vy / 10;
    if (++e->base.age >= e->lifetime)
        entity_remove(&e->base);
}

/* It swells at once and then shrinks, cooling from white through red to smoke. */
static void render_fireball(const effect *e, const view *v, midp_graphics *g, point at)
{
    static const int HEAT[] = {0xffffff, 0xffffff, 0xfff080, 0xffb030,
                               0xf06028, 0xa83040, 0x584058};
    int age = e->base.age;
    int stage = 1 + age * 6 / e->lifetime;
    int radius =
        age == 0 ? e->radius / 2 : e->radius - e->radius * age * age / (e->lifetime * e->lifetime);
    if (!v->is_color && stage > 2) {
        view_draw_ring(v, g, at, radius, 0);
        return;
    }
    view_fill_disc(v, g, at, radius, HEAT[stage]);
    view_fill_disc(v, g, (point){at.x - 1, at.y - 1}, radius * 2 / 3, HEAT[stage - 1]);
}

static void render(void *self, midp_graphics *g)
{
    const effect *e = self;
    const view *v = e->base.world->view;
    point at = entity_view_center(&e->base);
    int left = e->lifetime - e->base.age;
    if (e->base.age < 0)
        return;
    switch (e->kind) {
    case EFFECT_SPARK: {
        int size = left > 5 && v->is_color ? 2 : 1;
        view_set_ink(v, g, e->color);
        midp_graphics_fill_rect(g, at.x, at.y, size, size);
        break;
    }
    case EFFECT_FIREBALL:
        render_fireball(e, v, g, at);
        break;
    case EFFECT_RING: {
        int radius = e->radius - e->radius * left * left / (e->lifetime * e->lifetime);
        view_draw_ring(v, g, at, radius, 0xfff0c0);
        view_draw_ring(v, g, at, radius * 7 / 8, 0xf08838);
        break;
    }
    case EFFECT_LABEL:
        /* On the smallest screen, words would hide the fight. */
        if (v->is_color)
            view_draw_text(v, g, v->small_font, e->text, at, 0xffffff);
        break;
    }
}

const midp_actor_callbacks EFFECT_CLASS = {.cycle = cycle, .render = render};
