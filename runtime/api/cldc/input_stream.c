/* Where an InputStream comes from: a resource, a byte array, or a subclass of the midlet's. */
#include "api/cldc/streams.h"

#include <midp/string.h>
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

static const cb_class resource_class = {
    .name = "resource", .finalize = finalize_resource, .has_plain_blocks = true};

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
    if (cb_has_java_rules)
        return resource; /* the list would keep it alive */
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
    cb_drop(stream->kind == CB_FILTER ? stream->source : stream->cursor.keeper);
}

const cb_class cb_input_stream_class = {
    .name = "InputStream", .finalize = finalize_stream, .java = &midp_input_stream_class};
static const cb_class byte_array_class = {.name = "ByteArrayInputStream",
                                          .base = &cb_input_stream_class,
                                          .java = &midp_byte_array_input_stream_class};

static void *new_source(const cb_class *type, cb_stream_cursor cursor)
{
    midp_input_stream *stream = cb_object_new(type, sizeof *stream);
    if (stream) {
        stream->cursor = cursor;
        cb_hold(cursor.keeper);
    }
    return stream;
}

midp_input_stream *midp_get_resource_as_stream(const char *name)
{
    open_resource *resource = CB_NOT_NULL(name) ? hold_resource(__func__, name) : NULL;
    if (!resource) {
        if (midp_last_error() == MIDP_IO_EXCEPTION)
            cb_is_error_pending = false; /* Java returns null */
        return NULL;
    }
    const cb_stream_cursor cursor = {.bytes = resource->bytes,
                                     .end = (int)resource->size,
                                     .is_resource = true,
                                     .keeper = resource};
    midp_input_stream *stream = new_source(&cb_input_stream_class, cursor);
    cb_drop(resource);
    return stream;
}

midp_input_stream *midp_class_get_resource_as_stream_with_class(midp_class *type, const char *name)
{
    if (!cb_need_java_rules(__func__) || !CB_NOT_NULL(type) || !CB_NOT_NULL(name))
        return NULL;
    const char *dot = strrchr(type->name, '.');
    if (*name == '/' || !dot)
        return midp_get_resource_as_stream(name);
    const char *package = midp_string_format("%.*s/", (int)(dot - type->name), type->name);
    const char *folder = package ? midp_string_replace(package, '.', '/') : NULL;
    const char *path = folder ? midp_string_concat(folder, name) : NULL;
    return path ? midp_get_resource_as_stream(path) : NULL;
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

midp_input_stream *midp_input_stream_new(const midp_input_stream_callbacks *callbacks, void *self)
{
    if (!cb_need_java_rules(__func__) || !CB_NOT_NULL(callbacks))
        return NULL;
    if (!callbacks->read) {
        CB_FAIL(MIDP_NULL_POINTER_EXCEPTION, "read is NULL");
        return NULL;
    }
    midp_input_stream *stream = cb_object_new(&cb_input_stream_class, sizeof *stream);
    if (stream) {
        stream->kind = CB_ABSTRACT;
        midp_input_stream_set_callbacks(stream, callbacks, self);
    }
    return stream;
}

/* The names are in parentheses to keep the header's upcasting macros off the definitions. */

midp_status(midp_input_stream_set_callbacks)(midp_input_stream *stream,
                                             const midp_input_stream_callbacks *callbacks,
                                             void *self)
{
    if (!CB_CHECK(stream, cb_input_stream_class) || !cb_need_java_rules(__func__) ||
        !CB_NOT_NULL(callbacks))
        return midp_last_error();
    stream->overrides = *callbacks;
    stream->self = self;
    stream->is_subclass = true;
    return MIDP_OK;
}

midp_input_stream *(midp_input_stream_super)(midp_input_stream *stream)
{
    if (!CB_CHECK(stream, cb_input_stream_class))
        return NULL;
    if (!stream->is_subclass || stream->actual)
        return stream;
    if (!stream->super && (stream->super = cb_object_new(&cb_input_stream_class, sizeof *stream)))
        stream->super->actual = stream;
    return stream->super;
}
