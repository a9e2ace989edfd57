/* From chars to an OutputStream: what OutputStreamWriter and PrintStream share. */
#ifndef CB_CLDC_WRITER_H
#define CB_CLDC_WRITER_H

#include <midp/writer.h>

#include "api/cldc/chars.h"
#include "api/cldc/encoding.h"

typedef struct {
    midp_output_stream *stream; /* held, until the owner is freed */
    cb_text_encoder encoder;
    bool is_closed;
} cb_text_output;

/* Encodes `chars`, and gives them to the stream in one write. */
midp_status cb_text_output_write(const char *function, cb_text_output *output, cb_chars chars);

/* Writes what is still waiting, and closes the stream. Only the first call does anything. */
midp_status cb_text_output_close(const char *function, cb_text_output *output);

#endif
