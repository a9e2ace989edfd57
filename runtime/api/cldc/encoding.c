#include "api/cldc/encoding.h"

#include <stddef.h>
#include <string.h>

#include <midp/midlet.h>

#include "api/cldc/charsets.h"
#include "base/utf8.h"
#include "core/error.h"

enum {
    HIGH_SURROGATES = 0xd800,
    LOW_SURROGATES = 0xdc00,
    FIRST_PAIRED = 0x10000,
    BYTE_ORDER_MARK = 0xfeff
};

/* Phones spelled these names in many ways, so letter case, '-' and '_' do not count. */
static bool is_spelling_of(const char *name, const char *plain)
{
    for (; *name; name++) {
        if (*name == '-' || *name == '_')
            continue;
        if (*plain == ' ' || (*name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name) != *plain++)
            return false;
    }
    return *plain == '\0' || *plain == ' ';
}

static bool is_among(const char *name, const char *names)
{
    while (!is_spelling_of(name, names))
        if (!(names = strchr(names, ' ')) || !*++names)
            return false;
    return true;
}

const char *cb_default_encoding(void)
{
    const char *name = midp_get_app_property(CB_ENCODING_PROPERTY);
    return name && *name ? name : "ISO-8859-1";
}

bool cb_encoding_named(const char *name, cb_encoding *encoding, cb_problem *problem)
{
    static const char *const names[CB_FIRST_CHARSET] = {"iso88591 latin1 88591",
                                                        "usascii ascii",
                                                        "utf8",
                                                        "utf16 unicode",
                                                        "utf16be unicodebigunmarked",
                                                        "utf16le unicodelittleunmarked"};
    for (*encoding = 0; *encoding < CB_FIRST_CHARSET; ++*encoding)
        if (is_among(name, names[*encoding]))
            return true;
    for (const cb_charset *charset = cb_charsets; charset->names; charset++, ++*encoding)
        if (is_among(name, charset->names))
            return true;
    return cb_refuse(problem,
                     "%.60s is not one of US-ASCII, UTF-8, UTF-16, UTF-16BE, UTF-16LE, "
                     "ISO-8859-1, -2, -5, -7, -9, -15, windows-1250 to -1254, -1257, KOI8-R, GBK, "
                     "Big5, Shift_JIS and EUC-KR",
                     name);
}

bool cb_find_encoding(const char *function, const char *name, cb_encoding *encoding)
{
    cb_problem problem;
    if (!cb_not_null(function, name, "encoding"))
        return false;
    const bool is_known = cb_encoding_named(name, encoding, &problem);
    if (!is_known)
        cb_fail(function, MIDP_UNSUPPORTED_ENCODING_EXCEPTION, "%s", problem.text);
    return is_known;
}

/* Returns how many chars it wrote: one or two. */
static int put_chars(uint16_t *chars, uint32_t character)
{
    if (character < FIRST_PAIRED) {
        chars[0] = (uint16_t)character;
        return 1;
    }
    chars[0] = (uint16_t)(HIGH_SURROGATES | (character - FIRST_PAIRED) >> 10);
    chars[1] = (uint16_t)(LOW_SURROGATES | (character & 0x3ff));
    return 2;
}

typedef struct {
    const uint8_t *at, *end;
    bool wants_more; /* the bytes ran out inside a character */
} byte_cursor;

/* Stricter than cb_utf8_next, and a broken sequence ends at the very byte where Java ends it. */
static uint32_t next_utf8(byte_cursor *in)
{
    const uint8_t lead = *in->at++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xc2 || lead > 0xf4)
        return CB_REPLACEMENT_CHARACTER;
    const int followers = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    uint32_t character = lead & (0x3fU >> followers);
    for (int i = 0; i < followers; i++) {
        /* The second byte rules out overlong forms and anything past U+10FFFF. */
        const int lowest = i > 0 ? 0x80 : lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
        const int highest = i == 0 && lead == 0xf4 ? 0x8f : 0xbf;
        in->wants_more = in->at == in->end;
        if (in->wants_more || *in->at < lowest || *in->at > highest)
            return CB_REPLACEMENT_CHARACTER;
        character = character << 6 | (*in->at++ & 0x3fU);
    }
    return cb_is_surrogate(character) ? CB_REPLACEMENT_CHARACTER : character;
}

/* The next 16 bits, or -1 if the bytes run out first. */
static int next_unit(byte_cursor *in, cb_encoding order)
{
    if (in->end - in->at < 2) {
        in->at = in->end;
        in->wants_more = true;
        return -1;
    }
    in->at += 2;
    return order == CB_UTF_16LE ? in->at[-1] << 8 | in->at[-2] : in->at[-2] << 8 | in->at[-1];
}

static uint32_t next_utf16(byte_cursor *in, cb_encoding order)
{
    const int first = next_unit(in, order);
    if (first >= 0 && !cb_is_surrogate((uint32_t)first))
        return (uint32_t)first;
    const int second = first >= 0 && first < LOW_SURROGATES ? next_unit(in, order) : -1;
    if ((second & ~0x3ff) != LOW_SURROGATES)
        return CB_REPLACEMENT_CHARACTER;
    return (uint32_t)(FIRST_PAIRED + ((first & 0x3ff) << 10 | (second & 0x3ff)));
}

static cb_encoding read_byte_order(byte_cursor *in)
{
    for (cb_encoding order = CB_UTF_16BE; order <= CB_UTF_16LE; order++) {
        byte_cursor ahead = *in;
        if (next_unit(&ahead, order) == BYTE_ORDER_MARK) {
            *in = ahead;
            return order;
        }
    }
    return CB_UTF_16BE;
}

static uint32_t next_regional(byte_cursor *in, const cb_charset *charset)
{
    const uint8_t lead = *in->at++;
    if (lead < 0x80)
        return lead;
    uint16_t character = charset->singles[lead - 0x80];
    const unsigned row = lead - (unsigned)CB_FIRST_LEAD;
    if (!character && charset->pairs && row < CB_LEAD_COUNT) {
        in->wants_more = in->at == in->end;
        const unsigned column =
            in->wants_more ? CB_TRAIL_COUNT : *in->at - (unsigned)CB_FIRST_TRAIL;
        character = column < CB_TRAIL_COUNT ? charset->pairs[row * CB_TRAIL_COUNT + column] : 0;
        /* A broken pair does not take an ASCII character with it. */
        in->at += !in->wants_more && (character || *in->at >= 0x80);
    }
    return character ? character : CB_REPLACEMENT_CHARACTER;
}

static uint32_t next_character(byte_cursor *in, cb_encoding encoding)
{
    if (encoding >= CB_FIRST_CHARSET)
        return next_regional(in, &cb_charsets[encoding - CB_FIRST_CHARSET]);
    if (encoding == CB_UTF_8)
        return next_utf8(in);
    if (encoding >= CB_UTF_16)
        return next_utf16(in, encoding);
    const uint8_t byte = *in->at++;
    return encoding == CB_ASCII && byte >= 0x80 ? CB_REPLACEMENT_CHARACTER : byte;
}

int cb_decode_text(cb_encoding encoding, const uint8_t *bytes, int size, uint16_t *chars)
{
    byte_cursor in = {.at = bytes, .end = bytes + size};
    if (encoding == CB_UTF_16)
        encoding = read_byte_order(&in);
    int count = 0;
    while (in.at < in.end)
        count += put_chars(chars + count, next_character(&in, encoding));
    return count;
}

int cb_decode_char(cb_text_decoder *decoder, bool has_ended)
{
    uint16_t chars[2] = {decoder->low_surrogate, 0};
    if (!chars[0]) {
        byte_cursor in = {.at = decoder->bytes, .end = decoder->bytes + decoder->size};
        if (decoder->encoding == CB_UTF_16 && decoder->size >= 2) {
            decoder->encoding = read_byte_order(&in);
            decoder->size = (int)(in.end - in.at);
        }
        if (decoder->size == 0)
            return -1;
        const uint32_t character = next_character(&in, decoder->encoding);
        if (in.wants_more && !has_ended)
            return -1;
        decoder->size = (int)(in.end - in.at);
        memmove(decoder->bytes, in.at, (size_t)decoder->size);
        put_chars(chars, character);
    }
    decoder->low_surrogate = chars[1];
    return chars[0];
}

/* The first place of a character among the pairs, or -1. Recent finds spare most searches. */
static int find_pair(const cb_charset *charset, uint32_t character)
{
    static uint16_t recent[512];
    static ptrdiff_t recent_charset;
    if (charset - cb_charsets != recent_charset)
        memset(recent, 0, sizeof recent);
    recent_charset = charset - cb_charsets;
    uint16_t *guess = &recent[character % CB_COUNT(recent)];
    if (charset->pairs[*guess] == character)
        return *guess;
    for (int i = 0; i < CB_LEAD_COUNT * CB_TRAIL_COUNT; i++)
        if (charset->pairs[i] == character)
            return *guess = (uint16_t)i;
    return -1;
}

static int put_regional(uint8_t *out, const cb_charset *charset, uint32_t character)
{
    out[0] = character < 0x80 ? (uint8_t)character : '?';
    if (character < 0x80)
        return 1;
    for (int i = 0; i < 0x80; i++) {
        if (charset->singles[i] == character) {
            out[0] = (uint8_t)(0x80 + i);
            return 1;
        }
    }
    const int place = charset->pairs ? find_pair(charset, character) : -1;
    if (place < 0)
        return 1;
    out[0] = (uint8_t)(CB_FIRST_LEAD + place / CB_TRAIL_COUNT);
    out[1] = (uint8_t)(CB_FIRST_TRAIL + place % CB_TRAIL_COUNT);
    return 2;
}

/* Returns how many bytes it wrote: four at most. */
static int put_character(uint8_t *out, cb_encoding encoding, uint32_t character)
{
    if (encoding >= CB_FIRST_CHARSET)
        return put_regional(out, &cb_charsets[encoding - CB_FIRST_CHARSET], character);
    if (encoding >= CB_UTF_16) {
        uint16_t chars[2];
        const int count =
            put_chars(chars, cb_is_surrogate(character) ? CB_REPLACEMENT_CHARACTER : character);
        const int high = encoding == CB_UTF_16LE;
        for (int i = 0; i < count; i++) {
            out[2 * i + high] = (uint8_t)(chars[i] >> 8);
            out[2 * i + !high] = (uint8_t)chars[i];
        }
        return 2 * count;
    }
    if (encoding == CB_UTF_8 && character >= 0x80 && !cb_is_surrogate(character))
        return cb_utf8_put((char *)out, character);
    out[0] = character < (encoding == CB_LATIN_1 ? 0x100U : 0x80U) ? (uint8_t)character : '?';
    return 1;
}

int cb_encode_end(cb_text_encoder *encoder, uint8_t *out)
{
    const uint16_t half = encoder->high_surrogate;
    encoder->high_surrogate = 0;
    return half ? put_character(out, encoder->encoding, half) : 0;
}

int cb_encode_char(cb_text_encoder *encoder, uint16_t c, uint8_t *out)
{
    const uint32_t first = encoder->high_surrogate;
    if (first && (c & ~0x3ff) == LOW_SURROGATES) {
        encoder->high_surrogate = 0;
        return put_character(out, encoder->encoding,
                             FIRST_PAIRED + ((first & 0x3ff) << 10 | (c & 0x3ffU)));
    }
    int size = cb_encode_end(encoder, out);
    if (encoder->encoding == CB_UTF_16) {
        encoder->encoding = CB_UTF_16BE;
        size += put_character(out + size, encoder->encoding, BYTE_ORDER_MARK);
    }
    if ((c & ~0x3ff) == HIGH_SURROGATES)
        encoder->high_surrogate = c;
    else
        size += put_character(out + size, encoder->encoding, c);
    return size;
}

int64_t cb_encode_text(cb_encoding encoding, const char *text, uint8_t *out)
{
    uint8_t unused[CB_MAX_ENCODED_SIZE];
    cb_text_encoder encoder = {.encoding = encoding};
    cb_char_reader reader = {.text = text};
    int64_t size = 0;
    for (int next; (next = cb_read_char(&reader)) >= 0;)
        size += cb_encode_char(&encoder, (uint16_t)next, out ? out + size : unused);
    return size + cb_encode_end(&encoder, out ? out + size : unused);
}
