/* Circles. Distances are compared squared, so no root is ever taken. */
#include "api/kit/geometry.h"

/* Is dx² + dy² < reach²? Each square fits in 64 unsigned bits, but their sum might not. */
static bool is_within(int64_t dx, int64_t dy, int64_t reach)
{
    if (cb_magnitude(dx) >= reach || cb_magnitude(dy) >= reach)
        return false;
    const uint64_t x = (uint64_t)cb_magnitude(dx), y = (uint64_t)cb_magnitude(dy);
    return x * x < (uint64_t)reach * (uint64_t)reach - y * y;
}

midp_circle midp_circle_from_box(midp_box box)
{
    return (midp_circle){
        cb_saturate((int64_t)box.x + box.width / 2),
        cb_saturate((int64_t)box.y + box.height / 2),
        cb_box_is_empty(box) ? 0 : (int)cb_max(box.width, box.height) / 2 + 1,
    };
}

bool midp_circle_overlaps(midp_circle a, midp_circle b)
{
    return a.radius > 0 && b.radius > 0 &&
           is_within((int64_t)a.x - b.x, (int64_t)a.y - b.y, (int64_t)a.radius + b.radius);
}

bool midp_circle_overlaps_box(midp_circle circle, midp_box box)
{
    const int64_t nearest_x = cb_max(box.x, cb_min(circle.x, cb_right(box)));
    const int64_t nearest_y = cb_max(box.y, cb_min(circle.y, cb_bottom(box)));
    return !cb_box_is_empty(box) &&
           is_within(nearest_x - circle.x, nearest_y - circle.y, circle.radius);
}
