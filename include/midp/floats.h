/* Float's and Double's static methods. They give the same answers on every target. */
#ifndef MIDP_FLOATS_H
#define MIDP_FLOATS_H

#include <midp/string.h>

MIDP_BEGIN_DECLS

/* Not from <math.h>, which would take names such as y1 from a game. */
#if defined(__GNUC__)
#define MIDP_FLOAT_POSITIVE_INFINITY __builtin_inff()
#define MIDP_FLOAT_NEGATIVE_INFINITY (-__builtin_inff())
#define MIDP_FLOAT_NAN __builtin_nanf("")
#else
#define MIDP_FLOAT_POSITIVE_INFINITY (MIDP_FLOAT_MAX_VALUE * 2.0F)
#define MIDP_FLOAT_NEGATIVE_INFINITY (MIDP_FLOAT_MAX_VALUE * -2.0F)
#define MIDP_FLOAT_NAN (0.0F / 0.0F)
#endif
#define MIDP_DOUBLE_POSITIVE_INFINITY ((double)MIDP_FLOAT_POSITIVE_INFINITY)
#define MIDP_DOUBLE_NEGATIVE_INFINITY ((double)MIDP_FLOAT_NEGATIVE_INFINITY)
#define MIDP_DOUBLE_NAN ((double)MIDP_FLOAT_NAN)

/* As in Java, MIN_VALUE is the least number above zero. */
#define MIDP_FLOAT_MIN_VALUE 0x1p-149F
#define MIDP_FLOAT_MAX_VALUE 0x1.fffffep127F
#define MIDP_DOUBLE_MIN_VALUE 0x1p-1074
#define MIDP_DOUBLE_MAX_VALUE 0x1.fffffffffffffp1023

/* Java's spelling, which reads back as the same number: 1.0, 0.001, 1.0E-4, 1.0E7, NaN. */
#define midp_float_to_string midp_string_value_of_float
#define midp_double_to_string midp_string_value_of_double

/*
 * The number nearest to a decimal such as "-1.5", ".5e3" or "2f", or to "NaN" or "Infinity". Spaces
 * around it are ignored. Any other text is a NumberFormatException.
 */
MIDP_API float midp_float_parse_float(const char *text);
MIDP_API double midp_double_parse_double(const char *text);

/* True if the value is not a number, and true if it is infinite either way. */
MIDP_API bool midp_float_is_nan(float value);
MIDP_API bool midp_double_is_nan(double value);
MIDP_API bool midp_float_is_infinite(float value);
MIDP_API bool midp_double_is_infinite(double value);

/* The bits of IEEE 754. Processors differ in those of a NaN, so every NaN gives one pattern. */
MIDP_API int midp_float_float_to_int_bits(float value);
MIDP_API int64_t midp_double_double_to_long_bits(double value);

/* The number that has those bits. */
MIDP_API float midp_float_int_bits_to_float(int bits);
MIDP_API double midp_double_long_bits_to_double(int64_t bits);

MIDP_END_DECLS

#endif
