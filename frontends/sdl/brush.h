/*
 * Smooth shapes for the phone's body. A pixel's coverage comes from its distance to the outline,
 * so one description looks clean at any size. Colours are 0xAARRGGBB.
 */
#ifndef CB_SDL_BRUSH_H
#define CB_SDL_BRUSH_H

#include "base/geometry.h"

typedef struct {
    cb_surface target;
    cb_rect clip; /* inside the target */
} cb_brush;

typedef struct {
    double x, y;
} cb_brush_point;

typedef struct {
    double x, y, width, height;
} cb_area;

typedef struct {
    cb_area area;
    double top_radius, bottom_radius;
} cb_slab;

cb_area cb_area_of(cb_rect rect);
cb_brush_point cb_area_centre(cb_area area);

/* Its left and top edges are in it, and the other two are not. */
bool cb_area_contains(cb_area area, cb_brush_point point);

/* The whole pixels that `area` touches, and `margin` more on each side. */
cb_rect cb_area_pixels(cb_area area, double margin);

/* `slab` with its outline moved inwards; and moved down. Either may be negative. */
cb_slab cb_slab_inset(cb_slab slab, double inset);
cb_slab cb_slab_lowered(cb_slab slab, double drop);

/* Fills with a colour that runs from `top` to `bottom`. */
void cb_brush_fill(const cb_brush *brush, cb_slab slab, uint32_t top, uint32_t bottom);

/* Fills with an edge that fades over `blur` pixels: a shadow or a glow. */
void cb_brush_blur(const cb_brush *brush, cb_slab slab, double blur, uint32_t colour);

/* A line with round ends through `count` points, each of them scaled by `size` about `origin`. */
void cb_brush_stroke(const cb_brush *brush, cb_brush_point origin, double size,
                     const cb_brush_point *points, int count, double thickness, uint32_t colour);

/* Lays `colour` over one pixel inside the clip, of which it covers 0 to 1. */
void cb_brush_dab(const cb_brush *brush, int x, int y, uint32_t colour, double coverage);

/* `from`, moved `amount` 256ths of the way to `to`. */
static inline uint32_t cb_mix_colours(uint32_t from, uint32_t to, uint32_t amount)
{
    const uint32_t lanes = 0x00ff00ff, rest = 256 - amount;
    const uint32_t low = (from & lanes) * rest + (to & lanes) * amount;
    const uint32_t high = (from >> 8 & lanes) * rest + (to >> 8 & lanes) * amount;
    return (low >> 8 & lanes) | (high & ~lanes);
}

#endif
