#include "api/cldc/alphabet.h"

#include <string.h>

#include "core/reset.h"

/* Making an index costs about as much as this many searches. */
enum { SEARCHES_BEFORE_INDEX = 16 };

/* The collector looks at statics, so the String lives for as long as its index does. */
cb_alphabet_index cb_alphabet;

static struct {
    const char *text;
    int count;
} searches; /* of one text, in a row */

void cb_alphabet_count_search(const char *text)
{
    if (text == cb_alphabet.text)
        return;
    searches.count = text == searches.text ? searches.count + 1 : 1;
    searches.text = text;
    if (searches.count < SEARCHES_BEFORE_INDEX)
        return;
    searches.count = 0;
    /* Any other text may change. */
    const char *string = cb_string_at_hand(text);
    const cb_chars chars = string ? cb_string_chars(string) : (cb_chars){0};
    if (chars.length == 0 || chars.length > INT16_MAX)
        return;
    cb_alphabet.text = text;
    cb_alphabet.chars = chars.at;
    memset(cb_alphabet.first, -1, sizeof cb_alphabet.first);
    for (int i = chars.length - 1; i >= 0; i--)
        cb_alphabet.first[(uint8_t)chars.at[i]] = (int16_t)i;
}

void cb_alphabet_reset(void)
{
    cb_alphabet.text = searches.text = NULL;
    cb_alphabet.chars = NULL;
}
