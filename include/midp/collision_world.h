/*
 * Finds which of many boxes overlap, without testing each against all the others.
 *
 * A body is a box with a number, counted from 0. A removed body's number is given out again, and
 * until then using it is an IllegalArgumentException. Overlap is as in midp_box_overlaps.
 * Functions that return a body or a count return -1 when they fail.
 */
#ifndef MIDP_COLLISION_WORLD_H
#define MIDP_COLLISION_WORLD_H

#include <midp/collision.h>
#include <midp/error.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_collision_world);

/* How the pairs worth testing are picked. It changes the speed, and never an answer. */
typedef enum midp_broad_phase {
    MIDP_BROAD_PHASE_GRID = 0,
    MIDP_BROAD_PHASE_ALL_PAIRS = 1,
    MIDP_BROAD_PHASE_QUADTREE = 2,
    MIDP_BROAD_PHASE_BSP = 3
} midp_broad_phase;

/* Told of two bodies that overlap, with a < b. */
typedef void (*midp_collision_listener)(void *self, int a, int b);

/* An empty world without bounds, which uses the grid. */
MIDP_API midp_collision_world *midp_collision_world_new(void);

/* The method can change at any time. An unknown one is an IllegalArgumentException. */
MIDP_API midp_status midp_collision_world_set_broad_phase(midp_collision_world *world,
                                                          midp_broad_phase method);
MIDP_API midp_broad_phase midp_collision_world_get_broad_phase(const midp_collision_world *world);

/*
 * Add a body and return its number. `data` is the caller's, and is only handed back. Two static
 * bodies, such as walls, are never tested against each other, even when one is moved.
 */
MIDP_API int midp_collision_world_add_body(midp_collision_world *world, midp_box box, void *data);
MIDP_API int midp_collision_world_add_static_body(midp_collision_world *world, midp_box box,
                                                  void *data);

/* Gives a body a new place or size. The same box again does not count as a move. */
MIDP_API midp_status midp_collision_world_move_body(midp_collision_world *world, int body,
                                                    midp_box box);

/* Takes a body out of the world. */
MIDP_API midp_status midp_collision_world_remove_body(midp_collision_world *world, int body);

/* A body's box and data, and the number of bodies. */
MIDP_API midp_box midp_collision_world_get_box(const midp_collision_world *world, int body);
MIDP_API void *midp_collision_world_get_data(const midp_collision_world *world, int body);
MIDP_API int midp_collision_world_get_body_count(const midp_collision_world *world);

/*
 * Finds every pair that overlaps now, and returns how many there are. Only bodies that moved since
 * the last step are tested again. `listener`, unless NULL, gets each pair once, ordered by a and
 * then by b. It may query, add, move and remove: a removed body's remaining pairs are skipped, and
 * other changes show in the next step. Stepping from the listener is an IllegalStateException.
 */
MIDP_API int midp_collision_world_step(midp_collision_world *world,
                                       midp_collision_listener listener, void *self);

/*
 * Queries see the world as it is now, with no need for a step. Each returns how many bodies it
 * found and stores the first `capacity` of them, lowest number first. `bodies` may be NULL if
 * `capacity` is 0; a negative capacity is an IllegalArgumentException.
 */
MIDP_API int midp_collision_world_query_point(midp_collision_world *world, int x, int y,
                                              int *bodies, int capacity);
MIDP_API int midp_collision_world_query_box(midp_collision_world *world, midp_box box, int *bodies,
                                            int capacity);

/* The bodies that midp_box_sweep(box, dx, dy, ...) hits, nearest first. A ray is a 1 x 1 box. */
MIDP_API int midp_collision_world_query_path(midp_collision_world *world, midp_box box, int dx,
                                             int dy, int *bodies, int capacity);

/* How many box tests all steps and queries have made so far. */
MIDP_API int64_t midp_collision_world_get_test_count(const midp_collision_world *world);

/*
 * For drawing: the cells that the broad phase last divided the world into. Counts and stores them
 * as a query does.
 */
MIDP_API int midp_collision_world_get_cells(const midp_collision_world *world, midp_box *cells,
                                            int capacity);

MIDP_END_DECLS

#endif
