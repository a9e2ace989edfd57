/* UTF-8 text seen as Java sees it: an array of 16-bit chars. */
#ifndef CB_CLDC_CHARS_H
#define CB_CLDC_CHARS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const uint16_t *at; /* NULL, with a length of 0, if refused */
    int length;
} cb_chars;

/*
 * The chars of `text`, good until the third call from now. NULL text is an error from `function`.
 */
cb_chars cb_chars_of(const char *function, const char *text);

/* Working space, good until the next call; or NULL with an OutOfMemoryError. */
void *cb_scratch(int64_t size);

/* True if chars `begin` to `end` - 1 are among `length`, or a StringIndexOutOfBoundsException. */
bool cb_check_span(const char *function, int begin, int64_t end, int length);

#endif
