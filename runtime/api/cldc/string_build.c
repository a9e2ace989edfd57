/* The String methods that make new text. */
#include <midp/string.h>

#include <midp/monitor.h>
#include <midp/numbers.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "api/cldc/chars.h"
#include "api/cldc/number_text.h"
#include "api/cldc/pool.h"
#include "api/cldc/string_build.h"
#include "base/utf8.h"
#include "core/error.h"
#include "core/rules.h"

/* A char can be spelled in more than one way, so text goes through chars to get its one address. */
static const char *keep(const char *function, const char *text)
{
    size_t ascii = 0;
    while (text[ascii] && (unsigned char)text[ascii] < 0x80)
        ascii++;
    if (!text[ascii])
        return cb_pool_keep(text, ascii);
    const cb_chars chars = cb_chars_of(function, text);
    return chars.at ? cb_pool_keep_chars(chars.at, chars.length) : NULL;
}

const char *midp_string_new(const char *text)
{
    if (!CB_NOT_NULL(text))
        return NULL;
    return cb_has_java_rules ? cb_string_intern(text) : keep(__func__, text);
}

const char *midp_string_new_copy(const char *text)
{
    return CB_NOT_NULL(text) ? keep(__func__, text) : NULL;
}

const char *midp_string_as_object(const char *text)
{
    return !text || cb_is_string(text) ? text : midp_string_new(text);
}

const void *midp_monitor_of_text(const char *text)
{
    return cb_has_java_rules ? midp_string_as_object(text) : text;
}

/* Where nothing changes, Java returns the very String that it was given. */
static inline const char *keep_if_changed(const char *text, cb_chars before, cb_chars after)
{
    if (!after.at)
        return NULL;
    if (!cb_has_java_rules)
        return cb_pool_keep_chars(after.at, after.length);
    const bool is_same = after.length == before.length &&
                         memcmp(after.at, before.at, (size_t)after.length * sizeof *after.at) == 0;
    return is_same ? midp_string_as_object(text) : cb_string_join(after, (cb_chars){0});
}

static inline cb_chars slice(const char *function, cb_chars chars, int begin, int end)
{
    if (!chars.at || !cb_check_span(function, begin, end, chars.length))
        return (cb_chars){0};
    return (cb_chars){chars.at + begin, end - begin};
}

static inline const char *substring(const char *function, const char *text, cb_chars chars,
                                    int begin, int end)
{
    return keep_if_changed(text, chars, slice(function, chars, begin, end));
}

const char *midp_string_substring(const char *text, int begin, int end)
{
    return substring(__func__, text, cb_chars_of(__func__, text), begin, end);
}

const char *midp_string_substring_from(const char *text, int begin)
{
    const cb_chars chars = cb_chars_of(__func__, text);
    return substring(__func__, text, chars, begin, chars.length);
}

const char *midp_string_concat(const char *text, const char *other)
{
    if (!CB_NOT_NULL(text) || !CB_NOT_NULL(other))
        return NULL;
    if (!cb_has_java_rules)
        return midp_string_format("%s%s", text, other);
    const cb_chars first = cb_chars_of(__func__, text), second = cb_chars_of(__func__, other);
    if (!first.at || !second.at)
        return NULL;
    return second.length > 0 ? cb_string_join(first, second) : midp_string_as_object(text);
}

const char *midp_string_trim(const char *text)
{
    const cb_chars whole = cb_chars_of(__func__, text);
    cb_chars chars = whole;
    for (; chars.length > 0 && chars.at[0] <= ' '; chars.length--)
        chars.at++;
    while (chars.length > 0 && chars.at[chars.length - 1] <= ' ')
        chars.length--;
    return keep_if_changed(text, whole, chars);
}

const char *midp_string_replace(const char *text, uint16_t old_char, uint16_t new_char)
{
    const cb_chars chars = cb_chars_of(__func__, text);
    uint16_t *result = chars.at ? cb_scratch(2 * (int64_t)chars.length) : NULL;
    for (int i = 0; result && i < chars.length; i++)
        result[i] = chars.at[i] == old_char ? new_char : chars.at[i];
    return keep_if_changed(text, chars, (cb_chars){result, chars.length});
}

/* A loop of this fixed length becomes a few vector instructions. */
enum { RUN = 8 };

static inline const char *change_case(const char *text, cb_chars chars,
                                      uint16_t (*change)(uint16_t))
{
    uint16_t *result = chars.at ? cb_scratch(2 * (int64_t)chars.length) : NULL;
    int i = 0;
    for (; result && i + RUN <= chars.length; i += RUN) {
        uint16_t run[RUN];
        for (int k = 0; k < RUN; k++)
            run[k] = change(chars.at[i + k]);
        memcpy(result + i, run, sizeof run);
    }
    for (; result && i < chars.length; i++)
        result[i] = change(chars.at[i]);
    return keep_if_changed(text, chars, (cb_chars){result, chars.length});
}

const char *midp_string_to_lower_case(const char *text)
{
    return change_case(text, cb_chars_of(__func__, text), cb_lower_case);
}

const char *midp_string_to_upper_case(const char *text)
{
    return change_case(text, cb_chars_of(__func__, text), cb_upper_case);
}

const char *midp_string_value_of_int(int value)
{
    return midp_string_value_of_long(value);
}

const char *midp_string_value_of_long(int64_t value)
{
    return keep(__func__, cb_spell_long(CB_NUMBER_ROOM, value, 10));
}

const char *midp_string_value_of_float(float value)
{
    return keep(__func__, cb_spell_float(CB_NUMBER_ROOM, value));
}

const char *midp_string_value_of_double(double value)
{
    return keep(__func__, cb_spell_double(CB_NUMBER_ROOM, value));
}

const char *midp_string_value_of_char(uint16_t value)
{
    return cb_pool_keep_chars(&value, 1);
}

const char *midp_string_value_of_boolean(bool value)
{
    return midp_string_new(value ? "true" : "false");
}

/* The result is in the scratch space. */
CB_VPRINTF(2)
static const char *format_text(const char *function, const char *format, va_list arguments)
{
    if (!cb_not_null(function, format, "format"))
        return NULL;
    for (int64_t size = MIDP_TEXT_SIZE;;) {
        char *text = cb_scratch(size);
        if (!text)
            return NULL;
        va_list copy;
        va_copy(copy, arguments);
        const int length = vsnprintf(text, (size_t)size, format, copy);
        va_end(copy);
        if (length < 0) {
            cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "printf refused the format");
            return NULL;
        }
        if (length < size)
            return text;
        size = (int64_t)length + 1;
    }
}

const char *cb_string_format_list(const char *format, va_list arguments)
{
    static const char function[] = "midp_string_format";
    const char *text = format_text(function, format, arguments);
    return text ? keep(function, text) : NULL;
}

const char *midp_string_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = cb_string_format_list(format, arguments);
    va_end(arguments);
    return text;
}

static bool has_room(const char *function, const char *buffer, int size, size_t length)
{
    if (!cb_not_null(function, buffer, "buffer"))
        return false;
    if ((int64_t)length < size)
        return true;
    cb_fail(function, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, "the text needs %zu bytes, not %d",
            length + 1, size);
    return false;
}

const char *cb_string_format_into_list(char *buffer, int size, const char *format,
                                       va_list arguments)
{
    static const char function[] = "midp_string_format_into";
    const char *text = format_text(function, format, arguments);
    if (!text || !has_room(function, buffer, size, strlen(text)))
        return NULL;
    return memcpy(buffer, text, strlen(text) + 1);
}

const char *midp_string_format_into(char *buffer, int size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = cb_string_format_into_list(buffer, size, format, arguments);
    va_end(arguments);
    return text;
}

const char *midp_string_substring_into(char *buffer, int size, const char *text, int begin, int end)
{
    const cb_chars part = slice(__func__, cb_chars_of(__func__, text), begin, end);
    if (!part.at ||
        !has_room(__func__, buffer, size, cb_utf8_from_chars(NULL, part.at, part.length)))
        return NULL;
    cb_utf8_from_chars(buffer, part.at, part.length);
    return buffer;
}
