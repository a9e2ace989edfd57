#include "api/cldc/floats.h"

#include <math.h>
#include <string.h>

enum { STORED_BITS = 52, LEAST_EXPONENT = -1074, INFINITE_FIELD = 0x7ff };

bool midp_float_is_nan(float value)
{
    return isnan(value);
}

bool midp_double_is_nan(double value)
{
    return isnan(value);
}

bool midp_float_is_infinite(float value)
{
    return isinf(value);
}

bool midp_double_is_infinite(double value)
{
    return isinf(value);
}

int midp_float_float_to_int_bits(float value)
{
    int bits = 0x7fc00000;
    if (!isnan(value))
        memcpy(&bits, &value, sizeof bits);
    return bits;
}

int64_t midp_double_double_to_long_bits(double value)
{
    int64_t bits = INT64_C(0x7ff8000000000000);
    if (!isnan(value))
        memcpy(&bits, &value, sizeof bits);
    return bits;
}

float midp_float_int_bits_to_float(int bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

double midp_double_long_bits_to_double(int64_t bits)
{
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* How many of the significand's low bits the format has no room for. */
static int excess_bits(cb_binary number, cb_float_format format)
{
    const int too_precise = 64 - __builtin_clzll(number.significand | 1) - format.precision;
    const int too_small = format.least_exponent - number.exponent;
    return too_precise > too_small ? too_precise : too_small;
}

cb_binary cb_float_split(double value, cb_float_format format)
{
    const uint64_t bits = (uint64_t)midp_double_double_to_long_bits(value);
    const uint64_t leading_one = UINT64_C(1) << STORED_BITS;
    const int field = (int)(bits >> STORED_BITS) & INFINITE_FIELD;
    const uint64_t stored = bits & (leading_one - 1);
    if (field == 0)
        return (cb_binary){stored, format.least_exponent};
    const cb_binary number = {leading_one | stored, LEAST_EXPONENT + field - 1};
    const int excess = excess_bits(number, format);
    return (cb_binary){number.significand >> excess, number.exponent + excess};
}

double cb_float_round(cb_binary number, cb_float_format format)
{
    const int excess = excess_bits(number, format);
    if (excess > 64)
        return 0;
    const uint64_t half = UINT64_C(1) << (excess - 1), lost = number.significand & (2 * half - 1);
    uint64_t kept = number.significand >> (excess - 1) >> 1;
    kept += lost > half || (lost == half && kept % 2);

    /* A float's few bits move up to where a double has them, and a carry moves down. */
    const cb_binary rounded = {kept, number.exponent + excess};
    if (kept == 0)
        return 0;
    const int shift = -excess_bits(rounded, CB_DOUBLE_FORMAT);
    const int field = rounded.exponent - shift - LEAST_EXPONENT;
    if (field + 1 >= INFINITE_FIELD)
        return INFINITY;
    /* The leading one adds itself to the exponent's field. */
    const uint64_t significand = shift >= 0 ? kept << shift : kept >> -shift;
    return midp_double_long_bits_to_double(
        (int64_t)(((uint64_t)field << STORED_BITS) + significand));
}
