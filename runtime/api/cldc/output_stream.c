/* Every OutputStream is a ByteArrayOutputStream, or a DataOutputStream that writes into one. */
#include <midp/output_stream.h>

#include <math.h>
#include <string.h>

#include "api/cldc/array.h"
#include "base/utf8.h"
#include "core/object.h"

enum { MAX_UTF_SIZE = 0xffff };

struct midp_output_stream {
    cb_object object;
    midp_byte_array_output_stream *sink; /* this stream, or else held */
};

struct midp_byte_array_output_stream {
    midp_output_stream base;
    uint8_t *bytes;
    int size, capacity;
};

struct midp_data_output_stream {
    midp_output_stream base;
};

static void finalize_data_stream(void *object)
{
    cb_drop(((midp_output_stream *)object)->sink);
}

static const cb_class stream_class = {.name = "OutputStream"};
static const cb_class byte_array_class = {.name = "ByteArrayOutputStream", .base = &stream_class};
static const cb_class data_class = {
    .name = "DataOutputStream", .base = &stream_class, .finalize = finalize_data_stream};

/* Lengthens the stream by `size` bytes and returns them to be filled in, or NULL with an error. */
static uint8_t *extend(const char *function, void *stream, int64_t size)
{
    if (!cb_check(function, stream, &stream_class))
        return NULL;
    midp_byte_array_output_stream *sink = ((midp_output_stream *)stream)->sink;
    uint8_t *bytes = cb_reserve(sink, sink->bytes, &sink->capacity, sink->size + size, 1);
    if (!bytes)
        return NULL;
    sink->bytes = bytes;
    sink->size += (int)size;
    return bytes + sink->size - size;
}

static uint8_t *put_big_endian(uint8_t *out, uint64_t bits, int size)
{
    while (size-- > 0)
        *out++ = (uint8_t)(bits >> (8 * size));
    return out;
}

static midp_status write_bits(const char *function, void *stream, uint64_t bits, int size)
{
    uint8_t *out = extend(function, stream, size);
    if (!out)
        return midp_last_error();
    put_big_endian(out, bits, size);
    return MIDP_OK;
}

static midp_status write_range(const char *function, midp_output_stream *stream,
                               const int8_t *bytes, int count, int offset, int length)
{
    if (!cb_check_array(function, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, bytes, count, offset, length))
        return midp_last_error();
    uint8_t *out = extend(function, stream, length);
    if (!out)
        return midp_last_error();
    memcpy(out, bytes + offset, (size_t)length);
    return MIDP_OK;
}

/* The names are in parentheses to keep the header's upcasting macros off the definitions. */

midp_status(midp_output_stream_write)(midp_output_stream *stream, int value)
{
    return write_bits(__func__, stream, (uint64_t)value, 1);
}

midp_status(midp_output_stream_write_bytes)(midp_output_stream *stream, const int8_t *bytes,
                                            int count)
{
    return write_range(__func__, stream, bytes, count, 0, count);
}

midp_status(midp_output_stream_write_range)(midp_output_stream *stream, const int8_t *bytes,
                                            int count, int offset, int length)
{
    return write_range(__func__, stream, bytes, count, offset, length);
}

midp_status(midp_output_stream_flush)(midp_output_stream *stream)
{
    return CB_CHECK(stream, stream_class) ? MIDP_OK : midp_last_error();
}

midp_status(midp_output_stream_close)(midp_output_stream *stream)
{
    return CB_CHECK(stream, stream_class) ? MIDP_OK : midp_last_error();
}

midp_byte_array_output_stream *midp_byte_array_output_stream_new(void)
{
    midp_byte_array_output_stream *stream = cb_object_new(&byte_array_class, sizeof *stream);
    if (stream)
        stream->base.sink = stream;
    return stream;
}

midp_byte_array_output_stream *midp_byte_array_output_stream_new_with_size(int size)
{
    if (size >= 0)
        return midp_byte_array_output_stream_new();
    CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the size is %d", size);
    return NULL;
}

int8_t *midp_byte_array_output_stream_to_byte_array(const midp_byte_array_output_stream *stream)
{
    return CB_CHECK(stream, byte_array_class) ? midp_array_new_from(stream->bytes, stream->size, 1)
                                              : NULL;
}

int midp_byte_array_output_stream_size(const midp_byte_array_output_stream *stream)
{
    return CB_CHECK(stream, byte_array_class) ? stream->size : 0;
}

void midp_byte_array_output_stream_reset(midp_byte_array_output_stream *stream)
{
    if (CB_CHECK(stream, byte_array_class))
        stream->size = 0;
}

midp_data_output_stream *(midp_data_output_stream_new)(midp_output_stream *stream)
{
    if (!CB_CHECK(stream, stream_class))
        return NULL;
    midp_data_output_stream *data = cb_object_new(&data_class, sizeof *data);
    if (data)
        data->base.sink = cb_hold(stream->sink);
    return data;
}

midp_status midp_data_output_stream_write_boolean(midp_data_output_stream *stream, bool value)
{
    return write_bits(__func__, stream, value, 1);
}

midp_status midp_data_output_stream_write_byte(midp_data_output_stream *stream, int value)
{
    return write_bits(__func__, stream, (uint64_t)value, 1);
}

midp_status midp_data_output_stream_write_short(midp_data_output_stream *stream, int value)
{
    return write_bits(__func__, stream, (uint64_t)value, 2);
}

midp_status midp_data_output_stream_write_char(midp_data_output_stream *stream, int value)
{
    return write_bits(__func__, stream, (uint64_t)value, 2);
}

midp_status midp_data_output_stream_write_int(midp_data_output_stream *stream, int value)
{
    return write_bits(__func__, stream, (uint64_t)value, 4);
}

midp_status midp_data_output_stream_write_long(midp_data_output_stream *stream, int64_t value)
{
    return write_bits(__func__, stream, (uint64_t)value, 8);
}

/* Processors differ in the bits of a NaN, so Java writes one agreed pattern. */
midp_status midp_data_output_stream_write_float(midp_data_output_stream *stream, float value)
{
    uint32_t bits = 0x7fc00000;
    if (!isnan(value))
        memcpy(&bits, &value, sizeof bits);
    return write_bits(__func__, stream, bits, 4);
}

midp_status midp_data_output_stream_write_double(midp_data_output_stream *stream, double value)
{
    uint64_t bits = UINT64_C(0x7ff8000000000000);
    if (!isnan(value))
        memcpy(&bits, &value, sizeof bits);
    return write_bits(__func__, stream, bits, 8);
}

midp_status midp_data_output_stream_write_chars(midp_data_output_stream *stream, const char *text)
{
    uint8_t *out =
        CB_NOT_NULL(text) ? extend(__func__, stream, 2 * (int64_t)cb_utf8_length(text)) : NULL;
    if (!out)
        return midp_last_error();
    cb_char_reader reader = {.text = text};
    for (int next; (next = cb_read_char(&reader)) >= 0;)
        out = put_big_endian(out, (uint64_t)next, 2);
    return MIDP_OK;
}

/* Each Java char on its own, so a surrogate pair takes six bytes. `out` is NULL to measure. */
static int64_t encode_modified_utf8(const char *text, char *out)
{
    char unused[CB_UTF8_MAX_BYTES];
    int64_t size = 0;
    cb_char_reader reader = {.text = text};
    for (int next; (next = cb_read_char(&reader)) >= 0;)
        size += cb_utf8_put(out ? out + size : unused, (uint32_t)next);
    return size;
}

midp_status midp_data_output_stream_write_utf(midp_data_output_stream *stream, const char *text)
{
    if (!CB_NOT_NULL(text))
        return midp_last_error();
    const int64_t size = encode_modified_utf8(text, NULL);
    if (size > MAX_UTF_SIZE)
        return CB_FAIL(MIDP_UTF_DATA_FORMAT_EXCEPTION, "the text takes more than %d bytes",
                       MAX_UTF_SIZE);
    uint8_t *out = extend(__func__, stream, 2 + size);
    if (!out)
        return midp_last_error();
    encode_modified_utf8(text, (char *)put_big_endian(out, (uint64_t)size, 2));
    return MIDP_OK;
}
