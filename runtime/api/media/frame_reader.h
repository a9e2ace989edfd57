/* The state of a decoder that can start at any frame, and so needs to remember nothing else. */
#ifndef CB_MEDIA_FRAME_READER_H
#define CB_MEDIA_FRAME_READER_H

#include <stdlib.h>

#include "api/media/clip.h"

typedef struct {
    const cb_clip *clip;
    int64_t frame;
} cb_frame_reader;

/* A cb_decoder's `open` and `seek`. Its `close` is free. */
static inline void *cb_frame_reader_open(const cb_clip *clip)
{
    cb_frame_reader *reader = malloc(sizeof *reader);
    if (reader)
        *reader = (cb_frame_reader){.clip = clip};
    return reader;
}

static inline void cb_frame_reader_seek(void *state, int64_t frame)
{
    cb_frame_reader *reader = state;
    reader->frame = frame;
}

#endif
