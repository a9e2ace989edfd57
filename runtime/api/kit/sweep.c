/*
 * Tests along a move. On each axis the mover is level with its target for one stretch of time;
 * they meet if the two stretches overlap. Times are exact fractions of the move.
 */
#include "api/kit/fixed.h"
#include "api/kit/geometry.h"

/* done / whole, in 0..1. Both fit in 32 bits, so cross products fit in 64. */
typedef struct {
    uint64_t done, whole;
} fraction;

typedef struct {
    fraction enter, leave;
} stretch;

static bool is_before(fraction a, fraction b)
{
    return a.done * b.whole < b.done * a.whole;
}

/*
 * When a point that goes from 0 to `move` is in low..high. The caller has seen that it gets
 * there, so a point that stays put is always there.
 */
static stretch time_between(int64_t low, int64_t high, int64_t move)
{
    if (move < 0)
        return time_between(-high, -low, -move);
    if (move == 0)
        return (stretch){{0, 1}, {1, 1}};
    return (stretch){{(uint64_t)cb_max(low, 0), (uint64_t)move},
                     {(uint64_t)cb_min(high, move), (uint64_t)move}};
}

/* Does a point that goes from 0 to `move` get into low..high, ends included? */
static bool reaches(int64_t low, int64_t high, int64_t move)
{
    return low <= cb_max(move, 0) && high >= cb_min(move, 0);
}

/* The same with the ends left out. */
static bool enters(int64_t low, int64_t high, int64_t move)
{
    return reaches(low + 1, high - 1, move);
}

/* Does a path from (0, 0) meet the side that is `distance` away and spans low..high? */
static bool meets_side(int64_t distance, int64_t across, int64_t low, int64_t high, int64_t along)
{
    if (!reaches(distance, distance, across) || !reaches(low, high, along))
        return false;
    const stretch a = time_between(distance, distance, across), b = time_between(low, high, along);
    return !is_before(a.leave, b.enter) && !is_before(b.leave, a.enter);
}

int midp_box_sides_on_path(midp_box box, int x1, int y1, int x2, int y2)
{
    if (cb_box_is_empty(box))
        return MIDP_SIDE_NONE;
    const int64_t dx = (int64_t)x2 - x1, dy = (int64_t)y2 - y1;
    const int64_t left = (int64_t)box.x - x1, right = cb_right(box) - x1;
    const int64_t top = (int64_t)box.y - y1, bottom = cb_bottom(box) - y1;
    return (meets_side(left, dx, top, bottom, dy) ? MIDP_SIDE_LEFT : 0) |
           (meets_side(right, dx, top, bottom, dy) ? MIDP_SIDE_RIGHT : 0) |
           (meets_side(top, dy, left, right, dx) ? MIDP_SIDE_TOP : 0) |
           (meets_side(bottom, dy, left, right, dx) ? MIDP_SIDE_BOTTOM : 0);
}

static int part_of(int amount, fraction part)
{
    return (int)(amount * (int64_t)part.done / (int64_t)part.whole);
}

bool midp_box_sweep(midp_box box, int dx, int dy, midp_box obstacle, midp_impact *impact)
{
    /* The moves that end in an overlap: the obstacle, grown by the size of the box. */
    const int64_t left = obstacle.x - cb_right(box), right = cb_right(obstacle) - box.x;
    const int64_t top = obstacle.y - cb_bottom(box), bottom = cb_bottom(obstacle) - box.y;
    if (cb_box_is_empty(box) || cb_box_is_empty(obstacle) || !enters(left, right, dx) ||
        !enters(top, bottom, dy))
        return false;
    const stretch x = time_between(left, right, dx), y = time_between(top, bottom, dy);
    if (!is_before(x.enter, y.leave) || !is_before(y.enter, x.leave))
        return false;
    if (!impact)
        return true;

    /* The axis that comes level last is the one that hits. */
    const bool level_in_x = enters(left, right, 0), level_in_y = enters(top, bottom, 0);
    const bool sideways = !level_in_x && !is_before(x.enter, y.enter);
    const fraction time = sideways ? x.enter : y.enter;
    *impact =
        (midp_impact){part_of(FP_ONE, time), MIDP_SIDE_NONE, part_of(dx, time), part_of(dy, time)};
    if (sideways)
        impact->side = dx > 0 ? MIDP_SIDE_LEFT : MIDP_SIDE_RIGHT;
    else if (!level_in_y)
        impact->side = dy > 0 ? MIDP_SIDE_TOP : MIDP_SIDE_BOTTOM;
    return true;
}
