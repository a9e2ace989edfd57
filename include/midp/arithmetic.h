/* Java's arithmetic where C's differs or is undefined, whatever flags a midlet is built with. */
#ifndef MIDP_ARITHMETIC_H
#define MIDP_ARITHMETIC_H

#include <midp/error.h>

MIDP_BEGIN_DECLS

/* `+`, `-` and `*`, wrapping around. */
static inline int midp_int_add(int a, int b)
{
    return (int)((uint32_t)a + (uint32_t)b);
}

static inline int midp_int_sub(int a, int b)
{
    return (int)((uint32_t)a - (uint32_t)b);
}

static inline int midp_int_mul(int a, int b)
{
    return (int)((uint32_t)a * (uint32_t)b);
}

static inline int64_t midp_long_add(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a + (uint64_t)b);
}

static inline int64_t midp_long_sub(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a - (uint64_t)b);
}

static inline int64_t midp_long_mul(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a * (uint64_t)b);
}

/* `<<`, `>>` and `>>>`. Only the low 5 bits of the distance count, or 6 for a long. */
static inline int midp_int_shl(int value, int distance)
{
    return (int)((uint32_t)value << (distance & 31));
}

static inline int midp_int_shr(int value, int distance)
{
    return value >> (distance & 31);
}

static inline int midp_int_ushr(int value, int distance)
{
    return (int)((uint32_t)value >> (distance & 31));
}

static inline int64_t midp_long_shl(int64_t value, int distance)
{
    return (int64_t)((uint64_t)value << (distance & 63));
}

static inline int64_t midp_long_shr(int64_t value, int distance)
{
    return value >> (distance & 63);
}

static inline int64_t midp_long_ushr(int64_t value, int distance)
{
    return (int64_t)((uint64_t)value >> (distance & 63));
}

/* `/` and `%`. Dividing by zero is an ArithmeticException, where C would crash. */
MIDP_API int midp_int_div(int a, int b);
MIDP_API int midp_int_rem(int a, int b);
MIDP_API int64_t midp_long_div(int64_t a, int64_t b);
MIDP_API int64_t midp_long_rem(int64_t a, int64_t b);

/* Java's casts `(int)` and `(long)`: NaN is 0, and what is out of range is the nearest value. */
MIDP_API int midp_int_from_double(double value);
MIDP_API int64_t midp_long_from_double(double value);

/* Math.abs, min and max. The most negative number is its own abs. */
static inline int midp_math_abs(int value)
{
    return value < 0 ? midp_int_sub(0, value) : value;
}

static inline int midp_math_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int midp_math_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int64_t midp_math_abs_long(int64_t value)
{
    return value < 0 ? midp_long_sub(0, value) : value;
}

static inline int64_t midp_math_min_long(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t midp_math_max_long(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

MIDP_END_DECLS

#endif
