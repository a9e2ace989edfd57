#include "formats/encoding_guess.h"

#include <stdbool.h>

static bool is_text(const uint8_t *bytes, size_t size)
{
    size_t control_codes = 0;
    for (size_t i = 0; i < size; i++)
        control_codes += bytes[i] < '\t' || (bytes[i] > '\r' && bytes[i] < ' ');
    return control_codes <= 1 + size / 200;
}

/* Each of these tests a word: a run of bytes beyond ASCII. */

static bool is_utf_8(const uint8_t *word, size_t size)
{
    for (size_t i = 0; i < size;) {
        const uint8_t lead = word[i++];
        if (lead < 0xc2 || lead > 0xf4)
            return false;
        for (int followers = 1 + (lead >= 0xe0) + (lead >= 0xf0); followers > 0; followers--)
            if (i == size || word[i++] >= 0xc0)
                return false;
    }
    return true;
}

/* Nearly all Chinese is written with the punctuation and the first 3,755 characters of GB 2312. */
static bool is_chinese(const uint8_t *word, size_t size)
{
    size_t common = 0;
    for (size_t i = 0; i + 1 < size; i += 2)
        common += word[i + 1] >= 0xa1 &&
                  ((word[i] >= 0xa1 && word[i] <= 0xa3) || (word[i] >= 0xb0 && word[i] <= 0xd7));
    return size % 2 == 0 && common * 2 >= size - size / 4;
}

/* In windows-1251 the capitals start at 0xc0 and the small letters at 0xe0; Ё and ё lie apart. */
static bool is_russian(const uint8_t *word, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (word[i] < 0xc0 && word[i] != 0xa8 && word[i] != 0xb8)
            return false;
    return true;
}

static bool is_letter(uint8_t byte)
{
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

void cb_encoding_vote(cb_encoding_votes *votes, const uint8_t *bytes, size_t size)
{
    if (!is_text(bytes, size))
        return;
    cb_encoding_votes own = {0};
    bool is_all_utf_8 = true;
    for (size_t start = 0, end; start < size; start = end + 1) {
        for (end = start; end < size && bytes[end] >= 0x80;)
            end++;
        const uint8_t *word = bytes + start;
        const size_t length = end - start;
        const bool is_in_latin_word =
            (start > 0 && is_letter(word[-1])) || (end < size && is_letter(bytes[end]));
        own.utf_8 += length;
        is_all_utf_8 &= is_utf_8(word, length);
        if (length > 0 && *word >= 0x81 && *word <= 0x83) /* Japanese, in Shift_JIS */
            own.unknown += 2 * length;
        else if (length <= 2 && is_in_latin_word)
            own.western += length;
        else if (is_chinese(word, length) &&
                 !(length == 2 && is_russian(word, 2) && word[1] >= 0xe0))
            own.gbk += length;
        else if (length >= 2 && is_russian(word, length))
            own.cyrillic += length;
        else if (length > 2)
            own.unknown += length;
    }
    if (is_all_utf_8) {
        votes->utf_8 += own.utf_8;
    } else {
        votes->gbk += own.gbk;
        votes->cyrillic += own.cyrillic;
        votes->western += own.western;
        votes->unknown += own.unknown;
    }
}

const char *cb_encoding_winner(const cb_encoding_votes *votes)
{
    const size_t half =
        (votes->utf_8 + votes->gbk + votes->cyrillic + votes->western + votes->unknown) / 2;
    return votes->utf_8 > half      ? "UTF-8"
           : votes->gbk > half      ? "GBK"
           : votes->cyrillic > half ? "windows-1251"
                                    : NULL;
}
