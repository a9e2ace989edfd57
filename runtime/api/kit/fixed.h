/* MathFP's format. */
#ifndef CB_KIT_FIXED_H
#define CB_KIT_FIXED_H

#include <midp/mathfp.h>

#include "base/geometry.h"

enum { FP_BITS = 12, FP_ONE = MIDP_MATHFP_ONE, FP_FRACTION = FP_ONE - 1 };

static inline int64_t cb_magnitude(int64_t value)
{
    return value < 0 ? -value : value;
}

#endif
