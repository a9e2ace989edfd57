/* MathFP's decimal text. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "api/cldc/pool.h"
#include "api/kit/fixed.h"
#include "core/error.h"

enum { PLACES = 4, DECIMAL_ONE = 10000 };

/* Appends a decimal digit, unless it is no digit or the number outgrows an int. */
static bool append_digit(int64_t *number, char digit)
{
    *number = *number * 10 + (digit - '0');
    return digit >= '0' && digit <= '9' && *number <= INT_MAX;
}

static bool parse_unsigned(const char *text, int64_t *value)
{
    int64_t whole = 0;
    if (!*text)
        return false;
    for (; *text && *text != '.'; text++)
        if (!append_digit(&whole, *text))
            return false;
    *value = whole * FP_ONE;
    if (!*text++)
        return true;

    int64_t decimals = 0;
    for (int i = 0; i < PLACES; i++)
        if (!append_digit(&decimals, (char)(*text ? *text++ : '0')))
            return false;
    *value += (decimals + 1) * FP_ONE / DECIMAL_ONE; /* the original adds that 1 */
    return true;
}

int midp_mathfp_to_fp_string(const char *text)
{
    if (!CB_NOT_NULL(text))
        return 0;
    const bool negative = *text == '-';
    int64_t value = 0;
    if (parse_unsigned(text + negative, &value))
        return cb_wrap_int(negative ? -value : value);
    CB_FAIL(MIDP_NUMBER_FORMAT_EXCEPTION, "\"%s\" is not a number", text);
    return 0;
}

static bool check_places(const char *function, int places)
{
    if (places < 0)
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d decimal places", places);
    return places >= 0;
}

int midp_mathfp_round(int x, int places)
{
    static const int halves[PLACES + 1] = {2048, 204, 20, 2, 0};
    if (!check_places(__func__, places))
        return 0;
    const int half = halves[midp_mathfp_min(places, PLACES)];
    return midp_mathfp_add(x, x < 0 ? -half : half);
}

static const char *write_text(const char *function, int x, int places, char *buffer, int size)
{
    if (!cb_not_null(function, buffer, "buffer") || !check_places(function, places))
        return NULL;
    x = midp_mathfp_round(x, places);
    const int whole = (int)(cb_magnitude(x) >> FP_BITS);
    const int decimals = (int)((cb_magnitude(x) & FP_FRACTION) * DECIMAL_ONE >> FP_BITS);
    char text[MIDP_MATHFP_STRING_SIZE];
    int length = snprintf(text, sizeof text, "%s%d.%04d", x < 0 ? "-" : "", whole, decimals);
    length -= PLACES - midp_mathfp_min(places, PLACES);
    if (!cb_check_range(function, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, 0, length + 1, size))
        return NULL;
    text[length] = '\0';
    return memcpy(buffer, text, (size_t)length + 1);
}

static const char *keep_text(const char *function, int x, int places)
{
    char text[MIDP_MATHFP_STRING_SIZE];
    if (!write_text(function, x, places, text, sizeof text))
        return NULL;
    return cb_pool_keep_text(text);
}

const char *midp_mathfp_to_string(int x)
{
    return keep_text(__func__, x, PLACES);
}

const char *midp_mathfp_to_string_with_places(int x, int places)
{
    return keep_text(__func__, x, places);
}

const char *midp_mathfp_to_string_into(char *buffer, int size, int x, int places)
{
    return write_text(__func__, x, places, buffer, size);
}
