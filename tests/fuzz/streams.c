/* Bytes as text: UTF-8 as it stands, each named encoding, and DataInputStream. */
#include <stdlib.h>
#include <string.h>

#include <midp/cldc.h>
#include <midp/streams.h>

#include "core/reset.h"
#include "fuzz.h"

static void require_survives_write_utf(const char *text)
{
    midp_byte_array_output_stream *out = midp_byte_array_output_stream_new();
    if (midp_data_output_stream_write_utf(midp_data_output_stream_new(out), text) != MIDP_OK)
        return;
    const int8_t *bytes = midp_byte_array_output_stream_to_byte_array(out);
    midp_data_input_stream *in = midp_data_input_stream_new(
        midp_byte_array_input_stream_new(bytes, midp_array_length(bytes)));
    REQUIRE(midp_string_equals(text, midp_data_input_stream_read_utf(in)));
}

/* However broken its bytes, a text is the same row of chars to every function. */
static void require_consistent(const char *text)
{
    const int length = midp_string_length(text);
    const uint16_t *chars = midp_string_to_char_array(text);
    REQUIRE(midp_array_length(chars) == length);
    const char *rebuilt = midp_string_new_from_chars(chars, length);
    REQUIRE(midp_string_equals(text, rebuilt));
    REQUIRE(midp_string_hash_code(text) == midp_string_hash_code(rebuilt));

    const char *head = midp_string_substring(text, 0, length / 2);
    const char *tail = midp_string_substring_from(text, length / 2);
    REQUIRE(midp_string_starts_with(text, head) && midp_string_ends_with(text, tail));
    REQUIRE(midp_string_equals(text, midp_string_concat(head, tail)));
    REQUIRE(midp_string_length(midp_string_to_upper_case(text)) == length);
    require_survives_write_utf(text);
}

static void try_encoding(const int8_t *bytes, int count, const char *encoding)
{
    const char *text = midp_string_new_from_bytes_with_encoding(bytes, count, encoding);
    REQUIRE(text && midp_string_get_bytes_with_encoding(text, encoding));
    midp_input_stream_reader *reader = midp_input_stream_reader_new_with_encoding(
        midp_byte_array_input_stream_new(bytes, count), encoding);
    const uint16_t *chars = midp_string_to_char_array(text);
    for (int i = 0; i < midp_array_length(chars); i++)
        REQUIRE(midp_input_stream_reader_read(reader) == chars[i]);
    REQUIRE(midp_input_stream_reader_read(reader) == -1);
}

/* Each byte that is read chooses what to read next. */
static void try_data(const int8_t *bytes, int count)
{
    midp_data_input_stream *in =
        midp_data_input_stream_new(midp_byte_array_input_stream_new(bytes, count));
    for (int choice; (choice = midp_input_stream_read(in)) >= 0;) {
        int8_t room[8];
        const char *text;
        if (choice == 'u' && (text = midp_data_input_stream_read_utf(in)))
            require_consistent(text);
        else if (choice == 'l')
            midp_data_input_stream_read_long(in);
        else if (choice == 's')
            midp_data_input_stream_skip_bytes(in, midp_data_input_stream_read_int(in));
        else if (choice == 'f')
            midp_data_input_stream_read_fully(in, room, sizeof room);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char *const encodings[] = {"ISO-8859-1", "US-ASCII", "UTF-8",
                                            "UTF-16",     "UTF-16BE", "UTF-16LE"};
    char *text = strndup((const char *)bytes, size);
    require_consistent(text);
    free(text);
    for (int i = 0; i < CB_COUNT(encodings); i++)
        try_encoding((const int8_t *)bytes, (int)size, encodings[i]);
    try_data((const int8_t *)bytes, (int)size);
    cb_reset_runtime();
    return 0;
}
