/* A run of characters, from a string or a char array, read without copying it. */
#ifndef CB_FONT_TEXT_H
#define CB_FONT_TEXT_H

#include <stdbool.h>

#include "base/utf8.h"

/* Its parts are read in the order in which they stand here; most are empty. */
typedef struct {
    uint32_t first; /* 0, or one character: the half of a pair that a substring starts in */
    const char *bytes, *bytes_end;
    const uint16_t *chars;
    int char_index, char_end;
    uint32_t last; /* 0, or one character: a half of a pair again, or an ellipsis */
} cb_text;

/* The first `size` bytes of a string, which must end between two characters. */
static inline cb_text cb_text_of_bytes(const char *bytes, size_t size)
{
    return (cb_text){.bytes = bytes, .bytes_end = bytes + size};
}

/* These check a midlet's arguments, and refuse them in the name of `function`. */
bool cb_text_of_string(const char *function, cb_text *run, const char *text);
bool cb_text_of_substring(const char *function, cb_text *run, const char *text, int offset,
                          int length);
bool cb_text_of_chars(const char *function, cb_text *run, const uint16_t *chars, int count,
                      int offset, int length);

/* Takes the next character off the run. False at its end. */
static inline bool cb_text_next(cb_text *run, uint32_t *character)
{
    if (run->first) {
        *character = run->first;
        run->first = 0;
    } else if (run->bytes != run->bytes_end) {
        const bool is_ascii = (unsigned char)*run->bytes < 0x80;
        *character = is_ascii ? (uint32_t)*run->bytes++ : cb_utf8_next(&run->bytes);
    } else if (run->char_index < run->char_end) {
        *character = cb_utf16_next(run->chars, run->char_end, &run->char_index);
    } else if (run->last) {
        *character = run->last;
        run->last = 0;
    } else {
        return false;
    }
    return true;
}

#endif
