/* A clip being heard: decoded a block at a time, repeated without a gap, and at the mix's rate. */
#ifndef CB_MEDIA_STREAM_H
#define CB_MEDIA_STREAM_H

#include "api/media/clip.h"

typedef struct cb_stream cb_stream;

/* A stream that starts `time` microseconds into the clip, or NULL. The clip must outlive it. */
cb_stream *cb_stream_open(const cb_clip *clip, int64_t time);

/* Gives the next `count` stereo frames. Resampling may overshoot 16 bits, hence the type. */
void cb_stream_read(cb_stream *stream, int32_t *frames, int count);

/* NULL is ignored. */
void cb_stream_close(cb_stream *stream);

#endif
