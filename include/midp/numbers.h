/* Integer, Long, Short, Byte, Boolean and Character. Returned text lasts as a String's does. */
#ifndef MIDP_NUMBERS_H
#define MIDP_NUMBERS_H

#include <midp/string.h>

MIDP_BEGIN_DECLS

#define MIDP_BYTE_MIN_VALUE INT8_MIN
#define MIDP_BYTE_MAX_VALUE INT8_MAX
#define MIDP_SHORT_MIN_VALUE INT16_MIN
#define MIDP_SHORT_MAX_VALUE INT16_MAX
#define MIDP_INTEGER_MIN_VALUE INT32_MIN
#define MIDP_INTEGER_MAX_VALUE INT32_MAX
#define MIDP_LONG_MIN_VALUE INT64_MIN
#define MIDP_LONG_MAX_VALUE INT64_MAX

enum {
    MIDP_CHARACTER_MIN_VALUE = 0,
    MIDP_CHARACTER_MAX_VALUE = 0xffff,
    MIDP_CHARACTER_MIN_RADIX = 2,
    MIDP_CHARACTER_MAX_RADIX = 36
};

/*
 * Each reads an optional '-' and then digits, and nothing else. Other text, NULL, a number out of
 * range or a radix outside 2 to 36 is a NumberFormatException.
 */
MIDP_API int midp_integer_parse_int(const char *text);
MIDP_API int midp_integer_parse_int_with_radix(const char *text, int radix);
MIDP_API int64_t midp_long_parse_long(const char *text);
MIDP_API int64_t midp_long_parse_long_with_radix(const char *text, int radix);
MIDP_API int16_t midp_short_parse_short(const char *text);
MIDP_API int16_t midp_short_parse_short_with_radix(const char *text, int radix);
MIDP_API int8_t midp_byte_parse_byte(const char *text);
MIDP_API int8_t midp_byte_parse_byte_with_radix(const char *text, int radix);

/* Signed digits. A radix outside 2 to 36 means 10. */
MIDP_API const char *midp_integer_to_string(int value);
MIDP_API const char *midp_integer_to_string_with_radix(int value, int radix);
MIDP_API const char *midp_long_to_string_with_radix(int64_t value, int radix);

/* The same as String.valueOf. */
#define midp_long_to_string midp_string_value_of_long
#define midp_boolean_to_string midp_string_value_of_boolean

/* The digits of the 32 bits, with no sign. */
MIDP_API const char *midp_integer_to_hex_string(int value);
MIDP_API const char *midp_integer_to_octal_string(int value);
MIDP_API const char *midp_integer_to_binary_string(int value);

MIDP_CLASS(midp_integer);
typedef midp_integer midp_boolean, midp_byte, midp_character, midp_short;

/* A number for a Vector or Hashtable. <midp/boxes.h> says how long it lasts, and has the rest. */
MIDP_API const midp_integer *midp_integer_new(int value);
MIDP_API const midp_boolean *midp_boolean_new(bool value);
MIDP_API const midp_byte *midp_byte_new(int8_t value);
MIDP_API const midp_character *midp_character_new(uint16_t value);
MIDP_API const midp_short *midp_short_new(int16_t value);

/* The box of midp_integer_parse_int(text). */
MIDP_API const midp_integer *midp_integer_value_of(const char *text);
MIDP_API const midp_integer *midp_integer_value_of_with_radix(const char *text, int radix);

/* The number in any of those boxes. Any other pointer is a ClassCastException. */
MIDP_API int midp_integer_int_value(const void *box);

/* The same for the smaller types. */
#define midp_integer_byte_value(box) ((int8_t)midp_integer_int_value(box))
#define midp_byte_new(value) midp_byte_new((int8_t)(value))
#define midp_byte_byte_value midp_integer_byte_value
#define midp_short_new(value) midp_short_new((int16_t)(value))
#define midp_short_short_value(box) ((int16_t)midp_integer_int_value(box))
#define midp_character_new(value) midp_character_new((uint16_t)(value))
#define midp_character_char_value(box) ((uint16_t)midp_integer_int_value(box))
#define midp_character_hash_code midp_integer_int_value
#define midp_boolean_new(value) midp_boolean_new((value) ? 1 : 0)
#define midp_boolean_boolean_value(box) (midp_integer_int_value(box) != 0)

/* As on a phone, these know the digits and letters of ISO-8859-1 and leave other chars alone. */
MIDP_API bool midp_character_is_digit(uint16_t c);
MIDP_API bool midp_character_is_lower_case(uint16_t c);
MIDP_API bool midp_character_is_upper_case(uint16_t c);
MIDP_API uint16_t midp_character_to_lower_case(uint16_t c);
MIDP_API uint16_t midp_character_to_upper_case(uint16_t c);

/* The value of a digit or letter in that radix, or -1. */
MIDP_API int midp_character_digit(uint16_t c, int radix);

MIDP_END_DECLS

#endif
