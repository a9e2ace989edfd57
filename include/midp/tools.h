/* The book's Tools class, under the names that its listings use. */
#ifndef MIDP_TOOLS_H
#define MIDP_TOOLS_H

#include <midp/base.h>

MIDP_BEGIN_DECLS

/*
 * A number from `min` to `max`, both included. All calls share one generator, which is made by
 * midp_random_new at the first. IllegalArgumentException if `max` is below `min`.
 */
MIDP_API int midp_tools_get_rand(int min, int max);

/* midp_box_touches: plane exclusion, in which rectangles that merely touch intersect. */
MIDP_API bool midp_tools_is_intersecting_rect(int ax, int ay, int aw, int ah, int bx, int by,
                                              int bw, int bh);

/* midp_box_touches_point: all four edges count as inside. */
MIDP_API bool midp_tools_is_point_in_rect(int px, int py, int x, int y, int width, int height);

/* True if all four corners of rectangle b are in rectangle a. */
MIDP_API bool midp_tools_is_rect_within_rect(int ax, int ay, int aw, int ah, int bx, int by, int bw,
                                             int bh);

MIDP_END_DECLS

#endif
