/* MathFP's format. */
#ifndef CB_KIT_FIXED_H
#define CB_KIT_FIXED_H

#include <midp/mathfp.h>

#include "api/kit/geometry.h"

enum { FP_BITS = 12, FP_ONE = MIDP_MATHFP_ONE, FP_FRACTION = FP_ONE - 1 };

#endif
