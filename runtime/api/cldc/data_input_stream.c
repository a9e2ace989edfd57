/* DataInputStream: big-endian numbers and modified UTF-8. */
#include <midp/floats.h>

#include "api/cldc/array.h"
#include "api/cldc/pool.h"
#include "api/cldc/streams.h"

struct midp_data_input_stream {
    midp_input_stream base;
};

static const cb_class data_class = {.name = "DataInputStream", .base = &cb_input_stream_class};

midp_data_input_stream *(midp_data_input_stream_new)(midp_input_stream *stream)
{
    if (!CB_CHECK(stream, cb_input_stream_class))
        return NULL;
    midp_data_input_stream *data = cb_object_new(&data_class, sizeof *data);
    if (data)
        data->base.source = cb_hold(stream->source);
    return data;
}

static cb_stream_cursor *cursor_of(const char *function, midp_data_input_stream *stream)
{
    return cb_check(function, stream, &data_class) ? cb_input_stream_cursor(function, &stream->base)
                                                   : NULL;
}

/* Moves past `size` bytes and returns them, copied to `out` too unless that is NULL. */
static const uint8_t *take_exactly(const char *function, midp_data_input_stream *stream, void *out,
                                   int size)
{
    cb_stream_cursor *cursor = cursor_of(function, stream);
    if (!cursor)
        return NULL;
    const uint8_t *bytes = cursor->bytes + cursor->position;
    const int taken = cb_stream_cursor_take(cursor, out, size);
    if (taken == size)
        return bytes;
    cb_fail(function, MIDP_EOF_EXCEPTION, "the stream has %d of the %d bytes needed", taken, size);
    return NULL;
}

static uint64_t read_bits(const char *function, midp_data_input_stream *stream, int size)
{
    const uint8_t *bytes = take_exactly(function, stream, NULL, size);
    uint64_t bits = 0;
    for (int i = 0; bytes && i < size; i++)
        bits = bits << 8 | bytes[i];
    return bits;
}

bool midp_data_input_stream_read_boolean(midp_data_input_stream *stream)
{
    return read_bits(__func__, stream, 1) != 0;
}

int8_t midp_data_input_stream_read_byte(midp_data_input_stream *stream)
{
    return (int8_t)read_bits(__func__, stream, 1);
}

int midp_data_input_stream_read_unsigned_byte(midp_data_input_stream *stream)
{
    return (int)read_bits(__func__, stream, 1);
}

int16_t midp_data_input_stream_read_short(midp_data_input_stream *stream)
{
    return (int16_t)read_bits(__func__, stream, 2);
}

int midp_data_input_stream_read_unsigned_short(midp_data_input_stream *stream)
{
    return (int)read_bits(__func__, stream, 2);
}

uint16_t midp_data_input_stream_read_char(midp_data_input_stream *stream)
{
    return (uint16_t)read_bits(__func__, stream, 2);
}

int midp_data_input_stream_read_int(midp_data_input_stream *stream)
{
    return (int)read_bits(__func__, stream, 4);
}

int64_t midp_data_input_stream_read_long(midp_data_input_stream *stream)
{
    return (int64_t)read_bits(__func__, stream, 8);
}

float midp_data_input_stream_read_float(midp_data_input_stream *stream)
{
    return midp_float_int_bits_to_float((int)read_bits(__func__, stream, 4));
}

double midp_data_input_stream_read_double(midp_data_input_stream *stream)
{
    return midp_double_long_bits_to_double((int64_t)read_bits(__func__, stream, 8));
}

/* Each char stands alone in one to three bytes. Returns how many chars, or -1 if malformed. */
static int decode_modified_utf8(const uint8_t *bytes, int size, uint16_t *chars)
{
    int count = 0;
    for (int at = 0; at < size;) {
        const uint8_t lead = bytes[at++];
        const int followers = lead < 0x80 ? 0 : lead < 0xe0 ? 1 : 2;
        if ((lead & 0xc0) == 0x80 || lead >= 0xf0 || followers > size - at)
            return -1;
        unsigned value = followers ? lead & (0x3fU >> followers) : lead;
        for (int i = 0; i < followers; i++) {
            if ((bytes[at] & 0xc0) != 0x80)
                return -1;
            value = value << 6 | (bytes[at++] & 0x3fU);
        }
        chars[count++] = (uint16_t)value;
    }
    return count;
}

const char *midp_data_input_stream_read_utf(midp_data_input_stream *stream)
{
    const uint8_t *prefix = take_exactly(__func__, stream, NULL, 2);
    if (!prefix)
        return NULL;
    const int size = prefix[0] << 8 | prefix[1];
    const uint8_t *bytes = take_exactly(__func__, stream, NULL, size);
    uint16_t *chars = bytes ? cb_alloc(stream, (size_t)size, sizeof *chars) : NULL;
    if (!chars)
        return NULL;
    const int count = decode_modified_utf8(bytes, size, chars);
    const char *text = count >= 0 ? cb_pool_keep_chars(chars, count) : NULL;
    cb_free(chars);
    if (count < 0)
        CB_FAIL(MIDP_UTF_DATA_FORMAT_EXCEPTION, "these %d bytes are not modified UTF-8", size);
    return text;
}

static midp_status read_fully(const char *function, midp_data_input_stream *stream, int8_t *bytes,
                              int count, int offset, int length)
{
    const bool filled = cb_check_array(function, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, bytes, count,
                                       offset, length) &&
                        take_exactly(function, stream, bytes + offset, length);
    return filled ? MIDP_OK : midp_last_error();
}

midp_status midp_data_input_stream_read_fully(midp_data_input_stream *stream, int8_t *bytes,
                                              int count)
{
    return read_fully(__func__, stream, bytes, count, 0, count);
}

midp_status midp_data_input_stream_read_fully_range(midp_data_input_stream *stream, int8_t *bytes,
                                                    int count, int offset, int length)
{
    return read_fully(__func__, stream, bytes, count, offset, length);
}

int midp_data_input_stream_skip_bytes(midp_data_input_stream *stream, int n)
{
    cb_stream_cursor *cursor = cursor_of(__func__, stream);
    return cursor ? cb_stream_cursor_take(cursor, NULL, n) : 0;
}
