/* Shapes with curved edges. */
#include <math.h>

#include "raster/shapes.h"

typedef struct {
    int64_t width, height, arc_width, arc_height;
    int start, sweep;
} figure;

static bool contains(const figure *f, int64_t x, int64_t y)
{
    if (x < 0 || y < 0 || x >= f->width || y >= f->height)
        return false;
    const int64_t dx = f->arc_width - 2 * cb_min(x, f->width - 1 - x) - 1;
    const int64_t dy = f->arc_height - 2 * cb_min(y, f->height - 1 - y) - 1;
    return dx <= 0 || dy <= 0 ||
           hypot((double)dx / (double)f->arc_width, (double)dy / (double)f->arc_height) <= 1;
}

static void paint(const cb_pen *pen, cb_point corner, figure f, bool is_filled)
{
    f.arc_width = cb_min(f.arc_width, f.width);
    f.arc_height = cb_min(f.arc_height, f.height);
    const cb_rect box = cb_rect_cut(pen->clip, corner.x, corner.y, f.width, f.height);
    for (int64_t y = box.top - corner.y; y < box.bottom - corner.y; y++) {
        for (int64_t x = box.left - corner.x; x < box.right - corner.x; x++) {
            if (!contains(&f, x, y) ||
                (!is_filled && contains(&f, x - 1, y) && contains(&f, x + 1, y) &&
                 contains(&f, x, y - 1) && contains(&f, x, y + 1)))
                continue;
            const double angle = atan2((double)(f.height - 2 * y - 1) / (double)f.height,
                                       (double)(2 * x + 1 - f.width) / (double)f.width);
            const double turn = (angle * 180 / M_PI - f.start) * (f.sweep < 0 ? -1 : 1);
            if (turn - 360 * floor(turn / 360) < fabs((double)f.sweep))
                cb_fill_rect(pen, corner.x + x, corner.y + y, 1, 1);
        }
    }
}

void cb_draw_round_rect(const cb_pen *pen, cb_point corner, int width, int height, int arc_width,
                        int arc_height)
{
    paint(pen, corner, (figure){width + 1LL, height + 1LL, arc_width, arc_height, 0, 361}, false);
}

void cb_fill_round_rect(const cb_pen *pen, cb_point corner, int width, int height, int arc_width,
                        int arc_height)
{
    paint(pen, corner, (figure){width, height, arc_width, arc_height, 0, 361}, true);
}

void cb_draw_arc(const cb_pen *pen, cb_point corner, int width, int height, int start, int sweep)
{
    const int64_t across = width + 1LL, down = height + 1LL;
    paint(pen, corner, (figure){across, down, across, down, start, sweep}, false);
}

void cb_fill_arc(const cb_pen *pen, cb_point corner, int width, int height, int start, int sweep)
{
    paint(pen, corner, (figure){width, height, width, height, start, sweep}, true);
}
