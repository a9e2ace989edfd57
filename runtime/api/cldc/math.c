/* The part of Math for which IEEE 754 allows one answer, whichever C library gives it. */
#include <midp/math.h>

#include <math.h>

double midp_math_to_radians(double degrees)
{
    return degrees / 180 * MIDP_MATH_PI;
}

double midp_math_to_degrees(double radians)
{
    return radians * 180 / MIDP_MATH_PI;
}

double midp_math_sqrt(double value)
{
    return value < 0 ? NAN : sqrt(value);
}

double midp_math_ceil(double value)
{
    return ceil(value);
}

double midp_math_floor(double value)
{
    return floor(value);
}

float midp_math_abs_float(float value)
{
    return fabsf(value);
}

double midp_math_abs_double(double value)
{
    return fabs(value);
}

double midp_math_min_double(double a, double b)
{
    return isnan(a) || a < b || (a == b && signbit(a)) ? a : b;
}

double midp_math_max_double(double a, double b)
{
    return isnan(a) || a > b || (a == b && !signbit(a)) ? a : b;
}

float midp_math_min_float(float a, float b)
{
    return (float)midp_math_min_double(a, b);
}

float midp_math_max_float(float a, float b)
{
    return (float)midp_math_max_double(a, b);
}
