#include "api/kit/actor.h"

#include "api/lcdui/graphics/graphics.h"
#include "core/observer.h"

const cb_class cb_actor_class = {.name = "Actor"};

midp_actor *midp_actor_new(int x, int y, int width, int height,
                           const midp_actor_callbacks *callbacks, void *self)
{
    midp_actor *actor = cb_object_new(&cb_actor_class, sizeof *actor);
    if (!actor)
        return NULL;
    if (callbacks)
        actor->callbacks = *callbacks;
    actor->self = self;
    actor->box = (midp_box){x, y, width, height};
    return actor;
}

void *midp_actor_get_self(const midp_actor *actor)
{
    return CB_CHECK(actor, cb_actor_class) ? actor->self : NULL;
}

int midp_actor_get_x(const midp_actor *actor)
{
    return CB_CHECK(actor, cb_actor_class) ? actor->box.x : 0;
}

int midp_actor_get_y(const midp_actor *actor)
{
    return CB_CHECK(actor, cb_actor_class) ? actor->box.y : 0;
}

void midp_actor_set_x(midp_actor *actor, int x)
{
    if (CB_CHECK(actor, cb_actor_class))
        actor->box.x = x;
}

void midp_actor_set_y(midp_actor *actor, int y)
{
    if (CB_CHECK(actor, cb_actor_class))
        actor->box.y = y;
}

int midp_actor_get_actor_width(const midp_actor *actor)
{
    return CB_CHECK(actor, cb_actor_class) ? actor->box.width : 0;
}

int midp_actor_get_actor_height(const midp_actor *actor)
{
    return CB_CHECK(actor, cb_actor_class) ? actor->box.height : 0;
}

void midp_actor_set_size(midp_actor *actor, int width, int height)
{
    if (CB_CHECK(actor, cb_actor_class))
        actor->box = (midp_box){actor->box.x, actor->box.y, width, height};
}

midp_box midp_actor_get_box(const midp_actor *actor)
{
    return CB_CHECK(actor, cb_actor_class) ? actor->box : (midp_box){0};
}

void midp_actor_cycle(midp_actor *actor, int delta_ms)
{
    if (CB_CHECK(actor, cb_actor_class) && actor->callbacks.cycle)
        actor->callbacks.cycle(actor->self, delta_ms);
}

void midp_actor_render(midp_actor *actor, midp_graphics *g)
{
    if (!CB_CHECK(actor, cb_actor_class) || !CB_CHECK(g, cb_graphics_class))
        return;
    const midp_box box = actor->box;
    CB_SEE(CB_SAW_ACTOR, .object = g, .box = cb_rect_of(box.x, box.y, box.width, box.height));
    if (actor->callbacks.render)
        actor->callbacks.render(actor->self, g);
}

bool midp_actor_is_colliding_with_point(const midp_actor *actor, int x, int y)
{
    return CB_CHECK(actor, cb_actor_class) && midp_box_touches_point(actor->box, x, y);
}

bool midp_actor_is_colliding_with(const midp_actor *actor, const midp_actor *other)
{
    return CB_CHECK(actor, cb_actor_class) && CB_CHECK(other, cb_actor_class) &&
           midp_box_touches_corner_of(actor->box, other->box);
}

bool midp_actor_overlaps(const midp_actor *actor, const midp_actor *other)
{
    return CB_CHECK(actor, cb_actor_class) && CB_CHECK(other, cb_actor_class) &&
           midp_box_overlaps(actor->box, other->box);
}
