/* A box's far edges need 33 bits, so the kit does its geometry in 64. */
#ifndef CB_KIT_GEOMETRY_H
#define CB_KIT_GEOMETRY_H

#include <limits.h>

#include <midp/collision.h>

#include "base/geometry.h"

static inline int64_t cb_right(midp_box box)
{
    return (int64_t)box.x + box.width;
}

static inline int64_t cb_bottom(midp_box box)
{
    return (int64_t)box.y + box.height;
}

static inline bool cb_box_is_empty(midp_box box)
{
    return box.width <= 0 || box.height <= 0;
}

/* In 64 bits, even the most negative int has one. */
static inline int64_t cb_magnitude(int64_t value)
{
    return value < 0 ? -value : value;
}

/* The nearest int. */
static inline int cb_saturate(int64_t value)
{
    return cb_clamp(value, INT_MIN, INT_MAX);
}

/* The bits needed to write `value`; 1 for 0. */
static inline int cb_bit_length(uint32_t value)
{
    return 32 - __builtin_clz(value | 1);
}

#endif
