/*
 * MathFP: fractions for phones without floating point, with the results of Onno Hommes's library
 * bit for bit. A value is an int with 12 fraction bits, so 4096 is 1.0. Angles are in radians.
 *
 * Sums and shifts wrap as Java's do. Unless its comment says otherwise, a function that fails
 * returns 0 with an ArithmeticException: for an overflow, bad input or a division by zero.
 */
#ifndef MIDP_MATHFP_H
#define MIDP_MATHFP_H

#include <midp/base.h>

MIDP_BEGIN_DECLS

enum {
    MIDP_MATHFP_ONE = 4096,
    MIDP_MATHFP_PI = 12868,
    MIDP_MATHFP_E = 11134,
    MIDP_MATHFP_MAX_VALUE = 2147483647,
    MIDP_MATHFP_MIN_VALUE = -2147483647,
    MIDP_MATHFP_STRING_SIZE = 16 /* bytes that hold any value as text */
};

/* A whole number as a value. Wraps outside -524288..524287. */
MIDP_API int midp_mathfp_to_fp(int whole);

/* toFP(String): reads text such as "-22.5", to four decimals, or a NumberFormatException. */
MIDP_API int midp_mathfp_to_fp_string(const char *text);

/* The nearest whole number, with halves away from zero. It does not truncate. */
MIDP_API int midp_mathfp_to_int(int x);

/*
 * `x` as text that lasts as long as the midlet: with four decimals, or rounded to `places`.
 * Negative places are an IllegalArgumentException.
 */
MIDP_API const char *midp_mathfp_to_string(int x);
MIDP_API const char *midp_mathfp_to_string_with_places(int x, int places);

/*
 * The same in the caller's `buffer` of `size` bytes, which is returned: for a value that keeps
 * changing. A result that does not fit is an IndexOutOfBoundsException.
 */
MIDP_API const char *midp_mathfp_to_string_into(char *buffer, int size, int x, int places);

/*
 * Moves `x` away from zero by half of its last decimal place, and cuts nothing off. More than four
 * places count as four; fewer than none are an IllegalArgumentException.
 */
MIDP_API int midp_mathfp_round(int x, int places);

/* The plain integer operations. These never fail. */
MIDP_API int midp_mathfp_add(int a, int b);
MIDP_API int midp_mathfp_sub(int a, int b);
MIDP_API int midp_mathfp_abs(int x);
MIDP_API int midp_mathfp_min(int a, int b);
MIDP_API int midp_mathfp_max(int a, int b);

/* Both round toward zero and lose low bits from 128.0 up. Not every overflow is noticed. */
MIDP_API int midp_mathfp_mul(int a, int b);
MIDP_API int midp_mathfp_div(int a, int b);

/* Fails for a negative `x`. */
MIDP_API int midp_mathfp_sqrt(int x);

/* Trigonometry. tan and cot fail at their poles, asin and acos outside -1.0..1.0. */
MIDP_API int midp_mathfp_sin(int angle);
MIDP_API int midp_mathfp_cos(int angle);
MIDP_API int midp_mathfp_tan(int angle);
MIDP_API int midp_mathfp_cot(int angle);
MIDP_API int midp_mathfp_asin(int x);
MIDP_API int midp_mathfp_acos(int x);
MIDP_API int midp_mathfp_atan(int x);

/*
 * The original's atan2, faults included: mirrored where y < 0 and x <= 0, and a full turn too low
 * where y >= 0 and x < 0. Fails at (0, 0).
 */
MIDP_API int midp_mathfp_atan2(int y, int x);

/* The angle of (x, y) in -PI..PI, to the nearest 1/4096; 0 at (0, 0). Never fails. */
MIDP_API int midp_mathfp_atan2_correct(int y, int x);

/* Powers of e, the natural logarithm of a positive `x`, and powers of a base from 0 up. */
MIDP_API int midp_mathfp_exp(int x);
MIDP_API int midp_mathfp_log(int x);
MIDP_API int midp_mathfp_pow(int base, int exponent);

MIDP_END_DECLS

#endif
