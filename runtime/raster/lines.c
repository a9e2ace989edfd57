/* Shapes with straight edges. */
#include <stdlib.h>

#include "raster/shapes.h"

/* The pixels of one row of a line, as distances across from the line's start. */
typedef struct {
    int64_t first, last;
} run;

/* The quotient and remainder of a * b / divisor. Each is below 2^32, so the product just fits. */
static lldiv_t scale(int64_t a, int64_t b, int64_t divisor)
{
    const uint64_t product = (uint64_t)a * (uint64_t)b;
    return (lldiv_t){.quot = (int64_t)(product / divisor), .rem = (int64_t)(product % divisor)};
}

static int64_t divide_up(int64_t value, int64_t divisor)
{
    return value / divisor + (value % divisor > 0);
}

/*
 * Bresenham's line from (0, 0) to (width, height), but for any one row without walking there.
 * Each step along the longer axis takes the nearest pixel; a tie goes away from the start.
 */
static run run_in_row(int64_t width, int64_t height, int64_t row)
{
    if (height == 0)
        return (run){0, width};
    const lldiv_t middle = scale(row, width, height);
    if (height > width) {
        const int64_t nearest = middle.quot + (2 * middle.rem >= height);
        return (run){nearest, nearest};
    }
    /* The line is nearest to this row from half a row before it to half a row after. */
    const int64_t enters = middle.quot + divide_up(2 * middle.rem - width, 2 * height);
    const int64_t leaves = middle.quot + divide_up(2 * middle.rem + width, 2 * height);
    return (run){cb_max(enters, 0), cb_min(leaves - 1, width)};
}

/* The pixels of a line in row `y`, which lies between its ends. */
static cb_span span_in_row(cb_point from, cb_point to, int64_t y)
{
    const run r = run_in_row(llabs(to.x - from.x), llabs(to.y - from.y), llabs(y - from.y));
    return to.x < from.x ? (cb_span){from.x - r.last, from.x - r.first}
                         : (cb_span){from.x + r.first, from.x + r.last};
}

void cb_stroke_span(const cb_pen *pen, cb_span span, int64_t y, int64_t start_x, int64_t phase)
{
    if (!pen->is_dotted) {
        cb_fill_span(pen, span, y);
        return;
    }
    const int64_t last = cb_min(span.right, pen->clip.right - 1);
    for (int64_t x = cb_max(span.left, pen->clip.left); x <= last; x++)
        if ((llabs(x - start_x) + phase) % CB_DOT_PERIOD != CB_DOT_PERIOD - 1)
            cb_fill_rect(pen, x, y, 1, 1);
}

void cb_draw_line(const cb_pen *pen, cb_point from, cb_point to)
{
    const int64_t top = cb_min(from.y, to.y), bottom = cb_max(from.y, to.y);
    if (from.x == to.x && !pen->is_dotted) {
        cb_fill_rect(pen, from.x, top, 1, bottom - top + 1);
        return;
    }
    const bool is_steep = bottom - top > llabs(to.x - from.x);
    for (int64_t y = cb_first_row(pen, top); y <= cb_last_row(pen, bottom); y++) {
        const cb_span span = span_in_row(from, to, y);
        if (is_steep)
            cb_stroke_span(pen, span, y, span.left, llabs(y - from.y));
        else
            cb_stroke_span(pen, span, y, from.x, 0);
    }
}

void cb_draw_rect(const cb_pen *pen, cb_point corner, int width, int height)
{
    if (width < 0 || height < 0)
        return;
    const int64_t left = corner.x, right = left + width, top = corner.y, bottom = top + height;
    cb_draw_line(pen, corner, (cb_point){right, top});
    if (height > 0)
        cb_draw_line(pen, (cb_point){left, bottom}, (cb_point){right, bottom});
    if (height > 1)
        cb_draw_line(pen, (cb_point){left, top + 1}, (cb_point){left, bottom - 1});
    if (height > 1 && width > 0)
        cb_draw_line(pen, (cb_point){right, top + 1}, (cb_point){right, bottom - 1});
}

static void include_line(cb_span *span, cb_point from, cb_point to, int64_t y)
{
    if (y < cb_min(from.y, to.y) || y > cb_max(from.y, to.y))
        return;
    const cb_span line = span_in_row(from, to, y);
    *span = (cb_span){cb_min(span->left, line.left), cb_max(span->right, line.right)};
}

void cb_fill_triangle(const cb_pen *pen, cb_point a, cb_point b, cb_point c)
{
    const cb_point corners[] = {a, b, c, a};
    const int64_t top = cb_min(a.y, cb_min(b.y, c.y)), bottom = cb_max(a.y, cb_max(b.y, c.y));
    for (int64_t y = cb_first_row(pen, top); y <= cb_last_row(pen, bottom); y++) {
        cb_span span = {INT64_MAX, INT64_MIN};
        /* Each edge counts in both directions, so the order of the corners does not matter. */
        for (int i = 0; i < 3; i++) {
            include_line(&span, corners[i], corners[i + 1], y);
            include_line(&span, corners[i + 1], corners[i], y);
        }
        cb_fill_span(pen, span, y);
    }
}
