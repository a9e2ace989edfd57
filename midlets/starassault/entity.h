/*
 * The base class of all that moves: an Actor with a body in fixed point. It is the first member of
 * each subclass. Entities come from pools that are filled at the start, so play makes no objects.
 */
#ifndef ENTITY_H
#define ENTITY_H

#include "geometry.h"
#include "view.h"

/* Each step moves the world on by this much. Speeds are per step, and timers count steps. */
enum { STEP_MS = 25, SECOND = 1000 / STEP_MS };

typedef struct world world;

typedef struct {
    world *world;
    midp_actor_pool *pool;
    midp_actor *actor;
    midp_mover body;
    int age; /* in steps */
} entity;

/* A pool of the `count` objects, each of `size` bytes, in `array`. NULL if memory ran out. */
midp_actor_pool *entity_pool_new(world *w, const midp_actor_callbacks *callbacks, void *array,
                                 int count, size_t size);

/* Walks the entities in use, which may be removed on the way. NULL is the end. */
void *entity_first(const midp_actor_pool *pool);
void *entity_next(const entity *e);

/* Takes an entity from the pool and places it. NULL if all are in use. */
void *entity_spawn(midp_actor_pool *pool, point center, int size);

/* Returns it to its pool. */
void entity_remove(entity *e);

/* Puts it at rest and newly born, with a square hit box of that size. */
void entity_place(entity *e, point center, int size);

/* Its middle, in the world and in the view's pixels. */
point entity_center(const entity *e);
point entity_view_center(const entity *e);

/* Its hit box. */
midp_box entity_box(const entity *e);

/* Adds to its velocity. `force` is a MathFP value. */
void entity_push(entity *e, int heading, int force);

/* Loses one part in `drag` of its speed, moves, and bounces off walls. True if it hit one. */
bool entity_glide(entity *e, int drag);

#endif
