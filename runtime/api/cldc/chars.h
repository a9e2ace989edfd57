/* UTF-8 text seen as Java sees it: an array of 16-bit chars. */
#ifndef CB_CLDC_CHARS_H
#define CB_CLDC_CHARS_H

#include "core/text.h"

/*
 * The chars of `text`, good until the third call from now. NULL text is an error from `function`.
 */
cb_chars cb_decoded_chars_of(const char *function, const char *text);

/* The same, but a String has its chars at hand. */
static inline cb_chars cb_chars_of(const char *function, const char *text)
{
    const char *string = cb_string_at_hand(text);
    return string ? cb_string_chars(string) : cb_decoded_chars_of(function, text);
}

/* The same for text that is to be printed or appended, where Java spells NULL as "null". */
static inline cb_chars cb_printed_chars_of(const char *function, const char *text)
{
    return cb_chars_of(function, text ? text : "null");
}

/* An array of `count` chars. If it is refused, `at` is NULL and `function` has the error. */
cb_chars cb_chars_of_array(const char *function, const uint16_t *chars, int count);

/*
 * CLDC knows the cases of ISO-8859-1 alone. The accented capitals run from U+00C0 to U+00DE, with
 * the multiplication sign among them.
 */
static inline bool cb_is_capital(uint16_t c)
{
    return ((uint16_t)(c - 'A') <= 'Z' - 'A') |
           (((uint16_t)(c - 0xc0) <= 0xde - 0xc0) & (c != 0xd7));
}

static inline uint16_t cb_lower_case(uint16_t c)
{
    return cb_is_capital(c) ? (uint16_t)(c + 'a' - 'A') : c;
}

static inline uint16_t cb_upper_case(uint16_t c)
{
    const uint16_t capital = (uint16_t)(c - 'a' + 'A');
    return cb_is_capital(capital) ? capital : c;
}

/* Working space, good until the next call; or NULL with an OutOfMemoryError. */
void *cb_scratch(int64_t size);

/* Sets the error for cb_check_span. */
void cb_refuse_span(const char *function, int begin, int64_t end, int length);

/* True if chars `begin` to `end` - 1 are among `length`, or a StringIndexOutOfBoundsException. */
static inline bool cb_check_span(const char *function, int begin, int64_t end, int length)
{
    if (begin >= 0 && begin <= end && end <= length)
        return true;
    cb_refuse_span(function, begin, end, length);
    return false;
}

#endif
