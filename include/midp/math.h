/*
 * java.lang.Math for float and double; <midp/arithmetic.h> has it for int and long. Each result has
 * the same bits on every target, which the C library's sin, cos and tan do not promise.
 */
#ifndef MIDP_MATH_H
#define MIDP_MATH_H

#include <midp/arithmetic.h>

MIDP_BEGIN_DECLS

/* In hexadecimal, which every compiler reads alike. */
#define MIDP_MATH_E 0x1.5bf0a8b145769p1
#define MIDP_MATH_PI 0x1.921fb54442d18p1

/* The double nearest to the true value, for any finite angle in radians; otherwise NaN. */
MIDP_API double midp_math_sin(double angle);
MIDP_API double midp_math_cos(double angle);
MIDP_API double midp_math_tan(double angle);

/* degrees / 180 * PI and radians * 180 / PI, in that order, as on a phone. */
MIDP_API double midp_math_to_radians(double degrees);
MIDP_API double midp_math_to_degrees(double radians);

/* The double nearest to the square root. Below zero it is NaN. */
MIDP_API double midp_math_sqrt(double value);

/* The nearest whole number that is not less, and the nearest that is not greater. */
MIDP_API double midp_math_ceil(double value);
MIDP_API double midp_math_floor(double value);

/* The value without its sign. */
MIDP_API float midp_math_abs_float(float value);
MIDP_API double midp_math_abs_double(double value);

/* Unlike C's fmin and fmax, these give NaN if either is NaN, and put -0.0 below 0.0. */
MIDP_API float midp_math_min_float(float a, float b);
MIDP_API double midp_math_min_double(double a, double b);
MIDP_API float midp_math_max_float(float a, float b);
MIDP_API double midp_math_max_double(double a, double b);

MIDP_END_DECLS

#endif
