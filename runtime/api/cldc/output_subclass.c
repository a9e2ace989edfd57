/* The midlet's own subclasses of the output streams. */
#include "api/cldc/output_stream.h"

static midp_status write_one_by_one(const char *function, void *self, const void *bytes, int size)
{
    const midp_output_stream *stream = self;
    if (!stream->overrides.write)
        return cb_fail(function, MIDP_IO_EXCEPTION, "OutputStream itself has no write");
    const int8_t *copy = cb_bytes_for_override(bytes, size);
    for (int i = 0; i < size && stream->overrides.write; i++)
        stream->overrides.write(stream->self, copy[i]);
    return MIDP_OK;
}

midp_output_stream *midp_output_stream_new(const midp_output_stream_callbacks *callbacks,
                                           void *self)
{
    static const cb_output_methods methods = {.write = write_one_by_one};
    if (!cb_need_java_rules(__func__) || !CB_NOT_NULL(callbacks))
        return NULL;
    if (!callbacks->write) {
        CB_FAIL(MIDP_NULL_POINTER_EXCEPTION, "write is NULL");
        return NULL;
    }
    midp_output_stream *stream = cb_object_new(&cb_output_stream_class, sizeof *stream);
    if (stream) {
        stream->methods = &methods;
        midp_output_stream_set_callbacks(stream, callbacks, self);
    }
    return stream;
}

/* The names are in parentheses to keep the header's upcasting macros off the definitions. */

midp_status(midp_output_stream_set_callbacks)(midp_output_stream *stream,
                                              const midp_output_stream_callbacks *callbacks,
                                              void *self)
{
    if (!CB_CHECK(stream, cb_output_stream_class) || !cb_need_java_rules(__func__) ||
        !CB_NOT_NULL(callbacks))
        return midp_last_error();
    stream->overrides = *callbacks;
    stream->self = self;
    return MIDP_OK;
}

static midp_status write_as_super(const char *function, void *self, const void *bytes, int size)
{
    midp_output_stream *actual = ((midp_output_stream *)self)->actual;
    return actual->methods->write(function, actual, bytes, size);
}

static midp_status flush_as_super(void *self)
{
    midp_output_stream *actual = ((midp_output_stream *)self)->actual;
    return actual->methods->flush ? actual->methods->flush(actual) : MIDP_OK;
}

static midp_status close_as_super(void *self)
{
    midp_output_stream *actual = ((midp_output_stream *)self)->actual;
    return actual->methods->close ? actual->methods->close(actual) : MIDP_OK;
}

midp_output_stream *(midp_output_stream_super)(midp_output_stream *stream)
{
    static const cb_output_methods methods = {
        .write = write_as_super, .flush = flush_as_super, .close = close_as_super};
    if (!CB_CHECK(stream, cb_output_stream_class))
        return NULL;
    if (!cb_has_java_rules || stream->actual)
        return stream;
    if (!stream->super &&
        (stream->super = cb_object_new(&cb_output_stream_class, sizeof *stream))) {
        stream->super->methods = &methods;
        stream->super->actual = stream;
    }
    return stream->super;
}
