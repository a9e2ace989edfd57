/* WAV files of plain 8-bit or 16-bit samples, which need no library. */
#include "api/media/frame_reader.h"
#include "api/media/riff.h"

/* Where things are in the "fmt " chunk. */
enum { ENCODING_AT = 0, CHANNELS_AT = 2, RATE_AT = 4, BITS_AT = 14, FORMAT_SIZE = 16 };
enum { ENCODING_PCM = 1 };

static int read_pcm(void *state, int16_t *samples, int count)
{
    cb_frame_reader *reader = state;
    const cb_clip *clip = reader->clip;
    const int frame_bytes = clip->sample_bytes * clip->channels;
    const int64_t left = (int64_t)clip->size / frame_bytes - reader->frame;
    if (left <= 0)
        return 0;
    if (count > left)
        count = (int)left;
    const uint8_t *from = clip->bytes + reader->frame * frame_bytes;
    for (int i = 0; i < count * clip->channels; i++) {
        if (clip->sample_bytes == 1)
            samples[i] = (int16_t)((from[i] - 128) * 256);
        else
            samples[i] = (int16_t)(from[2 * i] | from[2 * i + 1] << 8);
    }
    reader->frame += count;
    return count;
}

static const cb_decoder pcm_decoder = {
    .open = cb_frame_reader_open, .seek = cb_frame_reader_seek, .read = read_pcm, .close = free};

static bool is_pcm_wav(const uint8_t *bytes, size_t size)
{
    if (!cb_riff_is(bytes, size, "WAVE"))
        return false;
    const cb_chunk format = cb_riff_find(bytes, size, "fmt ");
    if (format.size < FORMAT_SIZE)
        return false;
    const uint32_t bits = cb_little_endian(format.bytes + BITS_AT, 2);
    return cb_little_endian(format.bytes + ENCODING_AT, 2) == ENCODING_PCM &&
           (bits == 8 || bits == 16);
}

static bool load_pcm_wav(cb_clip *clip, cb_problem *problem)
{
    const cb_chunk format = cb_riff_find(clip->bytes, clip->size, "fmt ");
    const cb_chunk data = cb_riff_find(clip->bytes, clip->size, "data");
    if (!data.bytes)
        return cb_refuse(problem, "it has no data chunk");
    if (!cb_clip_set_layout(clip, cb_little_endian(format.bytes + RATE_AT, 4),
                            cb_little_endian(format.bytes + CHANNELS_AT, 2), problem))
        return false;
    clip->content_type = "audio/x-wav";
    clip->decoder = &pcm_decoder;
    clip->bytes = data.bytes;
    clip->size = data.size;
    clip->sample_bytes = format.bytes[BITS_AT] / 8;
    cb_clip_set_frames(clip, (int64_t)data.size / (clip->sample_bytes * clip->channels));
    return true;
}

const cb_sound_format cb_pcm_wav_format = {"WAV", is_pcm_wav, load_pcm_wav};
