/* Responses to a collision. */
#include <midp/mover.h>

#include "api/kit/fixed.h"
#include "api/kit/geometry.h"
#include "core/error.h"

typedef struct {
    midp_obstacle_counter count;
    void *self;
} obstacles;

/*
 * Unlike MathFP's toInt, this rounds every half up, so that motion is the same on both sides of 0.
 */
static int64_t nearest_pixel(int64_t position)
{
    return (position + FP_ONE / 2) >> FP_BITS;
}

static midp_box box_after(const midp_mover *mover, int64_t dx, int64_t dy)
{
    return (midp_box){(int)nearest_pixel(cb_saturate(mover->x + dx)),
                      (int)nearest_pixel(cb_saturate(mover->y + dy)), mover->width, mover->height};
}

static void move(midp_mover *mover, int64_t dx, int64_t dy)
{
    mover->x = cb_saturate(mover->x + dx);
    mover->y = cb_saturate(mover->y + dy);
}

/* The side of a mover that is in front when it goes that way along one axis. */
static int leading_side(int64_t dx, int64_t dy)
{
    if (dx != 0)
        return dx < 0 ? MIDP_SIDE_LEFT : MIDP_SIDE_RIGHT;
    return dy < 0 ? MIDP_SIDE_TOP : MIDP_SIDE_BOTTOM;
}

/* A blocked move is given up, or is tried again a pixel shorter each time. */
typedef enum { CHECK_FIRST, BACK_OUT } response;

/* Makes the longest move that is clear, of those that it tries. True unless that was the first. */
static bool advance(midp_mover *mover, int64_t dx, int64_t dy, response how, obstacles around)
{
    if (dx == 0 && dy == 0)
        return false;
    const int64_t length = cb_max(cb_magnitude(dx), cb_magnitude(dy));
    const int64_t tries = how == BACK_OUT ? (length + FP_FRACTION) >> FP_BITS : 1;
    const int at_start = around.count(around.self, box_after(mover, 0, 0));
    for (int64_t left = tries; left > 0; left--) {
        const int64_t x = dx * left / tries, y = dy * left / tries;
        if (around.count(around.self, box_after(mover, x, y)) <= at_start) {
            move(mover, x, y);
            return left < tries;
        }
    }
    return true;
}

/* Moves along each axis in turn, and multiplies a velocity that was blocked by `rebound`. */
static int by_axis(midp_mover *mover, response how, int64_t rebound, obstacles around)
{
    int sides = MIDP_SIDE_NONE;
    if (advance(mover, mover->vx, 0, how, around)) {
        sides |= leading_side(mover->vx, 0);
        mover->vx = cb_saturate(mover->vx * rebound);
    }
    if (advance(mover, 0, mover->vy, how, around)) {
        sides |= leading_side(0, mover->vy);
        mover->vy = cb_saturate(mover->vy * rebound);
    }
    return sides;
}

static bool check_arguments(const char *function, const midp_mover *mover,
                            midp_obstacle_counter count)
{
    if (!count)
        cb_fail(function, MIDP_NULL_POINTER_EXCEPTION, "count is NULL");
    return count && cb_not_null(function, mover, "mover");
}

midp_box midp_mover_get_box(const midp_mover *mover)
{
    return CB_NOT_NULL(mover) ? box_after(mover, 0, 0) : (midp_box){0};
}

int midp_mover_get_center_x(const midp_mover *mover)
{
    return CB_NOT_NULL(mover) ? (int)nearest_pixel(mover->x) + mover->width / 2 : 0;
}

int midp_mover_get_center_y(const midp_mover *mover)
{
    return CB_NOT_NULL(mover) ? (int)nearest_pixel(mover->y) + mover->height / 2 : 0;
}

bool midp_mover_back_out(midp_mover *mover, midp_obstacle_counter count, void *self)
{
    return check_arguments(__func__, mover, count) &&
           advance(mover, mover->vx, mover->vy, BACK_OUT, (obstacles){count, self});
}

bool midp_mover_check_first(midp_mover *mover, midp_obstacle_counter count, void *self)
{
    return check_arguments(__func__, mover, count) &&
           advance(mover, mover->vx, mover->vy, CHECK_FIRST, (obstacles){count, self});
}

int midp_mover_slide(midp_mover *mover, midp_obstacle_counter count, void *self)
{
    if (!check_arguments(__func__, mover, count))
        return MIDP_SIDE_NONE;
    return by_axis(mover, BACK_OUT, 0, (obstacles){count, self});
}

int midp_mover_bounce(midp_mover *mover, midp_obstacle_counter count, void *self)
{
    if (!check_arguments(__func__, mover, count))
        return MIDP_SIDE_NONE;
    return by_axis(mover, CHECK_FIRST, -1, (obstacles){count, self});
}

/* How far a box sticks out of the bounds in `self`. Only an outward move makes it grow. */
static int overhang(void *self, midp_box box)
{
    const midp_box bounds = *(const midp_box *)self;
    const int64_t x = cb_max((int64_t)bounds.x - box.x, cb_right(box) - cb_right(bounds));
    const int64_t y = cb_max((int64_t)bounds.y - box.y, cb_bottom(box) - cb_bottom(bounds));
    return cb_saturate(cb_max(x, 0) + cb_max(y, 0));
}

int midp_mover_bounce_inside(midp_mover *mover, midp_box bounds)
{
    if (!CB_NOT_NULL(mover))
        return MIDP_SIDE_NONE;
    return by_axis(mover, CHECK_FIRST, -1, (obstacles){overhang, &bounds});
}

/* The whole laps, as a MathFP distance, by which `position` is past start..start + size - 1. */
static int64_t laps(int64_t position, int start, int size)
{
    const int64_t offset = nearest_pixel(position) - start;
    return (offset - (offset % size + size) % size) * FP_ONE;
}

int midp_mover_wrap(midp_mover *mover, midp_box bounds)
{
    if (!CB_NOT_NULL(mover))
        return MIDP_SIDE_NONE;
    if (cb_box_is_empty(bounds)) {
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the bounds are %dx%d", bounds.width,
                bounds.height);
        return MIDP_SIDE_NONE;
    }
    const int64_t x = laps((int64_t)mover->x + mover->vx, bounds.x, bounds.width);
    const int64_t y = laps((int64_t)mover->y + mover->vy, bounds.y, bounds.height);
    move(mover, mover->vx - x, mover->vy - y);
    return (x ? leading_side(x, 0) : 0) | (y ? leading_side(0, y) : 0);
}
