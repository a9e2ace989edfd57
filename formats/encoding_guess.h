/* Tells from its bytes how text is encoded, where nothing says so. */
#ifndef CB_FORMATS_ENCODING_GUESS_H
#define CB_FORMATS_ENCODING_GUESS_H

#include <stddef.h>
#include <stdint.h>

/* How many bytes beyond ASCII read as words in each. It starts zeroed. */
typedef struct {
    size_t utf_8, gbk, cyrillic, western, unknown;
} cb_encoding_votes;

/* Adds the votes of some text. Bytes that are not text add none. */
void cb_encoding_vote(cb_encoding_votes *votes, const uint8_t *bytes, size_t size);

/* "UTF-8", "GBK" or "windows-1251", if one has most of the votes; otherwise NULL. */
const char *cb_encoding_winner(const cb_encoding_votes *votes);

#endif
