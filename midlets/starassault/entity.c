#include "entity.h"

#include "world.h"

midp_actor_pool *entity_pool_new(world *w, const midp_actor_callbacks *callbacks, void *array,
                                 int count, size_t size)
{
    midp_actor_pool *pool = midp_actor_pool_new();
    for (int i = 0; pool && i < count; i++) {
        entity *e = (void *)((char *)array + i * size);
        e->world = w;
        e->pool = pool;
        e->actor = midp_actor_new(0, 0, 0, 0, callbacks, e);
        if (!e->actor || midp_actor_pool_add(pool, e->actor) != MIDP_OK)
            return NULL;
    }
    return pool;
}

static void *entity_of(const midp_actor *actor)
{
    return actor ? midp_actor_get_self(actor) : NULL;
}

void *entity_first(const midp_actor_pool *pool)
{
    return entity_of(midp_actor_pool_get_first_used(pool));
}

void *entity_next(const entity *e)
{
    return entity_of(midp_actor_pool_get_next_used(e->pool, e->actor));
}

void *entity_spawn(midp_actor_pool *pool, point center, int size)
{
    entity *e = entity_of(midp_actor_pool_get_next_free(pool));
    if (e)
        entity_place(e, center, size);
    return e;
}

void entity_remove(entity *e)
{
    midp_actor_pool_release(e->pool, e->actor);
}

void entity_place(entity *e, point center, int size)
{
    e->body = (midp_mover){.x = midp_mathfp_to_fp(center.x - size / 2),
                           .y = midp_mathfp_to_fp(center.y - size / 2),
                           .width = size,
                           .height = size};
    e->age = 0;
}

point entity_center(const entity *e)
{
    return (point){midp_mover_get_center_x(&e->body), midp_mover_get_center_y(&e->body)};
}

point entity_view_center(const entity *e)
{
    int half = midp_mathfp_to_fp(e->body.width / 2);
    return (point){midp_mathfp_to_int(view_scale(e->world->view, e->body.x + half)),
                   midp_mathfp_to_int(view_scale(e->world->view, e->body.y + half))};
}

midp_box entity_box(const entity *e)
{
    return midp_mover_get_box(&e->body);
}

void entity_push(entity *e, int heading, int force)
{
    point push = heading_vector(heading, force);
    e->body.vx += push.x;
    e->body.vy += push.y;
}

bool entity_glide(entity *e, int drag)
{
    midp_mover *body = &e->body;
    body->vx = body->vx * (drag - 1) / drag;
    body->vy = body->vy * (drag - 1) / drag;
    int sides = midp_mover_bounce(body, level_count_walls, &e->world->level);
    /* A wall takes some of the speed, or a corridor would be a pinball table. */
    if (sides & (MIDP_SIDE_LEFT | MIDP_SIDE_RIGHT))
        body->vx = body->vx * 2 / 3;
    if (sides & (MIDP_SIDE_TOP | MIDP_SIDE_BOTTOM))
        body->vy = body->vy * 2 / 3;
    return sides != MIDP_SIDE_NONE;
}
