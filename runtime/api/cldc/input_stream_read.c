/* InputStream's methods. Each is the subclass's if it has one, and otherwise goes by the kind. */
#include "api/cldc/streams.h"

#include <string.h>

#include "api/cldc/array.h"
#include "core/exception.h"

enum { CHUNK_SIZE = 4096 };

/* Where the state is: `super` has none of its own. */
static midp_input_stream *actual(const midp_input_stream *stream)
{
    return stream->actual ? stream->actual : (midp_input_stream *)stream;
}

/* Java lets a filter wrap null, and objects only when it is used. */
static bool has_source(const char *function, const midp_input_stream *filter)
{
    return cb_not_null(function, filter->source, "the stream that it wraps");
}

static cb_stream_cursor *open_cursor(const char *function, midp_input_stream *stream)
{
    if (stream->cursor.bytes)
        return &stream->cursor;
    cb_fail(function, MIDP_IO_EXCEPTION,
            stream->kind == CB_ABSTRACT ? "InputStream itself has no read"
                                        : "the stream is closed");
    return NULL;
}

/* Moves past up to `wanted` bytes, copying them to `out` unless it is NULL. Returns how many. */
static int take_from_cursor(cb_stream_cursor *cursor, void *out, int64_t wanted)
{
    const int left = cursor->end - cursor->position;
    const int taken = wanted < 0 ? 0 : wanted < left ? (int)wanted : left;
    if (out)
        memmove(out, cursor->bytes + cursor->position, (size_t)taken);
    cursor->position += taken;
    return taken;
}

int cb_input_stream_read(const char *function, midp_input_stream *stream)
{
    if (stream->overrides.read)
        return stream->overrides.read(stream->self);
    stream = actual(stream);
    if (stream->kind == CB_FILTER)
        return has_source(function, stream) ? cb_input_stream_read(function, stream->source) : -1;
    cb_stream_cursor *cursor = open_cursor(function, stream);
    return cursor && cursor->position < cursor->end ? cursor->bytes[cursor->position++] : -1;
}

static void read_more(const char *function, midp_input_stream *stream, int8_t *out, int length,
                      volatile int *taken)
{
    for (int byte; *taken < length && (byte = cb_input_stream_read(function, stream)) != -1;)
        out[(*taken)++] = (int8_t)byte;
}

/* As in Java, an IOException after the first byte counts as the end. */
static int read_one_by_one(const char *function, midp_input_stream *stream, int8_t *out, int length)
{
    volatile int taken = 0;
    void *thrown;
    CB_CATCH(thrown, read_more(function, stream, out, length, &taken));
    if (thrown && (taken == 0 || !midp_class_is_instance(&midp_io_exception_class, thrown)))
        MIDP_THROW(thrown);
    return taken == 0 && length > 0 ? -1 : taken;
}

int cb_input_stream_read_range(const char *function, midp_input_stream *stream, int8_t *bytes,
                               int count, int offset, int length)
{
    if (stream->overrides.read_range)
        return stream->overrides.read_range(stream->self, bytes, count, offset, length);
    stream = actual(stream);
    if (stream->kind == CB_FILTER)
        return has_source(function, stream)
                   ? cb_input_stream_read_range(function, stream->source, bytes, count, offset,
                                                length)
                   : -1;
    cb_stream_cursor *cursor = &stream->cursor;
    if ((stream->kind == CB_IN_MEMORY && !open_cursor(function, stream)) ||
        !cb_check_array(function, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, bytes, count, offset, length))
        return -1;
    if (stream->kind == CB_ABSTRACT)
        return read_one_by_one(function, stream, bytes + offset, length);
    /* Asked for nothing at its end, Java's InputStream says 0 but its ByteArrayInputStream -1. */
    if (cursor->position == cursor->end && (length > 0 || !cursor->is_resource))
        return -1;
    return take_from_cursor(cursor, bytes + offset, length);
}

/* Only under Java's rules, so the arrays need no release. */
static const uint8_t *gather_rest(const char *function, midp_input_stream *stream, size_t *size)
{
    int8_t *all = NULL;
    for (int used = 0, room = 0;;) {
        if (used == room) {
            int8_t *larger = MIDP_NEW_ARRAY(int8_t, room = room ? 2 * room : CHUNK_SIZE);
            all = all ? memcpy(larger, all, (size_t)used) : larger;
        }
        const int taken =
            cb_input_stream_read_range(function, stream, all, room, used, room - used);
        if (taken <= 0 || taken > room - used) {
            *size = (size_t)used;
            return cb_is_error_pending ? NULL : (const uint8_t *)all;
        }
        used += taken;
    }
}

const uint8_t *cb_input_stream_read_rest(const char *function, midp_input_stream *stream,
                                         size_t *size)
{
    if (!cb_check(function, stream, &cb_input_stream_class))
        return NULL;
    cb_stream_cursor *cursor = cb_input_stream_plain_cursor(stream);
    if (!cursor && cb_has_java_rules)
        return gather_rest(function, stream, size);
    if (!cursor) {
        cb_input_stream_read(function, stream); /* to say that it is closed */
        return NULL;
    }
    const uint8_t *rest = cursor->bytes + cursor->position;
    *size = (size_t)take_from_cursor(cursor, NULL, INT64_MAX);
    return rest;
}

/* The names are in parentheses to keep the header's upcasting macros off the definitions. */

int(midp_input_stream_read)(midp_input_stream *stream)
{
    return CB_CHECK(stream, cb_input_stream_class) ? cb_input_stream_read(__func__, stream) : -1;
}

int(midp_input_stream_read_bytes)(midp_input_stream *stream, int8_t *bytes, int count)
{
    return CB_CHECK(stream, cb_input_stream_class)
               ? cb_input_stream_read_range(__func__, actual(stream), bytes, count, 0, count)
               : -1;
}

int(midp_input_stream_read_range)(midp_input_stream *stream, int8_t *bytes, int count, int offset,
                                  int length)
{
    return CB_CHECK(stream, cb_input_stream_class)
               ? cb_input_stream_read_range(__func__, stream, bytes, count, offset, length)
               : -1;
}

int64_t(midp_input_stream_skip)(midp_input_stream *stream, int64_t n)
{
    if (!CB_CHECK(stream, cb_input_stream_class))
        return 0;
    if (stream->overrides.skip)
        return stream->overrides.skip(stream->self, n);
    stream = actual(stream);
    if (stream->kind == CB_FILTER)
        return midp_input_stream_skip(stream->source, n);
    if (stream->kind == CB_IN_MEMORY)
        return open_cursor(__func__, stream) ? take_from_cursor(&stream->cursor, NULL, n) : 0;
    int64_t skipped = 0;
    while (skipped < n && cb_input_stream_read(__func__, stream) >= 0)
        skipped++;
    return skipped;
}

int(midp_input_stream_available)(const midp_input_stream *stream)
{
    if (!CB_CHECK(stream, cb_input_stream_class))
        return 0;
    if (stream->overrides.available)
        return stream->overrides.available(stream->self);
    midp_input_stream *own = actual(stream);
    if (own->kind == CB_FILTER)
        return midp_input_stream_available(own->source);
    return own->kind == CB_IN_MEMORY && open_cursor(__func__, own)
               ? own->cursor.end - own->cursor.position
               : 0;
}

void(midp_input_stream_mark)(midp_input_stream *stream, int read_limit)
{
    if (!CB_CHECK(stream, cb_input_stream_class))
        return;
    midp_input_stream *own = actual(stream);
    if (stream->overrides.mark)
        stream->overrides.mark(stream->self, read_limit);
    else if (own->kind == CB_FILTER)
        midp_input_stream_mark(own->source, read_limit);
    else
        own->cursor.mark = own->cursor.position;
}

midp_status(midp_input_stream_reset)(midp_input_stream *stream)
{
    if (!CB_CHECK(stream, cb_input_stream_class))
        return midp_last_error();
    midp_input_stream *own = actual(stream);
    if (stream->overrides.reset)
        stream->overrides.reset(stream->self);
    else if (own->kind == CB_FILTER)
        return midp_input_stream_reset(own->source);
    else if (own->kind == CB_ABSTRACT)
        return CB_FAIL(MIDP_IO_EXCEPTION, "mark/reset not supported");
    else if (!open_cursor(__func__, own))
        return midp_last_error();
    else
        own->cursor.position = own->cursor.mark;
    return MIDP_OK;
}

bool(midp_input_stream_mark_supported)(const midp_input_stream *stream)
{
    if (!CB_CHECK(stream, cb_input_stream_class))
        return false;
    if (stream->overrides.mark_supported)
        return stream->overrides.mark_supported(stream->self);
    const midp_input_stream *own = actual(stream);
    return own->kind == CB_FILTER ? midp_input_stream_mark_supported(own->source)
                                  : own->kind == CB_IN_MEMORY;
}

midp_status(midp_input_stream_close)(midp_input_stream *stream)
{
    if (!CB_CHECK(stream, cb_input_stream_class))
        return midp_last_error();
    midp_input_stream *own = actual(stream);
    if (stream->overrides.close) {
        stream->overrides.close(stream->self);
    } else if (own->kind == CB_FILTER) {
        return midp_input_stream_close(own->source);
    } else if (own->cursor.is_resource) {
        cb_drop(own->cursor.keeper);
        own->cursor = (cb_stream_cursor){0};
    }
    return MIDP_OK;
}
