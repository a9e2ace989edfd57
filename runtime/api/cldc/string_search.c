/* The String methods that only look: indexing, comparing and searching. */
#include <midp/string.h>

#include <limits.h>

#include <string.h>

#include "api/cldc/alphabet.h"
#include "api/cldc/chars.h"
#include "core/rules.h"

/* These two names are in parentheses to keep the header's macros off the definitions. */

int(midp_string_length)(const char *text)
{
    return cb_chars_of(__func__, text).length;
}

uint16_t(midp_string_char_at)(const char *text, int index)
{
    const cb_chars chars = cb_chars_of(__func__, text);
    return chars.at && cb_check_span(__func__, index, (int64_t)index + 1, chars.length)
               ? chars.at[index]
               : 0;
}

static bool occurs_at(cb_chars text, cb_chars part, int offset)
{
    return text.at && part.at && offset >= 0 && offset <= text.length - part.length &&
           memcmp(text.at + offset, part.at, (size_t)part.length * sizeof *part.at) == 0;
}

bool midp_string_equals(const char *text, const char *other)
{
    const cb_chars a = cb_chars_of(__func__, text);
    const cb_chars b = other ? cb_chars_of(__func__, other) : (cb_chars){0};
    return a.length == b.length && occurs_at(a, b, 0);
}

bool(midp_string_equals_object)(const char *text, const void *other)
{
    return cb_need_java_rules(__func__) &&
           midp_string_equals(text, cb_is_string(other) ? other : NULL);
}

static bool regions_match(cb_chars a, int a_offset, cb_chars b, int b_offset, int length,
                          bool ignore_case)
{
    if (!a.at || !b.at || a_offset < 0 || b_offset < 0 || length > a.length - a_offset ||
        length > b.length - b_offset)
        return false;
    for (int i = 0; i < length; i++) {
        const uint16_t x = a.at[a_offset + i], y = b.at[b_offset + i];
        if (ignore_case ? cb_lower_case(x) != cb_lower_case(y) : x != y)
            return false;
    }
    return true;
}

bool midp_string_equals_ignore_case(const char *text, const char *other)
{
    const cb_chars a = cb_chars_of(__func__, text);
    const cb_chars b = other ? cb_chars_of(__func__, other) : (cb_chars){0};
    return a.length == b.length && regions_match(a, 0, b, 0, a.length, true);
}

bool midp_string_region_matches(const char *text, bool ignore_case, int offset, const char *other,
                                int other_offset, int length)
{
    const cb_chars a = cb_chars_of(__func__, text);
    const cb_chars b = cb_chars_of(__func__, other);
    return regions_match(a, offset, b, other_offset, length, ignore_case);
}

int midp_string_compare_to(const char *text, const char *other)
{
    const cb_chars a = cb_chars_of(__func__, text);
    const cb_chars b = cb_chars_of(__func__, other);
    for (int i = 0; i < a.length && i < b.length; i++)
        if (a.at[i] != b.at[i])
            return a.at[i] - b.at[i];
    return a.at && b.at ? a.length - b.length : 0;
}

int midp_string_hash_code(const char *text)
{
    return cb_chars_hash(cb_chars_of(__func__, text));
}

bool midp_string_starts_with(const char *text, const char *part)
{
    return occurs_at(cb_chars_of(__func__, text), cb_chars_of(__func__, part), 0);
}

bool midp_string_starts_with_at(const char *text, const char *part, int offset)
{
    return occurs_at(cb_chars_of(__func__, text), cb_chars_of(__func__, part), offset);
}

bool midp_string_ends_with(const char *text, const char *part)
{
    const cb_chars whole = cb_chars_of(__func__, text);
    const cb_chars end = cb_chars_of(__func__, part);
    return occurs_at(whole, end, whole.length - end.length);
}

static bool may_start(cb_chars text, cb_chars part, int offset)
{
    return part.length == 0 || (offset < text.length && text.at[offset] == part.at[0]);
}

static int find(cb_chars text, cb_chars part, int from)
{
    for (int at = from < 0 ? 0 : from < text.length ? from : text.length; at <= text.length; at++)
        if (may_start(text, part, at) && occurs_at(text, part, at))
            return at;
    return -1;
}

int midp_string_index_of(const char *text, const char *part)
{
    return find(cb_chars_of(__func__, text), cb_chars_of(__func__, part), 0);
}

int midp_string_index_of_from(const char *text, const char *part, int from)
{
    return find(cb_chars_of(__func__, text), cb_chars_of(__func__, part), from);
}

static int find_char(cb_chars text, int c, int from)
{
    for (int at = from < 0 ? 0 : from; at < text.length; at++)
        if (text.at[at] == c)
            return at;
    return -1;
}

int midp_string_index_of_char(const char *text, int c)
{
    cb_alphabet_count_search(text);
    return find_char(cb_chars_of(__func__, text), c, 0);
}

int midp_string_index_of_char_from(const char *text, int c, int from)
{
    return find_char(cb_chars_of(__func__, text), c, from);
}

static int find_last_char(cb_chars text, int c, int from)
{
    for (int at = from < text.length ? from : text.length - 1; at >= 0; at--)
        if (text.at[at] == c)
            return at;
    return -1;
}

int midp_string_last_index_of(const char *text, int c)
{
    return find_last_char(cb_chars_of(__func__, text), c, INT_MAX);
}

int midp_string_last_index_of_from(const char *text, int c, int from)
{
    return find_last_char(cb_chars_of(__func__, text), c, from);
}
