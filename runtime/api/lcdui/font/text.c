#include "api/lcdui/font/text.h"

#include <string.h>

#include "core/error.h"

bool cb_text_of_string(const char *function, cb_text *run, const char *text)
{
    if (!cb_not_null(function, text, "text"))
        return false;
    *run = cb_text_of_bytes(text, strlen(text));
    return true;
}

/* False if the text ends first. */
static bool skip_chars(cb_char_reader *reader, int count)
{
    for (int i = 0; i < count; i++)
        if (cb_read_char(reader) < 0)
            return false;
    return count >= 0;
}

bool cb_text_of_substring(const char *function, cb_text *run, const char *text, int offset,
                          int length)
{
    if (!cb_not_null(function, text, "text"))
        return false;
    cb_char_reader reader = {.text = text};
    const bool has_start = skip_chars(&reader, offset);
    const cb_char_reader start = reader;
    if (!has_start || !skip_chars(&reader, length)) {
        cb_check_range(function, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, offset, length,
                       cb_utf8_length(text));
        return false;
    }

    *run = (cb_text){.bytes = start.text, .bytes_end = reader.text};
    if (length > 0 && start.low_surrogate)
        run->first = CB_REPLACEMENT_CHARACTER;
    if (length > 0 && reader.low_surrogate) {
        run->bytes_end -= CB_UTF8_MAX_BYTES;
        run->last = CB_REPLACEMENT_CHARACTER;
    }
    return true;
}

bool cb_text_of_chars(const char *function, cb_text *run, const uint16_t *chars, int count,
                      int offset, int length)
{
    if (!cb_not_null(function, chars, "chars") ||
        !cb_check_range(function, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, offset, length, count))
        return false;
    *run = (cb_text){.chars = chars, .char_index = offset, .char_end = offset + length};
    return true;
}
