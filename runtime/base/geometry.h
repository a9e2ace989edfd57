/* Points, rectangles and blocks of pixels. */
#ifndef CB_BASE_GEOMETRY_H
#define CB_BASE_GEOMETRY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <candybar/surface.h>

/* In 64 bits, where there is room for any sum of ints. */
typedef struct {
    int64_t x, y;
} cb_point;

/* The pixels from (left, top) up to but excluding (right, bottom). */
typedef struct {
    int left, top, right, bottom;
} cb_rect;

static inline uint32_t *cb_pixel_at(const cb_surface *surface, int x, int y)
{
    return surface->pixels + ((ptrdiff_t)y * surface->stride + x);
}

static inline cb_rect cb_surface_rect(const cb_surface *surface)
{
    return (cb_rect){0, 0, surface->width, surface->height};
}

static inline int64_t cb_min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t cb_max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* Java's int arithmetic, which wraps around. */
static inline int cb_wrap_int(int64_t value)
{
    return (int)(uint32_t)value;
}

static inline bool cb_rect_is_empty(cb_rect rect)
{
    return rect.left >= rect.right || rect.top >= rect.bottom;
}

/* `value`, kept from `low` to `high`. */
static inline int cb_clamp(int64_t value, int low, int high)
{
    return value < low ? low : value > high ? high : (int)value;
}

/* The smallest rectangle that holds both. An empty one adds nothing. */
static inline cb_rect cb_rect_around(cb_rect a, cb_rect b)
{
    if (cb_rect_is_empty(a) || cb_rect_is_empty(b))
        return cb_rect_is_empty(a) ? b : a;
    return (cb_rect){(int)cb_min(a.left, b.left), (int)cb_min(a.top, b.top),
                     (int)cb_max(a.right, b.right), (int)cb_max(a.bottom, b.bottom)};
}

/* The part of a box that lies in `bounds`. The box is 64 bits wide so that no sum overflows. */
static inline cb_rect cb_rect_cut(cb_rect bounds, int64_t x, int64_t y, int64_t width,
                                  int64_t height)
{
    return (cb_rect){
        cb_clamp(x, bounds.left, bounds.right),
        cb_clamp(y, bounds.top, bounds.bottom),
        cb_clamp(x + width, bounds.left, bounds.right),
        cb_clamp(y + height, bounds.top, bounds.bottom),
    };
}

/* The same for a rectangle. */
static inline cb_rect cb_rect_within(cb_rect bounds, cb_rect rect)
{
    return cb_rect_cut(bounds, rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top);
}

/* Copies a part of one surface to the same place on another. It must lie inside both. */
static inline void cb_copy_rect(const cb_surface *to, const cb_surface *from, cb_rect part)
{
    for (int y = part.top; y < part.bottom; y++)
        memcpy(cb_pixel_at(to, part.left, y), cb_pixel_at(from, part.left, y),
               (size_t)(part.right - part.left) * sizeof *to->pixels);
}

/* A box as a rectangle, cut off far beyond any screen. */
static inline cb_rect cb_rect_of(int64_t x, int64_t y, int64_t width, int64_t height)
{
    enum { FAR = 1 << 24 };
    return cb_rect_cut((cb_rect){-FAR, -FAR, FAR, FAR}, x, y, width, height);
}

/* A quicker cb_rect_cut, for callers with no use for an empty result: then it returns false. */
static inline bool cb_rect_overlap(cb_rect bounds, int64_t x, int64_t y, int64_t width,
                                   int64_t height, cb_rect *overlap)
{
    const int64_t left = cb_max(x, bounds.left), right = cb_min(x + width, bounds.right);
    const int64_t top = cb_max(y, bounds.top), bottom = cb_min(y + height, bounds.bottom);
    if (left >= right || top >= bottom)
        return false;
    *overlap = (cb_rect){(int)left, (int)top, (int)right, (int)bottom};
    return true;
}

#endif
