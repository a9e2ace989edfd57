/* Shapes with straight edges. */
#include <stdlib.h>

#include "raster/shapes.h"

void cb_draw_line(const cb_pen *pen, cb_point from, cb_point to)
{
    const int64_t dx = to.x - from.x, dy = to.y - from.y;
    const bool steep = llabs(dy) > llabs(dx);
    const int64_t a = steep ? from.y : from.x, b = steep ? to.y : to.x;
    const int64_t first = cb_max(cb_min(a, b), steep ? pen->clip.top : pen->clip.left);
    const int64_t last = cb_min(cb_max(a, b), steep ? pen->clip.bottom : pen->clip.right);
    const uint64_t length = cb_max(llabs(b - a), 1), rise = llabs(steep ? dx : dy);
    for (int64_t i = first; i <= last; i++) {
        const int64_t side = (int64_t)((llabs(i - a) * rise + length / 2) / length);
        if (pen->is_dotted && (i - a) & 2)
            continue;
        if (steep)
            cb_fill_rect(pen, from.x + (dx < 0 ? -side : side), i, 1, 1);
        else
            cb_fill_rect(pen, i, from.y + (dy < 0 ? -side : side), 1, 1);
    }
}

void cb_draw_rect(const cb_pen *pen, cb_point corner, int width, int height)
{
    cb_draw_round_rect(pen, corner, width, height, 0, 0);
}

void cb_fill_triangle(const cb_pen *pen, cb_point a, cb_point b, cb_point c)
{
    const cb_point corners[] = {a, b, c, a};
    for (int y = pen->clip.top; y < pen->clip.bottom; y++) {
        int64_t left = INT64_MAX, right = INT64_MIN;
        for (int i = 0; i < 3; i++) {
            const cb_point p = corners[i], q = corners[i + 1];
            if (y < cb_min(p.y, q.y) || y > cb_max(p.y, q.y))
                continue;
            const double along = p.y == q.y ? 0 : (double)(y - p.y) / (double)(q.y - p.y);
            const int64_t x = p.x + (int64_t)(along * (double)(q.x - p.x));
            left = cb_min(left, x);
            right = cb_max(right, x);
        }
        if (left <= right)
            cb_fill_rect(pen, left, y, right - left + 1, 1);
    }
}
