/*
 * java.lang.StringBuffer. A change returns the buffer, so calls can nest, or NULL if it is refused.
 * An index outside the text is a StringIndexOutOfBoundsException.
 */
#ifndef MIDP_STRING_BUFFER_H
#define MIDP_STRING_BUFFER_H

#include <midp/object.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_string_buffer);

/* An empty buffer, or one that starts as `text`. In a loop, release it or keep one to use again. */
MIDP_API midp_string_buffer *midp_string_buffer_new(void);
MIDP_API midp_string_buffer *midp_string_buffer_new_from_string(const char *text);

/* An empty buffer. A negative `capacity` is a NegativeArraySizeException. */
MIDP_API midp_string_buffer *midp_string_buffer_new_with_capacity(int capacity);

/* The same three for a StringBuilder. For its other methods, use midp_string_buffer's functions. */
typedef midp_string_buffer midp_string_builder;
MIDP_API midp_string_builder *midp_string_builder_new(void);
MIDP_API midp_string_builder *midp_string_builder_new_from_string(const char *text);
MIDP_API midp_string_builder *midp_string_builder_new_with_capacity(int capacity);

/* The text, lent until the buffer changes; under Java's rules, a new String. */
MIDP_API const char *midp_string_buffer_to_string(const midp_string_buffer *buffer);

/* How many Java chars there are, and one of them. */
MIDP_API int midp_string_buffer_length(const midp_string_buffer *buffer);
MIDP_API uint16_t midp_string_buffer_char_at(const midp_string_buffer *buffer, int index);

/* How many chars fit before the buffer grows, by Java's rule; and a way to grow it now. */
MIDP_API int midp_string_buffer_capacity(const midp_string_buffer *buffer);
MIDP_API midp_status midp_string_buffer_ensure_capacity(midp_string_buffer *buffer, int capacity);

/* Copies chars out, as midp_string_get_chars does. */
MIDP_API midp_status midp_string_buffer_get_chars(const midp_string_buffer *buffer, int begin,
                                                  int end, uint16_t *chars, int count, int offset);

/* Replaces one char. */
MIDP_API midp_status midp_string_buffer_set_char_at(midp_string_buffer *buffer, int index,
                                                    uint16_t c);

/* Cuts the text, or pads it with U+0000. */
MIDP_API midp_status midp_string_buffer_set_length(midp_string_buffer *buffer, int length);

/* Each adds a value at the end. As in Java, NULL text is "null". */
MIDP_API midp_string_buffer *midp_string_buffer_append(midp_string_buffer *buffer,
                                                       const char *text);
MIDP_API midp_string_buffer *midp_string_buffer_append_char(midp_string_buffer *buffer, uint16_t c);
MIDP_API midp_string_buffer *midp_string_buffer_append_int(midp_string_buffer *buffer, int value);
MIDP_API midp_string_buffer *midp_string_buffer_append_long(midp_string_buffer *buffer,
                                                            int64_t value);
MIDP_API midp_string_buffer *midp_string_buffer_append_float(midp_string_buffer *buffer,
                                                             float value);
MIDP_API midp_string_buffer *midp_string_buffer_append_double(midp_string_buffer *buffer,
                                                              double value);
MIDP_API midp_string_buffer *midp_string_buffer_append_boolean(midp_string_buffer *buffer,
                                                               bool value);

/* Adds an array, or `length` chars from `offset`. Outside it is an IndexOutOfBoundsException. */
MIDP_API midp_string_buffer *midp_string_buffer_append_chars(midp_string_buffer *buffer,
                                                             const uint16_t *chars, int count);
MIDP_API midp_string_buffer *midp_string_buffer_append_chars_range(midp_string_buffer *buffer,
                                                                   const uint16_t *chars, int count,
                                                                   int offset, int length);

/* Each adds a value before the char at `index`. */
MIDP_API midp_string_buffer *midp_string_buffer_insert(midp_string_buffer *buffer, int index,
                                                       const char *text);
MIDP_API midp_string_buffer *midp_string_buffer_insert_char(midp_string_buffer *buffer, int index,
                                                            uint16_t c);
MIDP_API midp_string_buffer *midp_string_buffer_insert_int(midp_string_buffer *buffer, int index,
                                                           int value);
MIDP_API midp_string_buffer *midp_string_buffer_insert_long(midp_string_buffer *buffer, int index,
                                                            int64_t value);
MIDP_API midp_string_buffer *midp_string_buffer_insert_float(midp_string_buffer *buffer, int index,
                                                             float value);
MIDP_API midp_string_buffer *midp_string_buffer_insert_double(midp_string_buffer *buffer, int index,
                                                              double value);
MIDP_API midp_string_buffer *midp_string_buffer_insert_boolean(midp_string_buffer *buffer,
                                                               int index, bool value);
MIDP_API midp_string_buffer *midp_string_buffer_insert_chars(midp_string_buffer *buffer, int index,
                                                             const uint16_t *chars, int count);

/* Removes chars `begin` to `end` - 1, where `end` may overshoot; or one char. */
MIDP_API midp_string_buffer *midp_string_buffer_delete(midp_string_buffer *buffer, int begin,
                                                       int end);
MIDP_API midp_string_buffer *midp_string_buffer_delete_char_at(midp_string_buffer *buffer,
                                                               int index);

/* Puts the chars in the opposite order. As on a phone, that swaps the halves of a pair too. */
MIDP_API midp_string_buffer *midp_string_buffer_reverse(midp_string_buffer *buffer);

/* Under Java's rules: each adds what the object's toString gives, or "null". */
MIDP_API midp_string_buffer *midp_string_buffer_append_object(midp_string_buffer *buffer,
                                                              const void *object);
MIDP_API midp_string_buffer *midp_string_buffer_insert_object(midp_string_buffer *buffer, int index,
                                                              const void *object);

MIDP_END_DECLS

#define midp_string_buffer_append_object(buffer, object)                                           \
    midp_string_buffer_append_object(buffer, midp_as_element(object))
#define midp_string_buffer_insert_object(buffer, index, object)                                    \
    midp_string_buffer_insert_object(buffer, index, midp_as_element(object))

#endif
