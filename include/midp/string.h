/*
 * java.lang.String, on plain C strings. Text is UTF-8, but indexes and lengths count Java chars.
 *
 * Text that these functions return needs no release and lasts as long as the midlet. Each distinct
 * text is stored once, so cutting the same lines in every frame costs no memory. For text that
 * keeps changing, such as a score, use MIDP_TEXT, an `_into` function or one StringBuffer. Under
 * Java's rules it is a String instead, which lasts for as long as it can be reached.
 *
 * An index outside the text is a StringIndexOutOfBoundsException.
 */
#ifndef MIDP_STRING_H
#define MIDP_STRING_H

#include <midp/array.h>

#if defined(__GNUC__)
#define MIDP_PRINTF(index) __attribute__((__format__(__printf__, index, (index) + 1)))
#else
#define MIDP_PRINTF(index)
#endif

MIDP_BEGIN_DECLS

/* A lasting copy, for text that is only lent. Equal texts give the same pointer. */
MIDP_API const char *midp_string_new(const char *text);
#define midp_string_intern midp_string_new

/* `new String(text)`: under Java's rules an object of its own, and otherwise the same as that. */
MIDP_API const char *midp_string_new_copy(const char *text);

/* Text from Java chars: all of them, or `length` from `offset`. */
MIDP_API const char *midp_string_new_from_chars(const uint16_t *chars, int count);
MIDP_API const char *midp_string_new_from_chars_range(const uint16_t *chars, int count, int offset,
                                                      int length);

/* Text from bytes in the default encoding: all of them, or `length` from `offset`. */
MIDP_API const char *midp_string_new_from_bytes(const int8_t *bytes, int count);
MIDP_API const char *midp_string_new_from_bytes_range(const int8_t *bytes, int count, int offset,
                                                      int length);

/* The same in an encoding that <midp/reader.h> lists, or an UnsupportedEncodingException. */
MIDP_API const char *midp_string_new_from_bytes_with_encoding(const int8_t *bytes, int count,
                                                              const char *encoding);
MIDP_API const char *midp_string_new_from_bytes_range_with_encoding(const int8_t *bytes, int count,
                                                                    int offset, int length,
                                                                    const char *encoding);

/* The bytes of a text, as an array of the midlet's own. A char with no code becomes '?'. */
MIDP_API int8_t *midp_string_get_bytes(const char *text);
MIDP_API int8_t *midp_string_get_bytes_with_encoding(const char *text, const char *encoding);

/* The Java chars, as an array of the midlet's own. */
MIDP_API uint16_t *midp_string_to_char_array(const char *text);

/* Copies chars `begin` to `end` - 1 to `offset`. IndexOutOfBoundsException if they do not fit. */
MIDP_API midp_status midp_string_get_chars(const char *text, int begin, int end, uint16_t *chars,
                                           int count, int offset);

/* How many Java chars there are, and one of them. */
MIDP_API int midp_string_length(const char *text);
MIDP_API uint16_t midp_string_char_at(const char *text, int index);

/* True if the chars are the same. `other` may be NULL. Letter case is known for ISO-8859-1. */
MIDP_API bool midp_string_equals(const char *text, const char *other);
MIDP_API bool midp_string_equals_ignore_case(const char *text, const char *other);

/* Under Java's rules: the same where `other` is any Object. */
MIDP_API bool midp_string_equals_object(const char *text, const void *other);
#define midp_string_equals_object(text, other)                                                     \
    midp_string_equals_object(text, midp_as_element(other))

/* The difference between the first chars that differ, or else between the lengths. */
MIDP_API int midp_string_compare_to(const char *text, const char *other);

/* Java's hash of the chars. */
MIDP_API int midp_string_hash_code(const char *text);

/* True if `part` is at the start, at `offset`, or at the end. */
MIDP_API bool midp_string_starts_with(const char *text, const char *part);
MIDP_API bool midp_string_starts_with_at(const char *text, const char *part, int offset);
MIDP_API bool midp_string_ends_with(const char *text, const char *part);

/* True if both texts have `length` chars from their offsets, and those chars are equal. */
MIDP_API bool midp_string_region_matches(const char *text, bool ignore_case, int offset,
                                         const char *other, int other_offset, int length);

/* Where `part` or the char `c` first occurs, at `from` or later. -1 if nowhere, or if refused. */
MIDP_API int midp_string_index_of(const char *text, const char *part);
MIDP_API int midp_string_index_of_from(const char *text, const char *part, int from);
MIDP_API int midp_string_index_of_char(const char *text, int c);
MIDP_API int midp_string_index_of_char_from(const char *text, int c, int from);

/* Where the char `c` last occurs, at `from` or earlier. -1 if nowhere, or if refused. */
MIDP_API int midp_string_last_index_of(const char *text, int c);
MIDP_API int midp_string_last_index_of_from(const char *text, int c, int from);

/* The chars from `begin` to `end` - 1, or to the end of the text. */
MIDP_API const char *midp_string_substring(const char *text, int begin, int end);
MIDP_API const char *midp_string_substring_from(const char *text, int begin);

/* One text after the other. */
MIDP_API const char *midp_string_concat(const char *text, const char *other);

/* The text with every `old_char` changed to `new_char`. */
MIDP_API const char *midp_string_replace(const char *text, uint16_t old_char, uint16_t new_char);

/* The text without the spaces and control chars at either end. */
MIDP_API const char *midp_string_trim(const char *text);

/* The text with the letters of ISO-8859-1 in one case. */
MIDP_API const char *midp_string_to_lower_case(const char *text);
MIDP_API const char *midp_string_to_upper_case(const char *text);

/* A value as text. */
MIDP_API const char *midp_string_value_of_int(int value);
MIDP_API const char *midp_string_value_of_long(int64_t value);
MIDP_API const char *midp_string_value_of_float(float value);
MIDP_API const char *midp_string_value_of_double(double value);
MIDP_API const char *midp_string_value_of_char(uint16_t value);
MIDP_API const char *midp_string_value_of_boolean(bool value);
#define midp_string_value_of midp_string_value_of_int

/* What stands for Java's `+`: text made as by printf. */
MIDP_API MIDP_PRINTF(1) const char *midp_string_format(const char *format, ...);

/*
 * These write into the caller's `buffer` of `size` bytes, and return it. A result that does not
 * fit is an IndexOutOfBoundsException. The buffer may also be one of the other arguments.
 */
MIDP_API MIDP_PRINTF(3) const
    char *midp_string_format_into(char *buffer, int size, const char *format, ...);
MIDP_API const char *midp_string_substring_into(char *buffer, int size, const char *text, int begin,
                                                int end);

MIDP_END_DECLS

/*
 * A String's header has its count of chars in `length`, and its count of bytes in `hash`. Its chars
 * lie behind its text. So the two commonest methods need no call.
 */
static inline bool midp_inline_is_string(const char *text)
{
    return midp_inline_is_in_heap(text) &&
           MIDP_USUALLY((uintptr_t)text % sizeof(midp_header) == 0) &&
           MIDP_USUALLY(midp_inline_class(text) == &midp_string_class);
}

MIDP_READS_HEADER static inline const uint16_t *midp_inline_chars(const char *string)
{
    const midp_header *header = midp_inline_header(string);
    return (const uint16_t *)(const void *)(header + 1) + (unsigned)header->hash / 2 + 1;
}

MIDP_READS_HEADER static inline int midp_inline_char_count(const char *string)
{
    return midp_inline_header(string)->length;
}

static inline int midp_inline_string_length(const char *text)
{
    return midp_inline_is_string(text) ? midp_inline_char_count(text) : midp_string_length(text);
}

static inline uint16_t midp_inline_char_at(const char *text, int index)
{
    if (midp_inline_is_string(text) && (unsigned)index < (unsigned)midp_inline_char_count(text))
        return midp_inline_chars(text)[index];
    return midp_string_char_at(text, index);
}

#define midp_string_length(...) midp_inline_string_length(__VA_ARGS__)
#define midp_string_char_at(...) midp_inline_char_at(__VA_ARGS__)

/*
 * Text for one call, made on the stack: draw_string(g, MIDP_TEXT("Score: %d", n), ...). It lasts
 * to the end of the block in C, and of the statement in C++.
 */
enum { MIDP_TEXT_SIZE = 512 };
#ifdef __cplusplus
struct midp_text_room {
    char bytes[MIDP_TEXT_SIZE];
    char *start()
    {
        return bytes;
    }
};
#define MIDP_TEXT(...)                                                                             \
    midp_string_format_into(midp_text_room().start(), MIDP_TEXT_SIZE, __VA_ARGS__)
#else
#define MIDP_TEXT(...)                                                                             \
    midp_string_format_into((char[MIDP_TEXT_SIZE]){0}, MIDP_TEXT_SIZE, __VA_ARGS__)
#endif

#endif
