/* OutputStream and ByteArrayOutputStream. */
#include "api/cldc/output_stream.h"

#include <midp/string.h>
#include <string.h>

#include "api/cldc/array.h"

struct midp_byte_array_output_stream {
    midp_output_stream base;
    uint8_t *bytes;
    int size, capacity;
};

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

const int8_t *cb_bytes_for_override(const void *bytes, int size)
{
    return memcpy(MIDP_NEW_ARRAY(int8_t, size), bytes, (size_t)size);
}

midp_status cb_output_stream_write(const char *function, void *stream, const void *bytes, int size)
{
    if (!cb_check(function, stream, &cb_output_stream_class))
        return midp_last_error();
    const midp_output_stream *own = stream;
    if (!own->overrides.write_range)
        return own->methods->write(function, stream, bytes, size);
    own->overrides.write_range(own->self, cb_bytes_for_override(bytes, size), size, 0, size);
    return cb_is_error_pending ? midp_last_error() : MIDP_OK;
}

midp_status cb_output_stream_write_byte(const char *function, void *stream, int value)
{
    if (!cb_check(function, stream, &cb_output_stream_class))
        return midp_last_error();
    midp_output_stream *own = stream;
    if (own->overrides.write) {
        own->overrides.write(own->self, value);
        return cb_is_error_pending ? midp_last_error() : MIDP_OK;
    }
    if (own->actual)
        own = own->actual;
    return own->methods->write_byte
               ? own->methods->write_byte(function, own, value)
               : own->methods->write(function, own, &(uint8_t){(uint8_t)value}, 1);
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
    return cb_output_stream_write_byte(__func__, stream, value);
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
