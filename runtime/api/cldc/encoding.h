/* Between bytes and Java chars, in the encodings that phones knew. */
#ifndef CB_CLDC_ENCODING_H
#define CB_CLDC_ENCODING_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { CB_LATIN_1, CB_ASCII, CB_UTF_8, CB_UTF_16, CB_UTF_16BE, CB_UTF_16LE } cb_encoding;

#define CB_DEFAULT_ENCODING "ISO-8859-1"

/* False, with an UnsupportedEncodingException from `function`, if `name` is none of them. */
bool cb_find_encoding(const char *function, const char *name, cb_encoding *encoding);

/* Writes at most `size` chars and returns how many. What is malformed becomes U+FFFD. */
int cb_decode_text(cb_encoding encoding, const uint8_t *bytes, int size, uint16_t *chars);

/* Returns the size in bytes; `out` may be NULL to measure. What has no code becomes '?'. */
int64_t cb_encode_text(cb_encoding encoding, const char *text, uint8_t *out);

#endif
