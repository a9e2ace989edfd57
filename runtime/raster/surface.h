/* Rectangles and blocks of pixels: the only types that the kernels know. */
#ifndef CB_RASTER_SURFACE_H
#define CB_RASTER_SURFACE_H

#include <stdbool.h>
#include <stdint.h>

/* The pixels from (left, top) up to but excluding (right, bottom). */
typedef struct {
    int left, top, right, bottom;
} cb_rect;

/* 0xAARRGGBB with straight alpha, row by row. `stride` counts pixels. */
typedef struct {
    uint32_t *pixels;
    int width, height, stride;
} cb_surface;

static inline bool cb_rect_is_empty(cb_rect rect)
{
    return rect.left >= rect.right || rect.top >= rect.bottom;
}

static inline int cb_clamp(int64_t value, int low, int high)
{
    return value < low ? low : value > high ? high : (int)value;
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

#endif
