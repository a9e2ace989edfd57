/* Every kind of sound file: loaded, then heard at its start, its middle and across its end. */
#include "api/media/stream.h"
#include "core/reset.h"
#include "fuzz.h"

enum { FRAMES = 256 };

static void listen_from(const cb_clip *clip, int64_t time)
{
    int32_t frames[2 * FRAMES];
    cb_stream *stream = cb_stream_open(clip, time);
    if (stream)
        cb_stream_read(stream, frames, FRAMES);
    cb_stream_close(stream);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const cb_clip *clip = cb_clip_load("fuzz", "the sound", bytes, size);
    if (clip) {
        REQUIRE(clip->duration >= CB_MICROS_PER_MS && clip->duration <= CB_LONGEST_CLIP);
        listen_from(clip, 0);
        listen_from(clip, clip->duration / 2);
        listen_from(clip, clip->duration - 1);
    } else {
        REQUIRE(midp_last_error() != MIDP_OK);
    }
    cb_reset_runtime();
    return 0;
}
