/*
 * Sine, cosine and tangent, by Taylor's series in 128-bit fixed point. Only integers are used, so
 * neither the C library nor a compiler that fuses a multiply with an add can change a bit. About
 * 120 bits come out right, and those are rounded once.
 */
#include <midp/math.h>

#include <math.h>

#include "api/cldc/floats.h"

/* Below this, sin x and tan x round to x, and cos x to 1. */
#define TINY_ANGLE 0x1p-27

/* At an eighth of a turn, the first term that is left out is below 2^-128. */
enum { TERMS = 32 };

/* A number from 0 up to 1, times 2^128. */
typedef struct {
    uint64_t high, low;
} fraction;

/* The number value * 2^exponent. */
typedef struct {
    fraction value;
    int exponent;
} scaled;

static const fraction quarter_pi = {0xc90fdaa22168c234, 0xc4c6628b80dc1cd1};

/* 2 / pi in binary, far enough for the largest double. The point is after the zeros. */
enum { BITS_BEFORE_POINT = 128 };
static const uint64_t two_over_pi[] = {
    0x0000000000000000, 0x0000000000000000, 0xa2f9836e4e441529, 0xfc2757d1f534ddc0,
    0xdb6295993c439041, 0xfe5163abdebbc561, 0xb7246e3a424dd2e0, 0x06492eea09d1921c,
    0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41, 0x3991d639835339f4,
    0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7,
    0x4f463f669e5fea2d, 0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08,
    0x56033046fc7b6bab, 0xf0cfbc209af4361d};

static fraction multiply_words(uint64_t a, uint64_t b)
{
#ifdef __SIZEOF_INT128__
    const __uint128_t product = (__uint128_t)a * b;
    return (fraction){(uint64_t)(product >> 64), (uint64_t)product};
#else
    const uint64_t a_low = (uint32_t)a, a_high = a >> 32, b_low = (uint32_t)b, b_high = b >> 32;
    const uint64_t first = a_high * b_low + (a_low * b_low >> 32);
    const uint64_t second = a_low * b_high + (uint32_t)first;
    return (fraction){a_high * b_high + (first >> 32) + (second >> 32), a * b};
#endif
}

static fraction add_word(fraction a, uint64_t low)
{
    return (fraction){a.high + (a.low + low < low), a.low + low};
}

static fraction subtract(fraction a, fraction b)
{
    return (fraction){a.high - b.high - (a.low < b.low), a.low - b.low};
}

static fraction multiply(fraction a, fraction b)
{
    const fraction most =
        add_word(multiply_words(a.high, b.high), multiply_words(a.high, b.low).high);
    return add_word(most, multiply_words(a.low, b.high).high);
}

/* The 64 bits that start `skipped` bits into two words, where `skipped` is 0 to 63. */
static uint64_t bits_from(uint64_t first, uint64_t second, int skipped)
{
    return first << skipped | second >> 1 >> (63 - skipped);
}

static fraction halve(fraction a, int times)
{
    if (times >= 64)
        return (fraction){0, times < 128 ? a.high >> (times - 64) : 0};
    return times ? (fraction){a.high >> times, bits_from(a.high, a.low, 64 - times)} : a;
}

static fraction divide_by_int(fraction a, uint64_t n)
{
    const uint64_t upper = a.high % n << 32 | a.low >> 32;
    const uint64_t lower = upper % n << 32 | (uint32_t)a.low;
    return (fraction){a.high / n, upper / n << 32 | lower / n};
}

/* 1 / n!, by n. The largest fraction stands for 1. */
static const fraction *inverse_factorials(void)
{
    static fraction table[TERMS];
    if (!table[0].high) {
        table[0] = (fraction){UINT64_MAX, UINT64_MAX};
        for (int n = 1; n < TERMS; n++)
            table[n] = divide_by_int(table[n - 1], (uint64_t)n);
    }
    return table;
}

/* 1 / first! - x^2 / (first + 2)! + x^4 / (first + 4)! - ..., where `first` is 0 or 1. */
static fraction series(scaled x, int first)
{
    const fraction *coefficients = inverse_factorials();
    const fraction square = halve(multiply(x.value, x.value), -2 * x.exponent);
    fraction sum = {0, 0};
    for (int n = TERMS - 2 + first; n >= 0; n -= 2)
        sum = subtract(coefficients[n], multiply(square, sum));
    return sum;
}

static scaled sine(scaled x)
{
    return (scaled){multiply(x.value, series(x, 1)), x.exponent};
}

static scaled cosine(scaled x)
{
    return (scaled){series(x, 0), 0};
}

/* An angle as a number of quarter turns, plus or minus a rest of at most an eighth of a turn. */
typedef struct {
    int quarters;
    bool is_short; /* the rest is taken away */
    scaled rest;
} reduced_angle;

/*
 * Multiplies the angle's size by 2 / pi. The early bits of that constant would only add whole
 * turns, and the late ones too little to matter, so 256 from between them do (Payne and Hanek).
 */
static reduced_angle reduce(double angle)
{
    const cb_binary size = cb_float_split(angle, CB_DOUBLE_FORMAT);
    const int start = BITS_BEFORE_POINT + size.exponent - 2;
    const uint64_t *window = two_over_pi + start / 64;
    uint64_t product[4]; /* two bits of quarter turns, and then the fraction of one */
    fraction partial = {0, 0};
    for (int i = 3; i >= 0; i--) {
        const uint64_t word = bits_from(window[i], window[i + 1], start % 64);
        partial = add_word(multiply_words(size.significand, word), partial.high);
        product[i] = partial.low;
    }

    const bool is_short = product[0] >> 61 & 1;
    uint64_t rest[3];
    for (int i = 0; i < 3; i++)
        rest[i] = bits_from(product[i], product[i + 1], 2) ^ (is_short ? UINT64_MAX : 0);
    /* No double comes within 2^-62 of a quarter turn, so the first word is never all zeros. */
    const int zeros = __builtin_clzll(rest[0]);
    const fraction turned = {bits_from(rest[0], rest[1], zeros),
                             bits_from(rest[1], rest[2], zeros)};
    return (reduced_angle){.quarters = (int)(product[0] >> 62) + is_short,
                           .is_short = is_short,
                           .rest = {multiply(turned, quarter_pi), 1 - zeros}};
}

/* The true value is irrational, so there is always something below the bits that we have. */
static double to_double(uint64_t significand, int exponent, bool is_negative)
{
    const double size = cb_float_round((cb_binary){significand | 1, exponent}, CB_DOUBLE_FORMAT);
    return is_negative ? -size : size;
}

/* The sine of the angle's size plus `more_quarters` quarter turns. */
static double shifted_sine(double angle, int more_quarters)
{
    const reduced_angle reduced = reduce(angle);
    const int quarters = (reduced.quarters + more_quarters) % 4;
    const bool is_near_zero = quarters % 2 == 0;
    const scaled size = is_near_zero ? sine(reduced.rest) : cosine(reduced.rest);
    return to_double(size.value.high, size.exponent - 64,
                     (quarters >= 2) != (is_near_zero && reduced.is_short));
}

double midp_math_sin(double angle)
{
    if (!isfinite(angle))
        return NAN;
    return fabs(angle) < TINY_ANGLE ? angle : shifted_sine(angle, angle < 0 ? 2 : 0);
}

double midp_math_cos(double angle)
{
    if (!isfinite(angle))
        return NAN;
    return fabs(angle) < TINY_ANGLE ? 1 : shifted_sine(angle, 1);
}

/* a / b * 2^62, one bit at a time. Both are above a quarter, so that fits. */
static uint64_t divide(fraction a, fraction b)
{
    fraction rest = halve(a, 4);
    const fraction divisor = halve(b, 2);
    uint64_t quotient = 0;
    for (int i = 0; i < 64; i++) {
        rest = (fraction){bits_from(rest.high, rest.low, 1), rest.low << 1};
        /* All ones if the divisor fits. A branch here could not be predicted. */
        const uint64_t fits = (subtract(rest, divisor).high >> 63) - 1;
        rest = subtract(rest, (fraction){divisor.high & fits, divisor.low & fits});
        quotient = 2 * quotient + (fits & 1);
    }
    return quotient;
}

double midp_math_tan(double angle)
{
    if (!isfinite(angle))
        return NAN;
    if (fabs(angle) < TINY_ANGLE)
        return angle;
    const reduced_angle reduced = reduce(angle);
    const bool is_steep = reduced.quarters % 2;
    const scaled rise = is_steep ? cosine(reduced.rest) : sine(reduced.rest);
    const scaled run = is_steep ? sine(reduced.rest) : cosine(reduced.rest);
    return to_double(divide(rise.value, run.value), rise.exponent - run.exponent - 62,
                     (angle < 0) ^ is_steep ^ reduced.is_short);
}
