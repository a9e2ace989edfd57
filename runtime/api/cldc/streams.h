/* Input streams, for the parts of the runtime that consume them. */
#ifndef CB_CLDC_STREAMS_H
#define CB_CLDC_STREAMS_H

#include <midp/streams.h>

#include "core/object.h"

/*
 * Uses up the rest of `stream`, and lends those bytes until the midlet's code runs again. NULL,
 * with an error from `function`, if the stream is NULL, released or closed.
 */
const uint8_t *cb_input_stream_read_rest(const char *function, midp_input_stream *stream,
                                         size_t *size);

/* A place in bytes that are in memory. */
typedef struct {
    const uint8_t *bytes; /* NULL once closed */
    int position, mark, end;
    bool is_resource;
    void *keeper; /* the object that the bytes belong to, held; or NULL */
} cb_stream_cursor;

struct midp_input_stream {
    cb_object object;
    enum { CB_IN_MEMORY, CB_FILTER, CB_ABSTRACT } kind;
    cb_stream_cursor cursor;   /* of one in memory */
    midp_input_stream *source; /* of a filter; held */

    /* Of a subclass. Its `super` has no overrides, and passes each call to its `actual`. */
    midp_input_stream_callbacks overrides;
    void *self;
    bool is_subclass;
    midp_input_stream *super, *actual;
};

extern const cb_class cb_input_stream_class;

/* The open cursor that the stream reads, if no code of the midlet's is in the way; or NULL. */
static inline cb_stream_cursor *cb_input_stream_plain_cursor(midp_input_stream *stream)
{
    while (stream->kind == CB_FILTER && !stream->is_subclass && stream->source)
        stream = stream->source;
    return stream->cursor.bytes && !stream->is_subclass ? &stream->cursor : NULL;
}

/* midp_input_stream_read and _read_range, on behalf of `function`. */
int cb_input_stream_read(const char *function, midp_input_stream *stream);
int cb_input_stream_read_range(const char *function, midp_input_stream *stream, int8_t *bytes,
                               int count, int offset, int length);

#endif
