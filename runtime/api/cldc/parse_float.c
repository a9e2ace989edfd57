/* From a decimal to the nearest float or double, by long division of whole numbers. */
#include <math.h>
#include <string.h>

#include "api/cldc/big_number.h"
#include "api/cldc/floats.h"
#include "core/error.h"

enum {
    /* No point halfway between two doubles has more digits, so the rest only break a tie. */
    DECIDING_DIGITS = 768,
    /* A decimal with its point further out than this is zero or infinite. */
    FURTHEST_POINT = 330,
    QUOTIENT_BITS = 60
};

/* The number digits * 10^exponent. */
typedef struct {
    cb_big digits;
    int digit_count; /* from the first that is not zero */
    int64_t exponent;
} decimal;

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Skips what String.trim would. That includes U+0000, which our text spells C0 80. */
static const char *skip_spaces(const char *at)
{
    while ((*at && (unsigned char)*at <= ' ') || strncmp(at, "\xc0\x80", 2) == 0)
        at += *at == '\xc0' ? 2 : 1;
    return at;
}

/* Each reader returns where it stopped, or NULL if the text is wrong. */

static const char *read_digits(const char *at, decimal *number)
{
    bool is_past_point = false, has_digits = false, lost_some = false;
    for (; is_digit(*at) || (*at == '.' && !is_past_point); at++) {
        if (*at == '.') {
            is_past_point = true;
            continue;
        }
        has_digits = true;
        number->exponent -= is_past_point;
        if (number->digit_count < DECIDING_DIGITS) {
            cb_big_multiply_add(&number->digits, 10, (uint32_t)(*at - '0'));
            number->digit_count += number->digits.count > 0;
        } else {
            number->exponent++;
            lost_some |= *at != '0';
        }
    }
    if (lost_some) {
        cb_big_multiply_add(&number->digits, 10, 1);
        number->digit_count++;
        number->exponent--;
    }
    return has_digits ? at : NULL;
}

static const char *read_exponent(const char *at, decimal *number)
{
    const bool is_negative = *at == '-';
    at += *at == '-' || *at == '+';
    if (!is_digit(*at))
        return NULL;
    int64_t exponent = 0;
    for (; is_digit(*at); at++)
        if (exponent < INT64_MAX / 100)
            exponent = 10 * exponent + (*at - '0');
    number->exponent += is_negative ? -exponent : exponent;
    return at;
}

static double nearest(decimal *number, cb_float_format format)
{
    const int64_t point = number->exponent + number->digit_count;
    if (number->digit_count == 0 || point < -FURTHEST_POINT)
        return 0;
    if (point > FURTHEST_POINT)
        return INFINITY;

    /* The fives of 10^exponent go above or below the line, and twos bring the ratio near to 1. */
    const int exponent = (int)number->exponent;
    cb_big *rest = &number->digits, divisor;
    cb_big_set(&divisor, 1);
    cb_big_scale(rest, 0, exponent);
    cb_big_scale(&divisor, 0, -exponent);
    const int twos = cb_big_bit_length(rest) - cb_big_bit_length(&divisor);
    cb_big_scale(rest, -twos, 0);
    cb_big_scale(&divisor, twos, 0);

    uint64_t quotient = 0;
    for (int i = 0; i < QUOTIENT_BITS; i++) {
        quotient = 2 * quotient + (uint64_t)cb_big_take_quotient(rest, &divisor);
        cb_big_multiply_add(rest, 2, 0);
    }
    const cb_binary binary = {quotient | (rest->count > 0), exponent + twos - (QUOTIENT_BITS - 1)};
    return cb_float_round(binary, format);
}

static const char *read_magnitude(const char *at, cb_float_format format, double *magnitude)
{
    if (strncmp(at, "NaN", strlen("NaN")) == 0) {
        *magnitude = NAN;
        return at + strlen("NaN");
    }
    if (strncmp(at, "Infinity", strlen("Infinity")) == 0) {
        *magnitude = INFINITY;
        return at + strlen("Infinity");
    }
    decimal number = {0};
    at = read_digits(at, &number);
    if (at && (*at == 'e' || *at == 'E'))
        at = read_exponent(at + 1, &number);
    if (!at)
        return NULL;
    *magnitude = nearest(&number, format);
    return *at && strchr("fFdD", *at) ? at + 1 : at;
}

static double parse(const char *function, const char *text, cb_float_format format)
{
    if (!cb_not_null(function, text, "text"))
        return 0;
    const char *start = skip_spaces(text);
    double magnitude;
    const char *end = read_magnitude(start + (*start == '-' || *start == '+'), format, &magnitude);
    if (end && !*skip_spaces(end))
        return *start == '-' ? -magnitude : magnitude;
    cb_fail(function, MIDP_NUMBER_FORMAT_EXCEPTION, "For input string: \"%s\"", text);
    return 0;
}

float midp_float_parse_float(const char *text)
{
    return (float)parse(__func__, text, CB_FLOAT_FORMAT);
}

double midp_double_parse_double(const char *text)
{
    return parse(__func__, text, CB_DOUBLE_FORMAT);
}
