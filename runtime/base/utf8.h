/* Text is stored as UTF-8, but counted as Java counts it: in 16-bit chars. */
#ifndef CB_BASE_UTF8_H
#define CB_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { CB_REPLACEMENT_CHARACTER = 0xfffd, CB_UTF8_MAX_BYTES = 4 };

/* True for either half of a pair: the two Java chars that make a character above U+FFFF. */
static inline bool cb_is_surrogate(uint32_t character)
{
    return character >= 0xd800 && character <= 0xdfff;
}

static inline bool cb_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/*
 * Reads the character at `*text`, which must not be the terminator, and moves past it. A broken
 * sequence reads as U+FFFD. So that any Java string has a spelling, a lone surrogate reads as
 * itself, and the bytes C0 80 as U+0000.
 */
uint32_t cb_utf8_next(const char **text);

/* The reverse: writes up to CB_UTF8_MAX_BYTES, with no terminator, and returns how many. */
int cb_utf8_put(char *out, uint32_t character);

/* The length in Java chars: a character above U+FFFF counts twice. */
int cb_utf8_length(const char *text);

/* Reads text one Java char at a time. Start it as `cb_char_reader reader = {.text = text}`. */
typedef struct {
    const char *text;
    uint16_t low_surrogate; /* the second half of a pair, still to come */
} cb_char_reader;

/* The next char, or -1 at the end. */
int cb_read_char(cb_char_reader *reader);

/* Reads the character at `chars[*index]`, joining a surrogate pair, and moves past it. */
uint32_t cb_utf16_next(const uint16_t *chars, int count, int *index);

/*
 * Writes `count` chars as terminated UTF-8 and returns its length in bytes. `out` needs room for
 * 3 * count + 1 bytes, or is NULL to measure.
 */
size_t cb_utf8_from_chars(char *out, const uint16_t *chars, int count);

#endif
