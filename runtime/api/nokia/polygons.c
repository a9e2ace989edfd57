/*
 * DirectGraphics: triangles and polygons.
 *
 * A translucent colour must reach each pixel once, though edges meet and cross. So each row inside
 * the clip is first marked out on a stencil, and then painted.
 */
#include <stdlib.h>
#include <string.h>

#include <midp/image.h>

#include "api/nokia/direct_graphics.h"

typedef struct {
    const midp_graphics *g;
    const int *x_points, *y_points;
    int count;
} polygon;

typedef enum { OUTLINE, FILLED } style;

/* Indexed by the target's x. Edges mark what they cover, and where the inside starts or ends. */
static uint32_t stencil[MIDP_IMAGE_MAX_SIDE];
static bool crossings[MIDP_IMAGE_MAX_SIDE + 1];

/* Corner `count` is the first again. */
static cb_point corner_of(const polygon *shape, int index)
{
    if (index == shape->count)
        index = 0;
    return cb_graphics_point(shape->g, shape->x_points[index], shape->y_points[index]);
}

/* The part of the clip that the polygon can touch. */
static cb_rect visible_box(const polygon *shape)
{
    cb_point low = corner_of(shape, 0), high = low;
    for (int i = 1; i < shape->count; i++) {
        const cb_point corner = corner_of(shape, i);
        low = (cb_point){cb_min(low.x, corner.x), cb_min(low.y, corner.y)};
        high = (cb_point){cb_max(high.x, corner.x), cb_max(high.y, corner.y)};
    }
    return cb_rect_cut(shape->g->clip, low.x, low.y, high.x - low.x + 1, high.y - low.y + 1);
}

/* The first pixel at or to the right of where an edge crosses row `y`. */
static int64_t crossing(cb_point top, cb_point bottom, int y)
{
    /* Both factors are below 2^32, so the product just fits. */
    const uint64_t product = (uint64_t)llabs(bottom.x - top.x) * (uint64_t)(y - top.y);
    const uint64_t height = (uint64_t)(bottom.y - top.y);
    const int64_t across = (int64_t)(product / height);
    return bottom.x < top.x ? top.x - across : top.x + across + (product % height != 0);
}

static void mark_row(const polygon *shape, style kind, cb_rect row)
{
    /* With a stride of 0, whichever row the pen draws in is the stencil. */
    const cb_surface surface = {stencil, row.right, row.bottom, 0};
    const bool is_dotted = kind == OUTLINE && shape->g->stroke_style == MIDP_GRAPHICS_DOTTED;
    const cb_pen marker = {&surface, row, CB_ALPHA_MASK, cb_kernels.fill, is_dotted};
    const int y = row.top;
    for (int i = 0; i < shape->count; i++) {
        const cb_point from = corner_of(shape, i), to = corner_of(shape, i + 1);
        const cb_point top = from.y < to.y ? from : to, bottom = from.y < to.y ? to : from;
        if (y < top.y || y > bottom.y)
            continue;
        cb_draw_line(&marker, from, to);
        if (kind == OUTLINE)
            continue;
        cb_draw_line(&marker, to, from); /* so that the order of the corners does not matter */
        if (y < bottom.y) {
            const int x = cb_clamp(crossing(top, bottom, y), row.left, row.right);
            crossings[x] = !crossings[x];
        }
    }
}

static void paint_row(const polygon *shape, style kind, const cb_pen *pen, cb_rect row)
{
    const size_t width = (size_t)(row.right - row.left);
    memset(stencil + row.left, 0, width * sizeof *stencil);
    memset(crossings + row.left, 0, (width + 1) * sizeof *crossings);
    mark_row(shape, kind, row);

    bool is_inside = false;
    int start = row.left; /* of the run of covered pixels that ends at x */
    for (int x = row.left; x < row.right; x++) {
        is_inside ^= crossings[x];
        if (is_inside || stencil[x])
            continue;
        if (start < x)
            cb_fill_rect(pen, start, row.top, x - start, 1);
        start = x + 1;
    }
    cb_fill_rect(pen, start, row.top, row.right - start, 1);
}

static void paint(const char *function, const polygon *shape, style kind, int argb)
{
    const cb_pen pen = cb_graphics_pen(shape->g, (uint32_t)argb);
    const cb_rect box = visible_box(shape);
    if (kind == FILLED && shape->count == 3) {
        cb_fill_triangle(&pen, corner_of(shape, 0), corner_of(shape, 1), corner_of(shape, 2));
    } else if (kind == OUTLINE && pen.colour >= CB_ALPHA_MASK) {
        for (int i = 0; i < shape->count; i++)
            cb_draw_line(&pen, corner_of(shape, i), corner_of(shape, i + 1));
    } else if (!cb_rect_is_empty(box)) {
        for (int y = box.top; y < box.bottom; y++)
            paint_row(shape, kind, &pen, (cb_rect){box.left, y, box.right, y + 1});
    }
    cb_graphics_drew(function, shape->g, (cb_point){box.left, box.top}, box.right - box.left,
                     box.bottom - box.top);
}

/* One of the two arrays of coordinates, as the midlet passes it. */
typedef struct {
    const int *values;
    int count, offset;
} axis;

static bool check_axis(const char *function, const char *name, axis points, int point_count)
{
    return cb_not_null(function, points.values, name) &&
           cb_check_range(function, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, points.offset,
                          point_count, points.count);
}

static midp_status draw(const char *function, midp_direct_graphics *dg, style kind, axis x, axis y,
                        int point_count, int argb)
{
    const midp_graphics *g = cb_graphics_behind(function, dg);
    if (!g || !check_axis(function, "x_points", x, point_count) ||
        !check_axis(function, "y_points", y, point_count))
        return midp_last_error();
    if (point_count > 0)
        paint(function, &(polygon){g, x.values + x.offset, y.values + y.offset, point_count}, kind,
              argb);
    return MIDP_OK;
}

void midp_direct_graphics_draw_triangle(midp_direct_graphics *dg, int x1, int y1, int x2, int y2,
                                        int x3, int y3, int argb)
{
    const int x[] = {x1, x2, x3}, y[] = {y1, y2, y3};
    draw(__func__, dg, OUTLINE, (axis){x, 3, 0}, (axis){y, 3, 0}, 3, argb);
}

void midp_direct_graphics_fill_triangle(midp_direct_graphics *dg, int x1, int y1, int x2, int y2,
                                        int x3, int y3, int argb)
{
    const int x[] = {x1, x2, x3}, y[] = {y1, y2, y3};
    draw(__func__, dg, FILLED, (axis){x, 3, 0}, (axis){y, 3, 0}, 3, argb);
}

midp_status midp_direct_graphics_draw_polygon(midp_direct_graphics *dg, const int *x_points,
                                              int x_count, int x_offset, const int *y_points,
                                              int y_count, int y_offset, int point_count, int argb)
{
    return draw(__func__, dg, OUTLINE, (axis){x_points, x_count, x_offset},
                (axis){y_points, y_count, y_offset}, point_count, argb);
}

midp_status midp_direct_graphics_fill_polygon(midp_direct_graphics *dg, const int *x_points,
                                              int x_count, int x_offset, const int *y_points,
                                              int y_count, int y_offset, int point_count, int argb)
{
    return draw(__func__, dg, FILLED, (axis){x_points, x_count, x_offset},
                (axis){y_points, y_count, y_offset}, point_count, argb);
}
