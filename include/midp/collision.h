/*
 * Tests for contact between points, boxes, circles and paths. All are exact for any ints, and none
 * can fail. docs/collision.md says which to pick.
 *
 * "Overlaps" and "contains" are about pixels: x + width is the first column outside a box.
 * "Touches" is the book's rule, in which that far edge counts as well.
 */
#ifndef MIDP_COLLISION_H
#define MIDP_COLLISION_H

#include <midp/base.h>

MIDP_BEGIN_DECLS

/* (x, y) is the top left corner. A box without a positive width and height is empty. */
typedef struct midp_box {
    int x, y, width, height;
} midp_box;

/* The box whose middle is (x, y). A corner beyond the range of int stops at its end. */
MIDP_API midp_box midp_box_from_center(int x, int y, int width, int height);

/* True if (x, y) is one of the box's pixels. */
MIDP_API bool midp_box_contains_point(midp_box box, int x, int y);

/* True if the point is between the edges and on none of them. */
MIDP_API bool midp_box_surrounds_point(midp_box box, int x, int y);

/* True if the point is between the edges or on one. */
MIDP_API bool midp_box_touches_point(midp_box box, int x, int y);

/* True if no part of `inner` sticks out of `box`. */
MIDP_API bool midp_box_contains_box(midp_box box, midp_box inner);

/*
 * The four-corner test, for faithful ports: is any corner of `other` in `box`? It misses boxes that
 * cross, and a `box` that lies inside `other`. The strict form, `surrounds`, also misses boxes of
 * one size on one row or column.
 */
MIDP_API bool midp_box_touches_corner_of(midp_box box, midp_box other);
MIDP_API bool midp_box_surrounds_corner_of(midp_box box, midp_box other);

/* The book's plane exclusion: true unless there is a gap between the boxes. */
MIDP_API bool midp_box_touches(midp_box a, midp_box b);

/* Pixel-exact plane exclusion: true if the boxes share a pixel. The test to use by default. */
MIDP_API bool midp_box_overlaps(midp_box a, midp_box b);

/* (x, y) is the center. A circle without a positive radius is empty. */
typedef struct midp_circle {
    int x, y, radius;
} midp_circle;

/* The circle around a round sprite in `box`, with the book's radius: max(width, height) / 2 + 1. */
MIDP_API midp_circle midp_circle_from_box(midp_box box);

/* True if the shapes share some area. Touching is not enough. */
MIDP_API bool midp_circle_overlaps(midp_circle a, midp_circle b);
MIDP_API bool midp_circle_overlaps_box(midp_circle circle, midp_box box);

/* The sides of a box. A set of sides is an int of these bits. */
typedef enum midp_side {
    MIDP_SIDE_NONE = 0,
    MIDP_SIDE_LEFT = 1,
    MIDP_SIDE_RIGHT = 2,
    MIDP_SIDE_TOP = 4,
    MIDP_SIDE_BOTTOM = 8
} midp_side;

/*
 * The set of sides that the line from (x1, y1) to (x2, y2) crosses or touches. A path that stays
 * inside the box meets none, and neither does any path meet an empty box.
 */
MIDP_API int midp_box_sides_on_path(midp_box box, int x1, int y1, int x2, int y2);

/* Where a sweep first meets its obstacle. */
typedef struct midp_impact {
    int time;       /* how much of the move was done: a MathFP value below 1.0, rounded down */
    midp_side side; /* of the obstacle; NONE if they overlapped from the start */
    int dx, dy;     /* the move up to the impact, rounded toward zero */
} midp_impact;

/*
 * True if `box` overlaps `obstacle` at any moment of a straight move by (dx, dy), however fast.
 * If so, fills in `impact`, which may be NULL. A hit exactly on a corner counts as left or right.
 */
MIDP_API bool midp_box_sweep(midp_box box, int dx, int dy, midp_box obstacle, midp_impact *impact);

MIDP_END_DECLS

#endif
