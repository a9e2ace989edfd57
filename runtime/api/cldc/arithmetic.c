#include <midp/arithmetic.h>

#include <math.h>

#include "core/error.h"

static bool is_divisor(const char *function, int64_t b)
{
    if (b == 0)
        cb_fail(function, MIDP_ARITHMETIC_EXCEPTION, "division by zero");
    return b != 0;
}

int midp_int_div(int a, int b)
{
    return is_divisor(__func__, b) ? (int)((int64_t)a / b) : 0;
}

int midp_int_rem(int a, int b)
{
    return is_divisor(__func__, b) ? (int)((int64_t)a % b) : 0;
}

/* The most negative long divided by -1 overflows, which traps in C and wraps in Java. */
int64_t midp_long_div(int64_t a, int64_t b)
{
    if (b == -1)
        return midp_long_sub(0, a);
    return is_divisor(__func__, b) ? a / b : 0;
}

int64_t midp_long_rem(int64_t a, int64_t b)
{
    return b != -1 && is_divisor(__func__, b) ? a % b : 0;
}

int midp_int_from_double(double value)
{
    if (isnan(value))
        return 0;
    return value >= INT32_MAX ? INT32_MAX : value <= INT32_MIN ? INT32_MIN : (int)value;
}

int64_t midp_long_from_double(double value)
{
    if (isnan(value))
        return 0;
    return value >= 0x1p63 ? INT64_MAX : value <= -0x1p63 ? INT64_MIN : (int64_t)value;
}
