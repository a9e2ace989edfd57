#include "api/media/stream.h"

#include <stdlib.h>
#include <string.h>

#include "api/media/mixer.h"
#include "api/media/sine.h"

/*
 * A frame of the mix falls somewhere between two frames of the clip. Its value is a weighted sum
 * of the TAPS frames around it, with one row of weights for each of PHASES places in between.
 */
enum { TAPS = 16, TAPS_BEFORE = TAPS / 2 - 1, PHASES = 512, WEIGHT_BITS = 14 };
enum { BLOCK_FRAMES = 256, WINDOW_FRAMES = TAPS + BLOCK_FRAMES };

struct cb_stream {
    const cb_clip *clip;
    void *decoder;
    int64_t decoded; /* how far into the clip the decoder is */
    int16_t window[2][WINDOW_FRAMES];
    int first_tap;
    int fraction; /* the place between two frames of the clip, out of CB_MIX_RATE */
};

static int16_t weights[PHASES][TAPS];

/* sin(pi x) / x under a Hann window, in no particular scale. `distance` is x * PHASES, not 0. */
static int64_t windowed_sinc(int distance)
{
    const uint32_t angle = (uint32_t)abs(distance) * (CB_HALF_TURN / PHASES);
    const uint32_t from_edge = (uint32_t)(TAPS / 2 * PHASES - abs(distance));
    const int64_t root_of_window = cb_sine(from_edge * (CB_HALF_TURN / (TAPS * PHASES)));
    const int64_t window = root_of_window * root_of_window / CB_SINE_ONE;
    return cb_sine(angle) * window / CB_SINE_ONE * PHASES / abs(distance);
}

/* Each row adds up to exactly one, so that a steady level stays steady. */
static void compute_weights(void)
{
    weights[0][TAPS_BEFORE] = 1 << WEIGHT_BITS;
    for (int phase = 1; phase < PHASES; phase++) {
        int64_t row[TAPS], total = 0;
        for (int tap = 0; tap < TAPS; tap++)
            total += row[tap] = windowed_sinc((tap - TAPS_BEFORE) * PHASES - phase);
        int64_t so_far = 0, given = 0;
        for (int tap = 0; tap < TAPS; tap++) {
            so_far += row[tap];
            weights[phase][tap] = (int16_t)(so_far * (1 << WEIGHT_BITS) / total - given);
            given += weights[phase][tap];
        }
    }
}

static void decode_block(cb_stream *stream, int16_t *samples)
{
    const cb_clip *clip = stream->clip;
    for (int done = 0; done < BLOCK_FRAMES;) {
        int count = BLOCK_FRAMES - done;
        if (!clip->decoder->rings_out) {
            if (stream->decoded == clip->frames) {
                clip->decoder->seek(stream->decoder, 0);
                stream->decoded = 0;
            }
            if (count > clip->frames - stream->decoded)
                count = (int)(clip->frames - stream->decoded);
        }
        clip->decoder->read(stream->decoder, samples + done * clip->channels, count);
        cb_clip_add_overlay(clip, stream->decoded, samples + done * clip->channels, count);
        stream->decoded += count;
        done += count;
    }
}

static void slide_window(cb_stream *stream)
{
    int16_t samples[BLOCK_FRAMES * 2] = {0};
    decode_block(stream, samples);
    const int channels = stream->clip->channels;
    for (int channel = 0; channel < channels; channel++) {
        int16_t *window = stream->window[channel];
        memcpy(window, window + BLOCK_FRAMES, sizeof *window * TAPS);
        for (int i = 0; i < BLOCK_FRAMES; i++)
            window[TAPS + i] = samples[i * channels + channel];
    }
    stream->first_tap -= BLOCK_FRAMES;
}

static int32_t weighted_sum(const int16_t *samples, const int16_t *row, int shift)
{
    int32_t sum = 1 << (shift - 1);
    for (int tap = 0; tap < TAPS; tap++)
        sum += samples[tap] * row[tap];
    return sum >> shift;
}

void cb_stream_read(cb_stream *stream, int32_t *frames, int count)
{
    const int shift = WEIGHT_BITS - stream->clip->decoder->headroom_bits;
    for (int i = 0; i < count; i++, frames += 2) {
        if (stream->first_tap > BLOCK_FRAMES)
            slide_window(stream);
        const int16_t *row = weights[stream->fraction * PHASES / CB_MIX_RATE];
        frames[0] = frames[1] = weighted_sum(stream->window[0] + stream->first_tap, row, shift);
        if (stream->clip->channels == 2)
            frames[1] = weighted_sum(stream->window[1] + stream->first_tap, row, shift);
        stream->fraction += stream->clip->rate;
        for (; stream->fraction >= CB_MIX_RATE; stream->fraction -= CB_MIX_RATE)
            stream->first_tap++;
    }
}

cb_stream *cb_stream_open(const cb_clip *clip, int64_t time)
{
    if (weights[0][TAPS_BEFORE] == 0)
        compute_weights();
    cb_stream *stream = calloc(1, sizeof *stream);
    void *decoder = stream ? clip->decoder->open(clip) : NULL;
    if (!decoder) {
        free(stream);
        return NULL;
    }
    stream->clip = clip;
    stream->decoder = decoder;
    stream->first_tap = WINDOW_FRAMES - TAPS_BEFORE;
    stream->decoded = time * clip->rate / CB_MICROS_PER_SECOND;
    if (stream->decoded > 0)
        clip->decoder->seek(decoder, stream->decoded);
    return stream;
}

void cb_stream_close(cb_stream *stream)
{
    if (stream)
        stream->clip->decoder->close(stream->decoder);
    free(stream);
}
