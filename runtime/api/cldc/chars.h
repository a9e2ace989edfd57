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
