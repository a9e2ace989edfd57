#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>

enum { HIGH_SURROGATES = 0xd800, LOW_SURROGATES = 0xdc00, FIRST_PAIRED = 0x10000 };

uint32_t cb_utf8_next(const char **text)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, FIRST_PAIRED};
    const unsigned char lead = (unsigned char)*(*text)++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xc0 || lead > 0xf4)
        return CB_REPLACEMENT_CHARACTER;

    const int followers = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    uint32_t character = lead & (0x3fU >> followers);
    for (int i = 0; i < followers; i++) {
        if (((unsigned char)**text & 0xc0) != 0x80)
            return CB_REPLACEMENT_CHARACTER;
        character = character << 6 | ((unsigned char)*(*text)++ & 0x3fU);
    }
    const bool is_java_nul = followers == 1 && character == 0;
    if ((character < smallest[followers] && !is_java_nul) || character > 0x10ffff)
        return CB_REPLACEMENT_CHARACTER;
    return character;
}

int cb_utf8_put(char *out, uint32_t character)
{
    static const unsigned char leads[] = {0, 0xc0, 0xe0, 0xf0};
    int followers = (character >= 0x80) + (character >= 0x800) + (character >= FIRST_PAIRED);
    if (character == 0)
        followers = 1;
    out[0] = (char)(leads[followers] | character >> (6 * followers));
    for (int i = 1; i <= followers; i++)
        out[i] = (char)(0x80 | (character >> (6 * (followers - i)) & 0x3f));
    return followers + 1;
}

int cb_utf8_length(const char *text)
{
    int length = 0;
    while (*text)
        length += cb_utf8_next(&text) >= FIRST_PAIRED ? 2 : 1;
    return length;
}

int cb_read_char(cb_char_reader *reader)
{
    if (reader->low_surrogate) {
        const int low = reader->low_surrogate;
        reader->low_surrogate = 0;
        return low;
    }
    if (!*reader->text)
        return -1;
    const uint32_t character = cb_utf8_next(&reader->text);
    if (character < FIRST_PAIRED)
        return (int)character;
    reader->low_surrogate = (uint16_t)(LOW_SURROGATES | (character & 0x3ff));
    return (int)(HIGH_SURROGATES | (character - FIRST_PAIRED) >> 10);
}

uint32_t cb_utf16_next(const uint16_t *chars, int count, int *index)
{
    const uint32_t first = chars[(*index)++];
    if ((first & 0xfc00) != HIGH_SURROGATES || *index == count ||
        (chars[*index] & 0xfc00) != LOW_SURROGATES)
        return first;
    return FIRST_PAIRED + ((first & 0x3ff) << 10 | (chars[(*index)++] & 0x3ffU));
}

enum { RUN = sizeof(uint64_t) / sizeof(uint16_t) };

static bool is_one_byte(uint16_t c)
{
    return c > 0 && c < 0x80;
}

/* True if the four chars at `chars` are one byte each. */
static bool is_plain_run(const uint16_t *chars)
{
    uint64_t run;
    memcpy(&run, chars, sizeof run);
    return ((run | (run - UINT64_C(0x0001000100010001))) & UINT64_C(0xff80ff80ff80ff80)) == 0;
}

static size_t measure(const uint16_t *chars, int count)
{
    char unused[CB_UTF8_MAX_BYTES];
    size_t size = 0;
    for (int i = 0; i < count;) {
        for (; i + RUN < count && is_plain_run(chars + i); i += RUN)
            size += RUN;
        size += (size_t)cb_utf8_put(unused, cb_utf16_next(chars, count, &i));
    }
    return size;
}

size_t cb_utf8_from_chars(char *out, const uint16_t *chars, int count)
{
    if (!out)
        return measure(chars, count);
    char *end = out;
    for (int i = 0; i < count;) {
        for (; i + RUN < count && is_plain_run(chars + i); i += RUN, end += RUN)
            for (int k = 0; k < RUN; k++)
                end[k] = (char)chars[i + k];
        if (is_one_byte(chars[i]))
            *end++ = (char)chars[i++];
        else
            end += cb_utf8_put(end, cb_utf16_next(chars, count, &i));
    }
    *end = '\0';
    return (size_t)(end - out);
}
