/* Java's wrapping int arithmetic, and MathFP's format. */
#ifndef CB_KIT_FIXED_H
#define CB_KIT_FIXED_H

#include <midp/mathfp.h>

enum { FP_BITS = 12, FP_ONE = MIDP_MATHFP_ONE, FP_FRACTION = FP_ONE - 1 };

/* The low 32 bits: what the same sum or product of ints gives in Java. */
static inline int cb_wrap(int64_t value)
{
    return (int)(uint32_t)value;
}

static inline int64_t cb_magnitude(int64_t value)
{
    return value < 0 ? -value : value;
}

#endif
