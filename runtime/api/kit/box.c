/* Points against boxes, and boxes against each other. */
#include "api/kit/geometry.h"
#include "core/observer.h"

__attribute__((cold, noinline)) static bool report(midp_box a, midp_box b, bool is_hit)
{
    CB_SEE(CB_SAW_BOX, .numbers = {is_hit}, .box = cb_rect_of(a.x, a.y, a.width, a.height));
    CB_SEE(CB_SAW_BOX, .numbers = {is_hit}, .box = cb_rect_of(b.x, b.y, b.width, b.height));
    return is_hit;
}

static bool tested(midp_box a, midp_box b, bool is_hit)
{
    return CB_IS_OBSERVED(CB_SAW_BOX) ? report(a, b, is_hit) : is_hit;
}

midp_box midp_box_from_center(int x, int y, int width, int height)
{
    return (midp_box){cb_saturate((int64_t)x - width / 2), cb_saturate((int64_t)y - height / 2),
                      width, height};
}

static bool surrounds(midp_box box, int64_t x, int64_t y)
{
    return x > box.x && x < cb_right(box) && y > box.y && y < cb_bottom(box);
}

static bool touches(midp_box box, int64_t x, int64_t y)
{
    return x >= box.x && x <= cb_right(box) && y >= box.y && y <= cb_bottom(box);
}

bool midp_box_contains_point(midp_box box, int x, int y)
{
    return x >= box.x && x < cb_right(box) && y >= box.y && y < cb_bottom(box);
}

bool midp_box_surrounds_point(midp_box box, int x, int y)
{
    return surrounds(box, x, y);
}

bool midp_box_touches_point(midp_box box, int x, int y)
{
    return touches(box, x, y);
}

bool midp_box_contains_box(midp_box box, midp_box inner)
{
    return touches(box, inner.x, inner.y) && touches(box, cb_right(inner), cb_bottom(inner));
}

static bool any_corner(bool (*is_in)(midp_box, int64_t, int64_t), midp_box box, midp_box other)
{
    return is_in(box, other.x, other.y) || is_in(box, cb_right(other), other.y) ||
           is_in(box, other.x, cb_bottom(other)) || is_in(box, cb_right(other), cb_bottom(other));
}

bool midp_box_touches_corner_of(midp_box box, midp_box other)
{
    return tested(box, other, any_corner(touches, box, other));
}

bool midp_box_surrounds_corner_of(midp_box box, midp_box other)
{
    return tested(box, other, any_corner(surrounds, box, other));
}

/* One side of `a` with all of `b` beyond it is enough to keep them apart. */
bool midp_box_touches(midp_box a, midp_box b)
{
    const bool are_apart =
        cb_right(b) < a.x || b.x > cb_right(a) || cb_bottom(b) < a.y || b.y > cb_bottom(a);
    return tested(a, b, !are_apart);
}

bool midp_box_overlaps(midp_box a, midp_box b)
{
    if (cb_box_is_empty(a) || cb_box_is_empty(b))
        return false;
    return tested(
        a, b, a.x < cb_right(b) && b.x < cb_right(a) && a.y < cb_bottom(b) && b.y < cb_bottom(a));
}
