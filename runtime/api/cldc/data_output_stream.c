/* DataOutputStream: big-endian numbers and modified UTF-8. */
#include <midp/floats.h>

#include "api/cldc/chars.h"
#include "api/cldc/output_stream.h"
#include "base/utf8.h"

enum { MAX_UTF_SIZE = 0xffff };

struct midp_data_output_stream {
    midp_output_stream base;
    midp_output_stream *out; /* held */
};

static void finalize_data_stream(void *object)
{
    cb_drop(((midp_data_output_stream *)object)->out);
}

static const cb_class data_class = {.name = "DataOutputStream",
                                    .base = &cb_output_stream_class,
                                    .finalize = finalize_data_stream,
                                    .java = &midp_data_output_stream_class};

static uint8_t *put_big_endian(uint8_t *out, uint64_t bits, int size)
{
    while (size-- > 0)
        *out++ = (uint8_t)(bits >> (8 * size));
    return out;
}

static midp_status write_bits(const char *function, void *stream, uint64_t bits, int size)
{
    uint8_t bytes[sizeof bits];
    put_big_endian(bytes, bits, size);
    if (!cb_has_java_rules)
        return cb_output_stream_write(function, stream, bytes, size);
    /* A subclass must see them as in Java: one at a time. */
    midp_status status = MIDP_OK;
    for (int i = 0; i < size && status == MIDP_OK; i++)
        status = cb_output_stream_write_byte(function, stream, bytes[i]);
    return status;
}

static midp_status write_through(const char *function, void *self, const void *bytes, int size)
{
    return cb_output_stream_write(function, ((midp_data_output_stream *)self)->out, bytes, size);
}

static midp_status write_byte_through(const char *function, void *self, int value)
{
    return cb_output_stream_write_byte(function, ((midp_data_output_stream *)self)->out, value);
}

static midp_status flush_through(void *self)
{
    return midp_output_stream_flush(((midp_data_output_stream *)self)->out);
}

static midp_status close_through(void *self)
{
    const midp_status flushed = flush_through(self);
    const midp_status closed = midp_output_stream_close(((midp_data_output_stream *)self)->out);
    return closed != MIDP_OK ? closed : flushed;
}

midp_data_output_stream *(midp_data_output_stream_new)(midp_output_stream *stream)
{
    static const cb_output_methods methods = {write_through, write_byte_through, flush_through,
                                              close_through};
    if ((stream || !cb_has_java_rules) && !CB_CHECK(stream, cb_output_stream_class))
        return NULL;
    midp_data_output_stream *data = cb_object_new(&data_class, sizeof *data);
    if (data) {
        data->base.methods = &methods;
        data->out = cb_hold(stream);
    }
    return data;
}

midp_output_stream *midp_data_output_stream_get_out(const midp_data_output_stream *stream)
{
    return CB_CHECK(stream, data_class) ? stream->out : NULL;
}

midp_status midp_data_output_stream_write_boolean(midp_data_output_stream *stream, bool value)
{
    return cb_output_stream_write_byte(__func__, stream, value);
}

midp_status midp_data_output_stream_write_byte(midp_data_output_stream *stream, int value)
{
    return cb_output_stream_write_byte(__func__, stream, value);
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

midp_status midp_data_output_stream_write_float(midp_data_output_stream *stream, float value)
{
    return write_bits(__func__, stream, (uint64_t)midp_float_float_to_int_bits(value), 4);
}

midp_status midp_data_output_stream_write_double(midp_data_output_stream *stream, double value)
{
    return write_bits(__func__, stream, (uint64_t)midp_double_double_to_long_bits(value), 8);
}

midp_status midp_data_output_stream_write_chars(midp_data_output_stream *stream, const char *text)
{
    if (!CB_NOT_NULL(text) || !CB_CHECK(stream, cb_output_stream_class))
        return midp_last_error();
    midp_status status = MIDP_OK;
    cb_char_reader reader = {.text = text};
    for (int next; status == MIDP_OK && (next = cb_read_char(&reader)) >= 0;)
        status = write_bits(__func__, stream, (uint64_t)next, 2);
    return status;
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
    uint8_t *bytes = cb_scratch(2 + size);
    if (!bytes)
        return midp_last_error();
    encode_modified_utf8(text, (char *)put_big_endian(bytes, (uint64_t)size, 2));
    return cb_output_stream_write(__func__, stream, bytes, 2 + (int)size);
}
