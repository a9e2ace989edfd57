/*
 * A game that draws its own font finds each glyph with `ALPHABET.indexOf(c)`. So the String that is
 * searched again and again gets an index.
 */
#ifndef CB_CLDC_ALPHABET_H
#define CB_CLDC_ALPHABET_H

#include "core/text.h"

typedef struct {
    const char *text; /* as the midlet passes it; NULL while there is no index */
    const uint16_t *chars;
    int16_t first[UINT8_MAX + 1]; /* where the first char with that low byte is, or -1 */
} cb_alphabet_index;
extern __attribute__((visibility("hidden"))) cb_alphabet_index cb_alphabet;

/* True if the index knows where `c` first is in `text`. Then `at` is that place, or -1. */
static inline bool cb_alphabet_find(const char *text, int c, int *at)
{
    if (!text || !MIDP_USUALLY(text == cb_alphabet.text))
        return false;
    *at = cb_alphabet.first[(uint8_t)c];
    return *at < 0 || cb_alphabet.chars[*at] == c;
}

/* Notes a search that the index did not answer. */
void cb_alphabet_count_search(const char *text);

#endif
