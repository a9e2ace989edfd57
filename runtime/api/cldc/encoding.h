/* Between bytes and Java chars, in the encodings that phones knew. */
#ifndef CB_CLDC_ENCODING_H
#define CB_CLDC_ENCODING_H

#include <stdint.h>

#include "base/log.h"

/* One of these, or CB_FIRST_CHARSET plus an index into the regional ones of charsets.h. */
typedef int cb_encoding;
enum { CB_LATIN_1, CB_ASCII, CB_UTF_8, CB_UTF_16, CB_UTF_16BE, CB_UTF_16LE, CB_FIRST_CHARSET };

/* The name of the default encoding: that of this property, or else ISO-8859-1. */
#define CB_ENCODING_PROPERTY "Candybar-Encoding"
const char *cb_default_encoding(void);

/* False, with a problem that lists the known ones, if `name` is none of them. */
bool cb_encoding_named(const char *name, cb_encoding *encoding, cb_problem *problem);

/* The same, with an UnsupportedEncodingException from `function`. */
bool cb_find_encoding(const char *function, const char *name, cb_encoding *encoding);

/* Writes at most `size` chars and returns how many. What is malformed becomes U+FFFD. */
int cb_decode_text(cb_encoding encoding, const uint8_t *bytes, int size, uint16_t *chars);

/* Returns the size in bytes; `out` may be NULL to measure. What has no code becomes '?'. */
int64_t cb_encode_text(cb_encoding encoding, const char *text, uint8_t *out);

/* For bytes that come one at a time. Start it as `{.encoding = encoding}`. */
typedef struct {
    cb_encoding encoding;
    uint8_t bytes[4]; /* those that are not yet part of a char */
    int size;
    uint16_t low_surrogate; /* the second half of a pair, still to come */
} cb_text_decoder;

/*
 * The next char, or -1 if it takes another byte to know: add that to `bytes`, and ask again. Once
 * there are no more, `has_ended` gives what is left.
 */
int cb_decode_char(cb_text_decoder *decoder, bool has_ended);

/* For chars that come one at a time. Start it as `{.encoding = encoding}`. */
typedef struct {
    cb_encoding encoding;
    uint16_t high_surrogate; /* the first half of a pair, which waits for the second */
} cb_text_encoder;

/* Each writes up to CB_MAX_ENCODED_SIZE bytes, and returns how many. */
enum { CB_MAX_ENCODED_SIZE = 6 };
int cb_encode_char(cb_text_encoder *encoder, uint16_t c, uint8_t *out);
int cb_encode_end(cb_text_encoder *encoder, uint8_t *out);

#endif
