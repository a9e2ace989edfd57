/* Making an object was too slow for a phone to do per bullet, so games kept a stock of them. */
#include "api/kit/actor.h"
#include "api/lcdui/graphics/graphics.h"

struct midp_actor_pool {
    cb_object object;
    midp_actor **actors;
    int count, capacity;
    int used_count;
    int search_from; /* no actor before this one is free */
    uint64_t last_ticket;
};

static void finalize(void *object)
{
    const midp_actor_pool *pool = object;
    for (int i = 0; i < pool->count; i++) {
        pool->actors[i]->pool = NULL;
        cb_drop(pool->actors[i]);
    }
}

static const cb_class pool_class = {.name = "ActorPool", .finalize = finalize};

midp_actor_pool *midp_actor_pool_new(void)
{
    return cb_object_new(&pool_class, sizeof(midp_actor_pool));
}

midp_status midp_actor_pool_add(midp_actor_pool *pool, midp_actor *actor)
{
    if (!CB_CHECK(pool, pool_class) || !CB_CHECK(actor, cb_actor_class))
        return midp_last_error();
    if (actor->pool)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the actor is in a pool already");
    midp_actor **actors =
        cb_reserve(pool, pool->actors, &pool->capacity, pool->count + 1, sizeof *actors);
    if (!actors)
        return midp_last_error();
    pool->actors = actors;
    actor->pool = pool;
    actor->pool_index = pool->count;
    actor->ticket = 0;
    actors[pool->count++] = cb_hold(actor);
    return MIDP_OK;
}

midp_actor *midp_actor_pool_get_next_free(midp_actor_pool *pool)
{
    if (!CB_CHECK(pool, pool_class) || pool->used_count == pool->count)
        return NULL;
    while (pool->actors[pool->search_from]->ticket)
        pool->search_from++;
    midp_actor *actor = pool->actors[pool->search_from];
    actor->ticket = ++pool->last_ticket;
    pool->used_count++;
    return actor;
}

static bool check_member(const char *function, const midp_actor_pool *pool, const midp_actor *actor)
{
    if (!cb_check(function, pool, &pool_class) || !cb_check(function, actor, &cb_actor_class))
        return false;
    if (actor->pool != pool)
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the actor is not in this pool");
    return actor->pool == pool;
}

midp_status midp_actor_pool_release(midp_actor_pool *pool, midp_actor *actor)
{
    if (!check_member(__func__, pool, actor))
        return midp_last_error();
    if (actor->ticket)
        pool->used_count--;
    actor->ticket = 0;
    if (actor->pool_index < pool->search_from)
        pool->search_from = actor->pool_index;
    return MIDP_OK;
}

void midp_actor_pool_release_all(midp_actor_pool *pool)
{
    if (!CB_CHECK(pool, pool_class))
        return;
    for (int i = 0; i < pool->count; i++)
        pool->actors[i]->ticket = 0;
    pool->used_count = 0;
    pool->search_from = 0;
}

int midp_actor_pool_get_used_count(const midp_actor_pool *pool)
{
    return CB_CHECK(pool, pool_class) ? pool->used_count : 0;
}

/* The first actor from `index` on that was lent no later than `ticket`. */
static midp_actor *used_from(const midp_actor_pool *pool, int index, uint64_t ticket)
{
    for (; index < pool->count; index++)
        if (pool->actors[index]->ticket && pool->actors[index]->ticket <= ticket)
            return pool->actors[index];
    return NULL;
}

midp_actor *midp_actor_pool_get_first_used(const midp_actor_pool *pool)
{
    return CB_CHECK(pool, pool_class) ? used_from(pool, 0, pool->last_ticket) : NULL;
}

midp_actor *midp_actor_pool_get_next_used(const midp_actor_pool *pool, const midp_actor *actor)
{
    if (!check_member(__func__, pool, actor))
        return NULL;
    return used_from(pool, actor->pool_index + 1, pool->last_ticket);
}

/* Renders each actor in use on `g`, or cycles it if that is NULL. */
static void call_each(midp_actor_pool *pool, midp_graphics *g, int delta_ms)
{
    const uint64_t ticket = pool->last_ticket;
    cb_hold(pool); /* a callback may release it */
    for (midp_actor *actor = used_from(pool, 0, ticket); actor;
         actor = used_from(pool, actor->pool_index + 1, ticket)) {
        if (g)
            midp_actor_render(actor, g);
        else
            midp_actor_cycle(actor, delta_ms);
    }
    cb_drop(pool);
}

void midp_actor_pool_cycle(midp_actor_pool *pool, int delta_ms)
{
    if (CB_CHECK(pool, pool_class))
        call_each(pool, NULL, delta_ms);
}

void midp_actor_pool_render(midp_actor_pool *pool, midp_graphics *g)
{
    if (CB_CHECK(pool, pool_class) && CB_CHECK(g, cb_graphics_class))
        call_each(pool, g, 0);
}
