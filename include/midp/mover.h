/*
 * What to do about a collision. Each function moves a mover by one step of its velocity, in its
 * own way. They look only at where the step ends: for fast movers, see midp_box_sweep.
 */
#ifndef MIDP_MOVER_H
#define MIDP_MOVER_H

#include <midp/collision.h>

MIDP_BEGIN_DECLS

/* A plain struct, to keep inside a game's own. Its position stops at the ends of MathFP's range. */
typedef struct midp_mover {
    int x, y;          /* the top left corner, as MathFP values */
    int vx, vy;        /* per step, as MathFP values */
    int width, height; /* in pixels */
} midp_mover;

/*
 * How many obstacles `box` overlaps, or any other measure that is 0 for a free place. A move is
 * blocked if it makes this grow, so a mover that starts inside something can get out.
 */
typedef int (*midp_obstacle_counter)(void *self, midp_box box);

/* The mover's box, at the nearest pixel. */
MIDP_API midp_box midp_mover_get_box(const midp_mover *mover);

/* The middle of that box, in pixels: the point that midp_box_from_center would make it from. */
MIDP_API int midp_mover_get_center_x(const midp_mover *mover);
MIDP_API int midp_mover_get_center_y(const midp_mover *mover);

/* Moves, then retreats a pixel at a time until clear. True if it was blocked. */
MIDP_API bool midp_mover_back_out(midp_mover *mover, midp_obstacle_counter count, void *self);

/* Moves only if the new place is clear. True if it was blocked. */
MIDP_API bool midp_mover_check_first(midp_mover *mover, midp_obstacle_counter count, void *self);

/*
 * These move along x and then along y, and return the set of the mover's sides that hit. On an axis
 * that is blocked, a slide goes up to the obstacle and loses that velocity; a bounce stays where it
 * was and reverses it.
 */
MIDP_API int midp_mover_slide(midp_mover *mover, midp_obstacle_counter count, void *self);
MIDP_API int midp_mover_bounce(midp_mover *mover, midp_obstacle_counter count, void *self);

/* Bounces off the edges of `bounds`, but only when moving outward. Returns the sides that hit. */
MIDP_API int midp_mover_bounce_inside(midp_mover *mover, midp_box bounds);

/*
 * Moves, and keeps the top left pixel in `bounds` by coming in at the opposite edge. Returns the
 * sides that it left by. Empty bounds are an IllegalArgumentException.
 */
MIDP_API int midp_mover_wrap(midp_mover *mover, midp_box bounds);

MIDP_END_DECLS

#endif
