/*
 * A float or double gets its digits one at a time, until they single it out from its neighbours
 * (Steele and White's method). Java up to 18 sometimes gives a digit more than that needs, or the
 * second best last digit. Games showed and stored that text, so its habits are kept, and marked.
 */
#include "api/cldc/number_text.h"

#include <math.h>
#include <string.h>

#include "api/cldc/big_number.h"
#include "api/cldc/floats.h"

/* From 0.001 up to 10,000,000 there is no exponent. */
enum { LEAST_PLAIN_POWER = -3, FIRST_SCIENTIFIC_POWER = 7 };

/* The number digits * 10^exponent. */
typedef struct {
    uint64_t digits;
    int exponent;
} decimal;

const char *cb_spell_long(char *room, int64_t value, int radix)
{
    uint64_t magnitude = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    char *start = room + CB_NUMBER_TEXT_SIZE;
    *--start = '\0';
    do
        *--start = "0123456789abcdefghijklmnopqrstuvwxyz"[magnitude % (uint64_t)radix];
    while (magnitude /= (uint64_t)radix);
    if (value < 0)
        *--start = '-';
    return start;
}

static int bit_length(uint64_t value)
{
    return 64 - __builtin_clzll(value);
}

/* Java's habit: a whole number that fits a long loses only the digits below a quarter of a step. */
static decimal digits_of_whole(cb_binary number)
{
    if (number.exponent < 2)
        return (decimal){number.exponent < 0 ? number.significand >> -number.exponent
                                             : number.significand << number.exponent,
                         0};
    uint64_t unit = 1;
    int exponent = 0;
    for (; 10 * unit <= UINT64_C(1) << (number.exponent - 2); unit *= 10)
        exponent++;
    return (decimal){((number.significand << number.exponent) + unit / 2) / unit, exponent};
}

/* The power of ten of the first digit, or one more: log10 by its tangent at 1.5, in fixed point. */
static int estimate_power(cb_binary number)
{
    const int length = bit_length(number.significand);
    const int64_t one = INT64_C(1) << 24, scale = INT64_C(1000000000);
    const int64_t fraction = (int64_t)(number.significand << (64 - length) >> (63 - 24));
    const int64_t logarithm = (fraction - 3 * one / 2) * 289529654 / one + 176091259 +
                              (number.exponent + length - 1) * INT64_C(301029995664) / 1000;
    return (int)(logarithm / scale - (logarithm % scale < 0));
}

/* What the digits so far leave out is rest / unit, and anything within margin / unit will do. */
typedef struct {
    cb_big rest, unit, margin;
    int word_bits; /* 32 or 64 where Java works in an int or a long, and otherwise 0 */
} remainder_state;

static void start_digits(remainder_state *state, cb_binary number, int power)
{
    /* Java's habit: at a power of two, the narrower gap below counts for both sides. */
    const int zeros = __builtin_ctzll(number.significand);
    const uint64_t odd_part = number.significand >> zeros;
    const int margin_twos = number.exponent - power - (odd_part == 1 ? 2 : 1);
    const int unit_twos = margin_twos < 0 ? -margin_twos : 0;
    const int rest_twos = number.exponent + zeros - power + unit_twos;

    cb_big_set(&state->rest, odd_part);
    cb_big_scale(&state->rest, rest_twos, -power);
    cb_big_set(&state->margin, 1);
    cb_big_scale(&state->margin, 0, -power);
    const int rest_bits =
        bit_length(odd_part) + rest_twos + (power < 0 ? cb_big_bit_length(&state->margin) : 0);
    cb_big_scale(&state->margin, margin_twos, 0);
    cb_big_set(&state->unit, 1);
    cb_big_scale(&state->unit, unit_twos, power);

    cb_big ten_units = state->unit;
    cb_big_multiply_add(&ten_units, 10, 0);
    const int unit_bits = cb_big_bit_length(&ten_units);
    const int bits = rest_bits > unit_bits ? rest_bits : unit_bits;
    state->word_bits = bits < 32 ? 32 : bits < 64 ? 64 : 0;
}

typedef struct {
    bool as_it_is, one_higher;
} endings;

static int64_t wrap(uint64_t value, int bits)
{
    return bits == 32 ? (int32_t)value : (int64_t)value;
}

/* Which last digits would be near enough, now that the rest and the margin are ten times larger. */
static endings find_endings(const remainder_state *state, const cb_big *ten_units)
{
    if (state->word_bits) {
        /* Java's habit: its sums overflow, and a tie with the margin does not count. */
        const uint64_t rest = cb_big_low_bits(&state->rest);
        const int64_t margin = wrap(cb_big_low_bits(&state->margin), state->word_bits);
        const int64_t reach = wrap(rest + (uint64_t)margin, state->word_bits);
        return (endings){margin <= 0 || (int64_t)rest < margin,
                         margin <= 0 || reach > (int64_t)cb_big_low_bits(ten_units)};
    }
    cb_big reach = state->rest;
    cb_big_add(&reach, &state->margin);
    return (endings){cb_big_compare(&state->rest, &state->margin) < 0,
                     cb_big_compare(&reach, ten_units) >= 0};
}

static decimal digits_of_fraction(cb_binary number)
{
    const int power = estimate_power(number);
    remainder_state state;
    start_digits(&state, number, power);
    cb_big ten_units = state.unit;
    cb_big_multiply_add(&ten_units, 10, 0);

    decimal result = {0, power + 1};
    endings can_end;
    do {
        result.digits =
            10 * result.digits + (uint64_t)cb_big_take_quotient(&state.rest, &state.unit);
        result.exponent--;
        cb_big_multiply_add(&state.rest, 10, 0);
        cb_big_multiply_add(&state.margin, 10, 0);
        can_end = find_endings(&state, &ten_units);

        /* Before an exponent there is a second digit anyway, so it may as well be a true one. */
        const int first_power = power - (result.digits == 0 && !can_end.one_higher);
        if (result.exponent == power &&
            (first_power < LEAST_PLAIN_POWER || first_power > FIRST_SCIENTIFIC_POWER))
            can_end = (endings){false, false};
    } while (!can_end.as_it_is && !can_end.one_higher);

    cb_big_multiply_add(&state.rest, 2, 0);
    const int past_half = cb_big_compare(&state.rest, &ten_units);
    const bool is_higher_nearer = past_half > 0 || (past_half == 0 && result.digits % 2);
    result.digits += can_end.one_higher && (!can_end.as_it_is || is_higher_nearer);
    return result;
}

/* Writes the digits with a point after `whole` of them, and at least one on each side of it. */
static char *put_with_point(char *out, const char *digits, int whole)
{
    const int count = (int)strlen(digits);
    for (int i = whole > 0 ? 0 : whole - 1; i < count || i <= whole; i++) {
        if (i == whole)
            *out++ = '.';
        *out++ = (char)(i >= 0 && i < count ? digits[i] : '0');
    }
    return out;
}

static void put_decimal(char *out, decimal number)
{
    for (; number.digits % 10 == 0; number.digits /= 10)
        number.exponent++;
    const char *digits = cb_spell_long(CB_NUMBER_ROOM, (int64_t)number.digits, 10);
    const int power = number.exponent + (int)strlen(digits) - 1;
    if (power >= LEAST_PLAIN_POWER && power < FIRST_SCIENTIFIC_POWER) {
        *put_with_point(out, digits, power + 1) = '\0';
        return;
    }
    out = put_with_point(out, digits, 1);
    *out++ = 'E';
    const char *exponent = cb_spell_long(CB_NUMBER_ROOM, power, 10);
    memcpy(out, exponent, strlen(exponent) + 1);
}

static const char *spell(char *room, double value, cb_float_format format)
{
    if (isnan(value))
        return "NaN";
    if (isinf(value))
        return value < 0 ? "-Infinity" : "Infinity";
    if (value == 0)
        return signbit(value) ? "-0.0" : "0.0";
    const cb_binary number = cb_float_split(value, format);
    const bool is_a_long = number.exponent + __builtin_ctzll(number.significand) >= 0 &&
                           number.exponent + bit_length(number.significand) < 64;
    room[0] = '-';
    put_decimal(room + (value < 0),
                is_a_long ? digits_of_whole(number) : digits_of_fraction(number));
    return room;
}

const char *cb_spell_float(char *room, float value)
{
    return spell(room, value, CB_FLOAT_FORMAT);
}

const char *cb_spell_double(char *room, double value)
{
    return spell(room, value, CB_DOUBLE_FORMAT);
}
