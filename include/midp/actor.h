/* The book's Actor, the base of everything that moves in a game, and a pool of actors to reuse. */
#ifndef MIDP_ACTOR_H
#define MIDP_ACTOR_H

#include <midp/collision.h>
#include <midp/graphics.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_actor);
MIDP_CLASS(midp_actor_pool);

/* What a subclass overrides. NULL members are skipped. */
typedef struct midp_actor_callbacks {
    void (*cycle)(void *self, int delta_ms);
    void (*render)(void *self, midp_graphics *g);
} midp_actor_callbacks;

/* An actor with that hit box. `callbacks` is copied, and may be NULL. */
MIDP_API midp_actor *midp_actor_new(int x, int y, int width, int height,
                                    const midp_actor_callbacks *callbacks, void *self);

/* The `self` that it was made with: the way back from an actor to its subclass. */
MIDP_API void *midp_actor_get_self(const midp_actor *actor);

/* The top left corner of the hit box. */
MIDP_API int midp_actor_get_x(const midp_actor *actor);
MIDP_API int midp_actor_get_y(const midp_actor *actor);
MIDP_API void midp_actor_set_x(midp_actor *actor, int x);
MIDP_API void midp_actor_set_y(midp_actor *actor, int y);

/* The size of the hit box. */
MIDP_API int midp_actor_get_actor_width(const midp_actor *actor);
MIDP_API int midp_actor_get_actor_height(const midp_actor *actor);
MIDP_API void midp_actor_set_size(midp_actor *actor, int width, int height);

/* The whole hit box, for the tests in collision.h. */
MIDP_API midp_box midp_actor_get_box(const midp_actor *actor);

/* Call the subclass. */
MIDP_API void midp_actor_cycle(midp_actor *actor, int delta_ms);
MIDP_API void midp_actor_render(midp_actor *actor, midp_graphics *g);

/* The book's tests, faults included: midp_box_touches_point and midp_box_touches_corner_of. */
MIDP_API bool midp_actor_is_colliding_with_point(const midp_actor *actor, int x, int y);
MIDP_API bool midp_actor_is_colliding_with(const midp_actor *actor, const midp_actor *other);

/* The correct test: true if the hit boxes share a pixel. */
MIDP_API bool midp_actor_overlaps(const midp_actor *actor, const midp_actor *other);

/* An empty pool. Fill it before play starts, and no actor need be made during play. */
MIDP_API midp_actor_pool *midp_actor_pool_new(void);

/* Adds a free actor and keeps it alive. IllegalArgumentException if it is in a pool already. */
MIDP_API midp_status midp_actor_pool_add(midp_actor_pool *pool, midp_actor *actor);

/* Puts the first free actor to use and lends it. NULL, with no error, if all are in use. */
MIDP_API midp_actor *midp_actor_pool_get_next_free(midp_actor_pool *pool);

/* Makes an actor free, if it is not yet. IllegalArgumentException if it is not this pool's. */
MIDP_API midp_status midp_actor_pool_release(midp_actor_pool *pool, midp_actor *actor);

/* Makes every actor free, as between levels. The pool keeps them all. */
MIDP_API void midp_actor_pool_release_all(midp_actor_pool *pool);

/* How many actors are in use. */
MIDP_API int midp_actor_pool_get_used_count(const midp_actor_pool *pool);

/*
 * Walk the actors in use, in the order they were added; NULL is the end. `actor` may have been
 * released to the pool meanwhile, but must be this pool's.
 */
MIDP_API midp_actor *midp_actor_pool_get_first_used(const midp_actor_pool *pool);
MIDP_API midp_actor *midp_actor_pool_get_next_used(const midp_actor_pool *pool,
                                                   const midp_actor *actor);

/*
 * Cycle or render each actor in use. The callbacks may take and release actors; one that is taken
 * during the call waits for the next.
 */
MIDP_API void midp_actor_pool_cycle(midp_actor_pool *pool, int delta_ms);
MIDP_API void midp_actor_pool_render(midp_actor_pool *pool, midp_graphics *g);

MIDP_END_DECLS

#endif
