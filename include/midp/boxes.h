/*
 * Numbers as objects, beside Integer's in <midp/numbers.h>. Under Java's rules each `new` is an
 * object of its own class, with Java's equals, hashCode and toString. Otherwise equal values share
 * one box, which is never released, and the four smallest types use Integer's.
 */
#ifndef MIDP_BOXES_H
#define MIDP_BOXES_H

#include <midp/arithmetic.h>
#include <midp/floats.h>
#include <midp/numbers.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_long);
MIDP_CLASS(midp_float);
MIDP_CLASS(midp_double);

/* A box for the value. */
MIDP_API const midp_long *midp_long_new(int64_t value);
MIDP_API const midp_float *midp_float_new(float value);
MIDP_API const midp_double *midp_double_new(double value);

/* The box of what parseFloat or parseDouble makes of the text. */
MIDP_API const midp_float *midp_float_value_of(const char *text);
MIDP_API const midp_double *midp_double_value_of(const char *text);

/* The value in a box of that class. Any other pointer is a ClassCastException. */
MIDP_API int64_t midp_long_long_value(const void *box);
MIDP_API float midp_float_float_value(const void *box);
MIDP_API double midp_double_double_value(const void *box);

/* Boolean.TRUE or Boolean.FALSE: the same box each time. */
MIDP_API const midp_boolean *midp_boolean_value_of(bool value);

/* Java's valueOf: as `new`, but a value from -128 to 127 has the same box each time. */
MIDP_API const midp_byte *midp_byte_value_of(int8_t value);
MIDP_API const midp_short *midp_short_value_of(int16_t value);
MIDP_API const midp_character *midp_character_value_of(uint16_t value);
MIDP_API const midp_integer *midp_integer_value_of_int(int value);
MIDP_API const midp_long *midp_long_value_of(int64_t value);

MIDP_END_DECLS

#define MIDP_BOOLEAN_TRUE midp_boolean_value_of(true)
#define MIDP_BOOLEAN_FALSE midp_boolean_value_of(false)

/* The value as another type, by Java's cast. */
#define midp_integer_short_value(box) ((int16_t)midp_integer_int_value(box))
#define midp_integer_long_value(box) ((int64_t)midp_integer_int_value(box))
#define midp_integer_float_value(box) ((float)midp_integer_int_value(box))
#define midp_integer_double_value(box) ((double)midp_integer_int_value(box))
#define midp_long_float_value(box) ((float)midp_long_long_value(box))
#define midp_long_double_value(box) ((double)midp_long_long_value(box))
#define midp_float_byte_value(box) ((int8_t)midp_float_int_value(box))
#define midp_float_short_value(box) ((int16_t)midp_float_int_value(box))
#define midp_float_int_value(box) midp_int_from_double(midp_float_float_value(box))
#define midp_float_long_value(box) midp_long_from_double(midp_float_float_value(box))
#define midp_float_double_value(box) ((double)midp_float_float_value(box))
#define midp_double_byte_value(box) ((int8_t)midp_double_int_value(box))
#define midp_double_short_value(box) ((int16_t)midp_double_int_value(box))
#define midp_double_int_value(box) midp_int_from_double(midp_double_double_value(box))
#define midp_double_long_value(box) midp_long_from_double(midp_double_double_value(box))
#define midp_double_float_value(box) ((float)midp_double_double_value(box))

#endif
