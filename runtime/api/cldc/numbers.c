#include <midp/numbers.h>

#include <string.h>

#include "api/cldc/chars.h"
#include "api/cldc/number_text.h"
#include "api/cldc/pool.h"
#include "core/error.h"
#include "core/rules.h"

enum { SHARP_S = 0xdf, Y_WITH_DIAERESIS = 0xff };

static bool is_radix(int radix)
{
    return radix >= MIDP_CHARACTER_MIN_RADIX && radix <= MIDP_CHARACTER_MAX_RADIX;
}

bool midp_character_is_digit(uint16_t c)
{
    return c >= '0' && c <= '9';
}

/* Two small letters have no capital in ISO-8859-1. */
bool midp_character_is_lower_case(uint16_t c)
{
    return cb_upper_case(c) != c || c == SHARP_S || c == Y_WITH_DIAERESIS;
}

bool midp_character_is_upper_case(uint16_t c)
{
    return cb_is_capital(c);
}

uint16_t midp_character_to_lower_case(uint16_t c)
{
    return cb_lower_case(c);
}

uint16_t midp_character_to_upper_case(uint16_t c)
{
    return cb_upper_case(c);
}

int midp_character_digit(uint16_t c, int radix)
{
    const int lower = midp_character_to_lower_case(c);
    const int value = midp_character_is_digit(c) ? c - '0' : lower >= 'a' ? lower - 'a' + 10 : -1;
    return is_radix(radix) && value < radix ? value : -1;
}

static void refuse(const char *function, const char *text, int radix)
{
    const midp_status status = MIDP_NUMBER_FORMAT_EXCEPTION;
    if (!cb_has_java_rules)
        cb_fail(function, status, "\"%s\" is not a number in range, in radix %d", text, radix);
    else if (radix == 10)
        cb_fail(function, status, "For input string: \"%s\"", text);
    else
        cb_fail(function, status, "For input string: \"%s\" under radix %d", text, radix);
}

/* Reads a number from -`largest` - 1 to `largest`. */
static bool parse(const char *function, const char *text, int radix, uint64_t largest,
                  int64_t *value)
{
    const bool is_negative = text && *text == '-';
    const char *next = text ? text + is_negative : "";
    const uint64_t limit = largest + is_negative;
    uint64_t magnitude = 0;
    do {
        const int digit = midp_character_digit((unsigned char)*next, radix);
        if (digit < 0 || magnitude > (limit - (uint64_t)digit) / (uint64_t)radix) {
            refuse(function, text ? text : "null", radix);
            return false;
        }
        magnitude = magnitude * (uint64_t)radix + (uint64_t)digit;
    } while (*++next);
    *value = (int64_t)(is_negative ? 0 - magnitude : magnitude);
    return true;
}

static int64_t parse_or_zero(const char *function, const char *text, int radix, uint64_t largest)
{
    int64_t value;
    return parse(function, text, radix, largest, &value) ? value : 0;
}

int midp_integer_parse_int(const char *text)
{
    return (int)parse_or_zero(__func__, text, 10, INT32_MAX);
}

int midp_integer_parse_int_with_radix(const char *text, int radix)
{
    return (int)parse_or_zero(__func__, text, radix, INT32_MAX);
}

int64_t midp_long_parse_long(const char *text)
{
    return parse_or_zero(__func__, text, 10, INT64_MAX);
}

int64_t midp_long_parse_long_with_radix(const char *text, int radix)
{
    return parse_or_zero(__func__, text, radix, INT64_MAX);
}

int16_t midp_short_parse_short(const char *text)
{
    return (int16_t)parse_or_zero(__func__, text, 10, INT16_MAX);
}

int16_t midp_short_parse_short_with_radix(const char *text, int radix)
{
    return (int16_t)parse_or_zero(__func__, text, radix, INT16_MAX);
}

int8_t midp_byte_parse_byte(const char *text)
{
    return (int8_t)parse_or_zero(__func__, text, 10, INT8_MAX);
}

int8_t midp_byte_parse_byte_with_radix(const char *text, int radix)
{
    return (int8_t)parse_or_zero(__func__, text, radix, INT8_MAX);
}

const char *midp_long_to_string_with_radix(int64_t value, int radix)
{
    return cb_pool_keep_text(cb_spell_long(CB_NUMBER_ROOM, value, is_radix(radix) ? radix : 10));
}

const char *midp_integer_to_string(int value)
{
    return midp_long_to_string_with_radix(value, 10);
}

const char *midp_integer_to_string_with_radix(int value, int radix)
{
    return midp_long_to_string_with_radix(value, radix);
}

const char *midp_integer_to_hex_string(int value)
{
    return midp_long_to_string_with_radix((uint32_t)value, 16);
}

const char *midp_integer_to_octal_string(int value)
{
    return midp_long_to_string_with_radix((uint32_t)value, 8);
}

const char *midp_integer_to_binary_string(int value)
{
    return midp_long_to_string_with_radix((uint32_t)value, 2);
}

const midp_integer *midp_integer_value_of(const char *text)
{
    int64_t value;
    return parse(__func__, text, 10, INT32_MAX, &value) ? midp_integer_new((int)value) : NULL;
}

const midp_integer *midp_integer_value_of_with_radix(const char *text, int radix)
{
    int64_t value;
    return parse(__func__, text, radix, INT32_MAX, &value) ? midp_integer_new((int)value) : NULL;
}
