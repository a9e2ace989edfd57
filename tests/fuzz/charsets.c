/*
 * The regional encodings, and the guess between them. Bytes give the same chars whole as one at a
 * time, and those chars survive being written and read again.
 */
#include <stdlib.h>
#include <string.h>

#include "api/cldc/charsets.h"
#include "api/cldc/encoding.h"
#include "base/utf8.h"
#include "formats/encoding_guess.h"
#include "fuzz.h"

/* Writing a rare ideograph searches a whole table. */
enum { MOST_BYTES = 256 };

static void require_same_singly(cb_encoding encoding, const uint8_t *bytes, int size,
                                const uint16_t *chars, int count)
{
    cb_text_decoder decoder = {.encoding = encoding};
    for (int given = 0, taken = 0;;) {
        const int next = cb_decode_char(&decoder, given == size);
        if (next >= 0) {
            REQUIRE(taken < count && next == chars[taken++]);
        } else if (given < size) {
            REQUIRE(decoder.size < (int)sizeof decoder.bytes);
            decoder.bytes[decoder.size++] = bytes[given++];
        } else {
            REQUIRE(taken == count);
            return;
        }
    }
}

static void require_survives(cb_encoding encoding, uint16_t c)
{
    uint8_t bytes[CB_MAX_ENCODED_SIZE];
    uint16_t again[CB_MAX_ENCODED_SIZE];
    const int size = cb_encode_char(&(cb_text_encoder){.encoding = encoding}, c, bytes);
    REQUIRE(cb_decode_text(encoding, bytes, size, again) == 1 && again[0] == c);
}

static void try_encoding(cb_encoding encoding, const uint8_t *bytes, int size)
{
    uint16_t chars[MOST_BYTES];
    const int count = cb_decode_text(encoding, bytes, size, chars);
    REQUIRE(count <= size);
    require_same_singly(encoding, bytes, size, chars, count);
    for (int i = 0; i < count; i++)
        if (chars[i] != CB_REPLACEMENT_CHARACTER)
            require_survives(encoding, chars[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    for (int i = 0; cb_charsets[i].names; i++)
        try_encoding(CB_FIRST_CHARSET + i, bytes, size < MOST_BYTES ? (int)size : MOST_BYTES);

    cb_encoding encoding;
    cb_problem problem;
    cb_encoding_votes votes = {0};
    cb_encoding_vote(&votes, bytes, size);
    const char *guess = cb_encoding_winner(&votes);
    REQUIRE(!guess || cb_encoding_named(guess, &encoding, &problem));

    char *name = strndup((const char *)bytes, size);
    cb_encoding_named(name, &encoding, &problem);
    free(name);
    return 0;
}
