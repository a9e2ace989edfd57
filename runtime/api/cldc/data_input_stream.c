/* DataInputStream: big-endian numbers and modified UTF-8. */
#include <midp/floats.h>

#include "api/cldc/array.h"
#include "api/cldc/chars.h"
#include "api/cldc/pool.h"
#include "api/cldc/streams.h"

struct midp_data_input_stream {
    midp_input_stream base;
};

static const cb_class data_class = {.name = "DataInputStream",
                                    .base = &cb_input_stream_class,
                                    .java = &midp_data_input_stream_class};

midp_data_input_stream *(midp_data_input_stream_new)(midp_input_stream *stream)
{
    if ((stream || !cb_has_java_rules) && !CB_CHECK(stream, cb_input_stream_class))
        return NULL;
    midp_data_input_stream *data = cb_object_new(&data_class, sizeof *data);
    if (!data)
        return NULL;
    data->base.kind = CB_FILTER;
    /* One of these adds nothing to another, so a chain of them stays one link long. */
    const bool is_needless = !cb_has_java_rules && stream && stream->kind == CB_FILTER;
    data->base.source = cb_hold(is_needless ? stream->source : stream);
    return data;
}

midp_input_stream *midp_data_input_stream_get_in(const midp_data_input_stream *stream)
{
    return CB_CHECK(stream, data_class) ? stream->base.source : NULL;
}

static bool is_closed(const midp_data_input_stream *stream)
{
    const midp_input_stream *origin = &stream->base;
    while (origin->kind == CB_FILTER && origin->source)
        origin = origin->source;
    return origin->kind == CB_IN_MEMORY && !origin->cursor.bytes && !origin->actual;
}

static bool fail_at_end(const char *function, const midp_data_input_stream *stream, int taken,
                        int size)
{
    if (cb_has_java_rules && cb_is_error_pending)
        return false;
    if (is_closed(stream))
        cb_fail(function, MIDP_IO_EXCEPTION, "the stream is closed");
    else
        cb_fail(function, MIDP_EOF_EXCEPTION, "the stream has %d of the %d bytes needed", taken,
                size);
    return false;
}

static bool take_bits_singly(const char *function, midp_data_input_stream *stream, int size,
                             uint64_t *bits)
{
    uint64_t number = 0;
    for (int taken = 0; taken < size; taken++) {
        const int byte = cb_input_stream_read(function, &stream->base);
        if (byte < 0)
            return fail_at_end(function, stream, taken, size);
        number = number << 8 | (uint8_t)byte;
    }
    *bits = number;
    return true;
}

/* Reads a number of `size` bytes into `bits`, which is left alone on failure. */
__attribute__((always_inline)) static inline bool
take_bits(const char *function, midp_data_input_stream *stream, int size, uint64_t *bits)
{
    if (!cb_check(function, stream, &data_class))
        return false;
    cb_stream_cursor *cursor = cb_input_stream_plain_cursor(&stream->base);
    if (!cursor || cursor->end - cursor->position < size)
        return take_bits_singly(function, stream, size, bits);
    const uint8_t *bytes = cursor->bytes + cursor->position;
    cursor->position += size;
    *bits = 0;
    for (int i = 0; i < size; i++)
        *bits = *bits << 8 | bytes[i];
    return true;
}

__attribute__((always_inline)) static inline uint64_t
read_bits(const char *function, midp_data_input_stream *stream, int size)
{
    uint64_t bits = 0;
    take_bits(function, stream, size, &bits);
    return bits;
}

static bool take_bytes(const char *function, midp_data_input_stream *stream, int8_t *bytes,
                       int count, int offset, int length)
{
    if (!cb_check_array(function, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, bytes, count, offset,
                        length) ||
        !cb_check(function, stream, &data_class))
        return false;
    if (length == 0 && is_closed(stream))
        return fail_at_end(function, stream, 0, 0);
    for (int taken = 0, more; taken < length; taken += more) {
        more = cb_input_stream_read_range(function, &stream->base, bytes, count, offset + taken,
                                          length - taken);
        if (more < 0 || more > length - taken)
            return fail_at_end(function, stream, taken, length);
    }
    return true;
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
    uint64_t size = 0;
    int8_t *bytes =
        take_bits(__func__, stream, 2, &size) ? MIDP_NEW_ARRAY(int8_t, (int)size) : NULL;
    uint16_t *chars = bytes && take_bytes(__func__, stream, bytes, (int)size, 0, (int)size)
                          ? cb_scratch(2 * (int64_t)size)
                          : NULL;
    const int count = chars ? decode_modified_utf8((const uint8_t *)bytes, (int)size, chars) : 0;
    midp_array_release(bytes);
    if (count < 0)
        CB_FAIL(MIDP_UTF_DATA_FORMAT_EXCEPTION, "these %d bytes are not modified UTF-8", (int)size);
    return chars && count >= 0 ? cb_pool_keep_chars(chars, count) : NULL;
}

static midp_status read_fully(const char *function, midp_data_input_stream *stream, int8_t *bytes,
                              int count, int offset, int length)
{
    return take_bytes(function, stream, bytes, count, offset, length) ? MIDP_OK : midp_last_error();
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
    if (!CB_CHECK(stream, data_class))
        return 0;
    int64_t total = 0, more;
    do
        total += more = midp_input_stream_skip(stream, n - total);
    while (more > 0 && total < n);
    return (int)total;
}
