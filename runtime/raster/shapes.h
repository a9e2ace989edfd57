/*
 * Lines and shapes, in the target's own coordinates. Those are an int plus a translation, so they
 * take 64 bits; any two points of one shape are less than 2^32 apart.
 *
 * Each function works out only the rows inside the clip, from formulas that do not
 * depend on the clip, and paints no pixel twice, so that a translucent colour is the same all over.
 */
#ifndef CB_RASTER_SHAPES_H
#define CB_RASTER_SHAPES_H

#include "base/geometry.h"
#include "raster/kernels.h"

typedef struct {
    const cb_surface *target;
    cb_rect clip;
    uint32_t colour;
    cb_fill_kernel *paint; /* puts that colour on that target */
    bool is_dotted;        /* for lines and outlines */
} cb_pen;

static inline void cb_fill_rect(const cb_pen *pen, int64_t x, int64_t y, int64_t width,
                                int64_t height)
{
    cb_rect box;
    if (cb_rect_overlap(pen->clip, x, y, width, height, &box))
        pen->paint(cb_pixel_at(pen->target, box.left, box.top), pen->target->stride, pen->colour,
                   box.right - box.left, box.bottom - box.top);
}

/* Part of a row, with both ends included. It is empty if they are the wrong way round. */
typedef struct {
    int64_t left, right;
} cb_span;

static inline void cb_fill_span(const cb_pen *pen, cb_span span, int64_t y)
{
    cb_fill_rect(pen, span.left, y, span.right - span.left + 1, 1);
}

/* A dotted stroke leaves out every third pixel. */
enum { CB_DOT_PERIOD = 3 };

/* A span in the pen's stroke. Dots are counted away from `start_x`, beginning with `phase`. */
void cb_stroke_span(const cb_pen *pen, cb_span span, int64_t y, int64_t start_x, int64_t phase);

/* The first and the last row inside the clip, of a shape that runs from `top` to `bottom`. */
static inline int64_t cb_first_row(const cb_pen *pen, int64_t top)
{
    return cb_max(top, pen->clip.top);
}

static inline int64_t cb_last_row(const cb_pen *pen, int64_t bottom)
{
    return cb_min(bottom, pen->clip.bottom - 1);
}

/* These take their sizes and angles as the methods of Graphics do. */
void cb_draw_line(const cb_pen *pen, cb_point from, cb_point to);
void cb_fill_triangle(const cb_pen *pen, cb_point a, cb_point b, cb_point c);
void cb_draw_rect(const cb_pen *pen, cb_point corner, int width, int height);
void cb_draw_round_rect(const cb_pen *pen, cb_point corner, int width, int height, int arc_width,
                        int arc_height);
void cb_fill_round_rect(const cb_pen *pen, cb_point corner, int width, int height, int arc_width,
                        int arc_height);
void cb_draw_arc(const cb_pen *pen, cb_point corner, int width, int height, int start, int sweep);
void cb_fill_arc(const cb_pen *pen, cb_point corner, int width, int height, int start, int sweep);

#endif
