/* Between text and arrays of chars or bytes. */
#include <midp/string.h>

#include <limits.h>
#include <string.h>

#include "api/cldc/array.h"
#include "api/cldc/chars.h"
#include "api/cldc/encoding.h"
#include "api/cldc/pool.h"
#include "core/error.h"

static const char *from_chars(const char *function, const uint16_t *chars, int count, int offset,
                              int length)
{
    if (!cb_check_array(function, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, chars, count, offset,
                        length))
        return NULL;
    return cb_pool_keep_chars(chars + offset, length);
}

const char *midp_string_new_from_chars(const uint16_t *chars, int count)
{
    return from_chars(__func__, chars, count, 0, count);
}

const char *midp_string_new_from_chars_range(const uint16_t *chars, int count, int offset,
                                             int length)
{
    return from_chars(__func__, chars, count, offset, length);
}

static const char *from_bytes(const char *function, const int8_t *bytes, int count, int offset,
                              int length, const char *encoding_name)
{
    cb_encoding encoding;
    if (!cb_check_array(function, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, bytes, count, offset,
                        length) ||
        !cb_find_encoding(function, encoding_name, &encoding))
        return NULL;
    uint16_t *chars = cb_scratch(2 * (int64_t)length);
    if (!chars)
        return NULL;
    return cb_pool_keep_chars(
        chars, cb_decode_text(encoding, (const uint8_t *)bytes + offset, length, chars));
}

const char *midp_string_new_from_bytes(const int8_t *bytes, int count)
{
    return from_bytes(__func__, bytes, count, 0, count, cb_default_encoding());
}

const char *midp_string_new_from_bytes_range(const int8_t *bytes, int count, int offset, int length)
{
    return from_bytes(__func__, bytes, count, offset, length, cb_default_encoding());
}

const char *midp_string_new_from_bytes_with_encoding(const int8_t *bytes, int count,
                                                     const char *encoding)
{
    return from_bytes(__func__, bytes, count, 0, count, encoding);
}

const char *midp_string_new_from_bytes_range_with_encoding(const int8_t *bytes, int count,
                                                           int offset, int length,
                                                           const char *encoding)
{
    return from_bytes(__func__, bytes, count, offset, length, encoding);
}

static int8_t *to_bytes(const char *function, const char *text, const char *encoding_name)
{
    cb_encoding encoding;
    if (!cb_not_null(function, text, "text") ||
        !cb_find_encoding(function, encoding_name, &encoding))
        return NULL;
    const int64_t size = cb_encode_text(encoding, text, NULL);
    uint8_t *bytes = MIDP_NEW_ARRAY(uint8_t, size < INT_MAX ? (int)size : INT_MAX);
    if (bytes)
        cb_encode_text(encoding, text, bytes);
    return (int8_t *)bytes;
}

int8_t *midp_string_get_bytes(const char *text)
{
    return to_bytes(__func__, text, cb_default_encoding());
}

int8_t *midp_string_get_bytes_with_encoding(const char *text, const char *encoding)
{
    return to_bytes(__func__, text, encoding);
}

uint16_t *midp_string_to_char_array(const char *text)
{
    const cb_chars chars = cb_chars_of(__func__, text);
    return chars.at ? midp_array_new_from_elements(&midp_char_element, chars.at, chars.length,
                                                   sizeof *chars.at)
                    : NULL;
}

midp_status midp_string_get_chars(const char *text, int begin, int end, uint16_t *chars, int count,
                                  int offset)
{
    const cb_chars source = cb_chars_of(__func__, text);
    if (!source.at || !cb_check_span(__func__, begin, end, source.length) ||
        !cb_check_array(__func__, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, chars, count, offset,
                        end - begin))
        return midp_last_error();
    memcpy(chars + offset, source.at + begin, (size_t)(end - begin) * sizeof *chars);
    return MIDP_OK;
}
