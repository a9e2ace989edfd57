/* OutputStream, ByteArrayOutputStream and DataOutputStream. */
#include "api/cldc/output_stream.h"

#include <midp/floats.h>
#include <string.h>

#include "api/cldc/array.h"
#include "api/cldc/chars.h"
#include "base/utf8.h"

enum { MAX_UTF_SIZE = 0xffff };

struct midp_byte_array_output_stream {
    midp_output_stream base;
    uint8_t *bytes;
    int size, capacity;
};

struct midp_data_output_stream {
    midp_output_stream base;
    midp_output_stream *out; /* held */
};

static void finalize_data_stream(void *object)
{
    cb_drop(((midp_data_output_stream *)object)->out);
}

const cb_class cb_output_stream_class = {.name = "OutputStream", .java = &midp_output_stream_class};

static const char *to_string(const void *stream)
{
    return midp_byte_array_output_stream_to_string(stream);
}

static const cb_class byte_array_class = {.name = "ByteArrayOutputStream",
                                          .base = &cb_output_stream_class,
                                          .java = &midp_byte_array_output_stream_class,
                                          .to_string = to_string,
                                          .has_plain_blocks = true};
static const cb_class data_class = {.name = "DataOutputStream",
                                    .base = &cb_output_stream_class,
                                    .finalize = finalize_data_stream,
                                    .java = &midp_data_output_stream_class};

const int8_t *cb_bytes_for_override(const void *bytes, int size)
{
    return memcpy(MIDP_NEW_ARRAY(int8_t, size), bytes, (size_t)size);
}

midp_status cb_output_stream_write(const char *function, void *stream, const void *bytes, int size)
{
    if (!cb_check(function, stream, &cb_output_stream_class))
        return midp_last_error();
    const midp_output_stream *own = stream;
    if (size == 1 && own->overrides.write)
        own->overrides.write(own->self, *(const uint8_t *)bytes);
    else if (size != 1 && own->overrides.write_range)
        own->overrides.write_range(own->self, cb_bytes_for_override(bytes, size), size, 0, size);
    else
        return own->methods->write(function, stream, bytes, size);
    return cb_is_error_pending ? midp_last_error() : MIDP_OK;
}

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
        status = cb_output_stream_write(function, stream, bytes + i, 1);
    return status;
}

static midp_status write_range(const char *function, midp_output_stream *stream,
                               const int8_t *bytes, int count, int offset, int length)
{
    if (!cb_check(function, stream, &cb_output_stream_class))
        return midp_last_error();
    if (stream->overrides.write_range) {
        stream->overrides.write_range(stream->self, bytes, count, offset, length);
        return MIDP_OK;
    }
    if (!cb_check_array(function, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, bytes, count, offset, length))
        return midp_last_error();
    return stream->methods->write(function, stream, bytes + offset, length);
}

/* The names are in parentheses to keep the header's upcasting macros off the definitions. */

midp_status(midp_output_stream_write)(midp_output_stream *stream, int value)
{
    if (!CB_CHECK(stream, cb_output_stream_class))
        return midp_last_error();
    if (!stream->overrides.write)
        return write_bits(__func__, stream, (uint64_t)value, 1);
    stream->overrides.write(stream->self, value);
    return MIDP_OK;
}

midp_status(midp_output_stream_write_bytes)(midp_output_stream *stream, const int8_t *bytes,
                                            int count)
{
    if (!CB_CHECK(stream, cb_output_stream_class))
        return midp_last_error();
    return write_range(__func__, stream->actual ? stream->actual : stream, bytes, count, 0, count);
}

midp_status(midp_output_stream_write_range)(midp_output_stream *stream, const int8_t *bytes,
                                            int count, int offset, int length)
{
    return write_range(__func__, stream, bytes, count, offset, length);
}

midp_status(midp_output_stream_flush)(midp_output_stream *stream)
{
    if (!CB_CHECK(stream, cb_output_stream_class))
        return midp_last_error();
    if (stream->overrides.flush) {
        stream->overrides.flush(stream->self);
        return MIDP_OK;
    }
    return stream->methods->flush ? stream->methods->flush(stream) : MIDP_OK;
}

midp_status(midp_output_stream_close)(midp_output_stream *stream)
{
    if (!CB_CHECK(stream, cb_output_stream_class))
        return midp_last_error();
    if (stream->overrides.close) {
        stream->overrides.close(stream->self);
        return MIDP_OK;
    }
    return stream->methods->close ? stream->methods->close(stream) : MIDP_OK;
}

static midp_status collect(const char *function, void *self, const void *bytes, int size)
{
    (void)function;
    midp_byte_array_output_stream *stream = self;
    uint8_t *all =
        cb_reserve(stream, stream->bytes, &stream->capacity, (int64_t)stream->size + size, 1);
    if (!all)
        return midp_last_error();
    stream->bytes = all;
    memcpy(all + stream->size, bytes, (size_t)size);
    stream->size += size;
    return MIDP_OK;
}

midp_byte_array_output_stream *midp_byte_array_output_stream_new(void)
{
    static const cb_output_methods methods = {.write = collect};
    midp_byte_array_output_stream *stream = cb_object_new(&byte_array_class, sizeof *stream);
    if (stream)
        stream->base.methods = &methods;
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

const char *midp_byte_array_output_stream_to_string(const midp_byte_array_output_stream *stream)
{
    if (!CB_CHECK(stream, byte_array_class))
        return NULL;
    return stream->size ? midp_string_new_from_bytes((const int8_t *)stream->bytes, stream->size)
                        : midp_string_new("");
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

static midp_status write_through(const char *function, void *self, const void *bytes, int size)
{
    return cb_output_stream_write(function, ((midp_data_output_stream *)self)->out, bytes, size);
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
    static const cb_output_methods methods = {write_through, flush_through, close_through};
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
    uint8_t *bytes = CB_NOT_NULL(text) ? cb_scratch(2 * (int64_t)cb_utf8_length(text)) : NULL;
    if (!bytes)
        return midp_last_error();
    uint8_t *end = bytes;
    cb_char_reader reader = {.text = text};
    for (int next; (next = cb_read_char(&reader)) >= 0;)
        end = put_big_endian(end, (uint64_t)next, 2);
    return cb_output_stream_write(__func__, stream, bytes, (int)(end - bytes));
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
