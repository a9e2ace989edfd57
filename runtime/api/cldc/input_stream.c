/* InputStream, and its two sources: resources and byte arrays. */
#include "api/cldc/streams.h"

#include <stdlib.h>
#include <string.h>

#include "api/cldc/array.h"
#include "core/resources.h"

/* Streams on one resource share its bytes, so a game that never closes them does not fill up. */
typedef struct open_resource {
    cb_object object;
    struct open_resource *next;
    char *name;
    uint8_t *bytes;
    size_t size;
} open_resource;

static open_resource *open_resources;

static void finalize_resource(void *object)
{
    for (open_resource **link = &open_resources; *link; link = &(*link)->next) {
        if (*link == object) {
            *link = (*link)->next;
            return;
        }
    }
}

static const cb_class resource_class = {.name = "resource", .finalize = finalize_resource};

static open_resource *new_held_resource(const char *name, const uint8_t *bytes, size_t size)
{
    open_resource *resource = cb_object_new_held(&resource_class, sizeof *resource);
    if (!resource)
        return NULL;
    resource->bytes = cb_alloc(resource, size, 1);
    if (!resource->bytes || !cb_set_text(resource, &resource->name, name)) {
        cb_drop(resource);
        return NULL;
    }
    memcpy(resource->bytes, bytes, size);
    resource->size = size;
    resource->next = open_resources;
    return open_resources = resource;
}

static open_resource *hold_resource(const char *function, const char *name)
{
    for (open_resource *resource = open_resources; resource; resource = resource->next)
        if (strcmp(resource->name, name) == 0)
            return cb_hold(resource);
    size_t size;
    uint8_t *bytes = cb_resource_read(function, name, &size);
    open_resource *resource = bytes ? new_held_resource(name, bytes, size) : NULL;
    free(bytes);
    return resource;
}

static void finalize_stream(void *object)
{
    midp_input_stream *stream = object;
    cb_drop(stream->source == stream ? stream->cursor.keeper : stream->source);
}

const cb_class cb_input_stream_class = {.name = "InputStream", .finalize = finalize_stream};
static const cb_class byte_array_class = {.name = "ByteArrayInputStream",
                                          .base = &cb_input_stream_class};

static void *new_source(const cb_class *type, cb_stream_cursor cursor)
{
    midp_input_stream *stream = cb_object_new(type, sizeof *stream);
    if (stream) {
        stream->source = stream;
        stream->cursor = cursor;
        cb_hold(cursor.keeper);
    }
    return stream;
}

midp_input_stream *midp_get_resource_as_stream(const char *name)
{
    open_resource *resource = CB_NOT_NULL(name) ? hold_resource(__func__, name) : NULL;
    if (!resource)
        return NULL;
    const cb_stream_cursor cursor = {.bytes = resource->bytes,
                                     .end = (int)resource->size,
                                     .is_resource = true,
                                     .keeper = resource};
    midp_input_stream *stream = new_source(&cb_input_stream_class, cursor);
    cb_drop(resource);
    return stream;
}

static midp_byte_array_input_stream *new_on_array(const char *function, const int8_t *bytes,
                                                  int count, int offset, int length)
{
    if (offset >= 0 && offset <= count && length > count - offset)
        length = count - offset;
    if (!cb_check_array(function, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, bytes, count, offset, length))
        return NULL;
    const cb_stream_cursor cursor = {
        .bytes = (const uint8_t *)bytes + offset, .end = length, .keeper = cb_array_object(bytes)};
    return new_source(&byte_array_class, cursor);
}

midp_byte_array_input_stream *midp_byte_array_input_stream_new(const int8_t *bytes, int count)
{
    return new_on_array(__func__, bytes, count, 0, count);
}

midp_byte_array_input_stream *midp_byte_array_input_stream_new_range(const int8_t *bytes, int count,
                                                                     int offset, int length)
{
    return new_on_array(__func__, bytes, count, offset, length);
}

cb_stream_cursor *cb_input_stream_cursor(const char *function, const midp_input_stream *stream)
{
    if (!cb_check(function, stream, &cb_input_stream_class))
        return NULL;
    if (stream->source->cursor.bytes)
        return &stream->source->cursor;
    cb_fail(function, MIDP_IO_EXCEPTION, "the stream is closed");
    return NULL;
}

int cb_stream_cursor_take(cb_stream_cursor *cursor, void *out, int64_t wanted)
{
    const int left = cursor->end - cursor->position;
    const int taken = wanted < 0 ? 0 : wanted < left ? (int)wanted : left;
    if (out)
        memmove(out, cursor->bytes + cursor->position, (size_t)taken);
    cursor->position += taken;
    return taken;
}

const uint8_t *cb_input_stream_read_rest(const char *function, midp_input_stream *stream,
                                         size_t *size)
{
    cb_stream_cursor *cursor = cb_input_stream_cursor(function, stream);
    if (!cursor)
        return NULL;
    const uint8_t *rest = cursor->bytes + cursor->position;
    *size = (size_t)cb_stream_cursor_take(cursor, NULL, INT64_MAX);
    return rest;
}

/* The names are in parentheses to keep the header's upcasting macros off the definitions. */

int(midp_input_stream_read)(midp_input_stream *stream)
{
    cb_stream_cursor *cursor = cb_input_stream_cursor(__func__, stream);
    return cursor && cursor->position < cursor->end ? cursor->bytes[cursor->position++] : -1;
}

static int read_range(const char *function, midp_input_stream *stream, int8_t *bytes, int count,
                      int offset, int length)
{
    cb_stream_cursor *cursor = cb_input_stream_cursor(function, stream);
    if (!cursor ||
        !cb_check_array(function, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, bytes, count, offset, length))
        return -1;
    /* Asked for nothing at its end, Java's InputStream says 0 but its ByteArrayInputStream -1. */
    if (cursor->position == cursor->end && (length > 0 || !cursor->is_resource))
        return -1;
    return cb_stream_cursor_take(cursor, bytes + offset, length);
}

int(midp_input_stream_read_bytes)(midp_input_stream *stream, int8_t *bytes, int count)
{
    return read_range(__func__, stream, bytes, count, 0, count);
}

int(midp_input_stream_read_range)(midp_input_stream *stream, int8_t *bytes, int count, int offset,
                                  int length)
{
    return read_range(__func__, stream, bytes, count, offset, length);
}

int64_t(midp_input_stream_skip)(midp_input_stream *stream, int64_t n)
{
    cb_stream_cursor *cursor = cb_input_stream_cursor(__func__, stream);
    return cursor ? cb_stream_cursor_take(cursor, NULL, n) : 0;
}

int(midp_input_stream_available)(const midp_input_stream *stream)
{
    const cb_stream_cursor *cursor = cb_input_stream_cursor(__func__, stream);
    return cursor ? cursor->end - cursor->position : 0;
}

void(midp_input_stream_mark)(midp_input_stream *stream, int read_limit)
{
    (void)read_limit;
    if (CB_CHECK(stream, cb_input_stream_class))
        stream->source->cursor.mark = stream->source->cursor.position;
}

midp_status(midp_input_stream_reset)(midp_input_stream *stream)
{
    cb_stream_cursor *cursor = cb_input_stream_cursor(__func__, stream);
    if (!cursor)
        return midp_last_error();
    cursor->position = cursor->mark;
    return MIDP_OK;
}

bool(midp_input_stream_mark_supported)(const midp_input_stream *stream)
{
    return CB_CHECK(stream, cb_input_stream_class);
}

midp_status(midp_input_stream_close)(midp_input_stream *stream)
{
    if (!CB_CHECK(stream, cb_input_stream_class))
        return midp_last_error();
    cb_stream_cursor *cursor = &stream->source->cursor;
    if (cursor->is_resource) {
        cb_drop(cursor->keeper);
        *cursor = (cb_stream_cursor){0};
    }
    return MIDP_OK;
}
