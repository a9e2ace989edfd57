/* What a subclass of OutputStream is made of. */
#ifndef CB_CLDC_OUTPUT_STREAM_H
#define CB_CLDC_OUTPUT_STREAM_H

#include <midp/output_stream.h>

#include "core/object.h"

typedef struct {
    /* `bytes` may be the scratch space, so they are good only until the midlet's code runs. */
    midp_status (*write)(const char *function, void *self, const void *bytes, int size);
    /* Java's write(int), for a stream that passes it on. With NULL, `write` gets that one byte. */
    midp_status (*write_byte)(const char *function, void *self, int value);
    /* Either may be NULL, where there is nothing to do. */
    midp_status (*flush)(void *self);
    midp_status (*close)(void *self);
} cb_output_methods;

struct midp_output_stream {
    cb_object object;
    const cb_output_methods *methods;

    /* Of a subclass. Its `super` has no overrides, and passes each call to its `actual`. */
    midp_output_stream_callbacks overrides;
    void *self;
    midp_output_stream *super, *actual;
};

extern const cb_class cb_output_stream_class;

/*
 * Java's write(byte[], int, int) and write(int), which a subclass can tell apart. Anything but an
 * OutputStream is an error from `function`.
 */
midp_status cb_output_stream_write(const char *function, void *stream, const void *bytes, int size);
midp_status cb_output_stream_write_byte(const char *function, void *stream, int value);

/* A copy in an array, as an override expects. It throws if there is no room. */
const int8_t *cb_bytes_for_override(const void *bytes, int size);

#endif
