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

/* Every stream is in memory. One that wraps another shares its cursor. */
typedef struct {
    const uint8_t *bytes; /* NULL once closed */
    int position, mark, end;
    bool is_resource;
    void *keeper; /* the object that the bytes belong to, held; or NULL */
} cb_stream_cursor;

struct midp_input_stream {
    cb_object object;
    midp_input_stream *source; /* the stream with the cursor: this one, or else held */
    cb_stream_cursor cursor;
};

extern const cb_class cb_input_stream_class;

/* The cursor of an open stream, or NULL with an error from `function`. */
cb_stream_cursor *cb_input_stream_cursor(const char *function, const midp_input_stream *stream);

/* Moves past up to `wanted` bytes, copying them to `out` unless it is NULL. Returns how many. */
int cb_stream_cursor_take(cb_stream_cursor *cursor, void *out, int64_t wanted);

#endif
