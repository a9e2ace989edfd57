/*
 *     voice: clip -> stream -> gain --+
 *     voice: clip -> stream -> gain --+--> limiter --> sink
 *     tails of removed voices --------+
 *
 * The mixer is lazy. It has no tick of its own, and runs up to the present only when something is
 * about to change or the host asks.
 */
#include "api/media/mixer.h"

#include <limits.h>
#include <string.h>

#include "api/media/limiter.h"
#include "api/media/stream.h"
#include "api/media/voice.h"
#include "core/lifecycle.h"
#include "core/reset.h"

enum { BLOCK_FRAMES = 512, DUE_EVERY_MS = 10 };
enum { RING_OUT_FRAMES = 8192, GAIN_PER_FRAME = CB_FULL_GAIN / CB_RAMP_FRAMES };

static struct {
    cb_sound_sink sink;
    bool is_in_use, is_paused;
    int64_t frame; /* the first that is not yet delivered, counted from the start of the run */
    cb_voice *voices;
    cb_limiter limiter;
    int64_t tails_end;
} mixer;

/*
 * A voice's fade is rendered the moment it is removed, so that nothing outlives its owner. It
 * waits here, at its frame modulo the size.
 */
static int32_t tails[RING_OUT_FRAMES][2];

static int64_t frame_at(int64_t micros)
{
    return micros / CB_MICROS_PER_SECOND * CB_MIX_RATE +
           micros % CB_MICROS_PER_SECOND * CB_MIX_RATE / CB_MICROS_PER_SECOND;
}

static int64_t present_micros(void)
{
    return cb_clock_now() * CB_MICROS_PER_MS;
}

static bool is_heard(void)
{
    return mixer.sink && !mixer.is_paused;
}

static bool is_silent(void)
{
    return !(mixer.voices && is_heard()) && mixer.frame >= mixer.tails_end &&
           cb_limiter_is_at_rest(&mixer.limiter);
}

static int step_towards(int gain, int target)
{
    if (gain < target)
        return target - gain > GAIN_PER_FRAME ? gain + GAIN_PER_FRAME : target;
    return gain - target > GAIN_PER_FRAME ? gain - GAIN_PER_FRAME : target;
}

/* Adds the voice's next frames, the first of which is `frame`, to `sum`. */
static void add_voice(cb_voice *voice, int64_t frame, int32_t *sum, int count)
{
    int32_t frames[BLOCK_FRAMES * 2];
    cb_stream_read(voice->stream, frames, count);
    const bool fades_at_end = voice->end != CB_NEVER && !voice->clip->decoder->rings_out;
    int64_t left = fades_at_end ? frame_at(voice->end) - frame : INT64_MAX;
    for (int i = 0; i < count && left > 0; i++, left--) {
        voice->present_gain = step_towards(voice->present_gain, voice->gain);
        int64_t gain = voice->present_gain;
        if (left < CB_RAMP_FRAMES)
            gain = gain * left / CB_RAMP_FRAMES;
        sum[2 * i] += (int32_t)(frames[2 * i] * gain / CB_FULL_GAIN);
        sum[2 * i + 1] += (int32_t)(frames[2 * i + 1] * gain / CB_FULL_GAIN);
    }
}

static void deliver(const int16_t *frames, int count)
{
    mixer.sink(frames, count);
    mixer.frame += count;
}

static void mix_block(int count)
{
    int32_t sum[BLOCK_FRAMES * 2] = {0};
    for (int i = 0; i < count && mixer.frame + i < mixer.tails_end; i++) {
        int32_t *tail = tails[(mixer.frame + i) % RING_OUT_FRAMES];
        memcpy(sum + 2 * i, tail, sizeof *tails);
        tail[0] = tail[1] = 0;
    }
    for (cb_voice *voice = mixer.voices; voice; voice = voice->next)
        if (voice->stream)
            add_voice(voice, mixer.frame, sum, count);
    int16_t frames[BLOCK_FRAMES * 2];
    cb_limiter_run(&mixer.limiter, sum, frames, count);
    deliver(frames, count);
}

void cb_mixer_catch_up(void)
{
    if (!mixer.sink)
        return;
    const int64_t present = frame_at(present_micros());
    while (mixer.frame < present) {
        const int64_t behind = present - mixer.frame;
        if (is_silent())
            deliver(NULL, behind < INT_MAX ? (int)behind : INT_MAX);
        else
            mix_block(behind < BLOCK_FRAMES ? (int)behind : BLOCK_FRAMES);
    }
}

int64_t cb_mixer_next_due(void)
{
    return !mixer.sink || is_silent() ? CB_NEVER : cb_clock_after(DUE_EVERY_MS);
}

static void fade_in(cb_voice *voice)
{
    const int64_t time = (present_micros() - voice->origin) % voice->clip->duration;
    voice->stream = cb_stream_open(voice->clip, time);
    voice->present_gain = 0;
}

static void fade_out(cb_voice *voice, int length)
{
    if (!voice->stream)
        return;
    /* A voice that nobody has heard yet has nothing to fade. */
    for (int done = 0; done < length && voice->present_gain > 0; done += CB_RAMP_FRAMES) {
        int32_t frames[CB_RAMP_FRAMES * 2] = {0};
        add_voice(voice, mixer.frame + done, frames, CB_RAMP_FRAMES);
        for (int i = 0; i < CB_RAMP_FRAMES; i++) {
            int32_t *tail = tails[(mixer.frame + done + i) % RING_OUT_FRAMES];
            for (int side = 0; side < 2; side++)
                tail[side] += frames[2 * i + side] * (length - done - i) / length;
        }
    }
    if (mixer.tails_end < mixer.frame + length)
        mixer.tails_end = mixer.frame + length;
    cb_stream_close(voice->stream);
    voice->stream = NULL;
}

static void cut_tails_short(void)
{
    for (int64_t i = 0; mixer.frame + i < mixer.tails_end; i++) {
        int32_t *tail = tails[(mixer.frame + i) % RING_OUT_FRAMES];
        const int64_t left = i < CB_RAMP_FRAMES ? CB_RAMP_FRAMES - i : 0;
        for (int side = 0; side < 2; side++)
            tail[side] = (int32_t)(tail[side] * left / CB_RAMP_FRAMES);
    }
}

/* Voices keep their place in time while they are not heard, and come back in from there. */
static void follow_audience(void)
{
    for (cb_voice *voice = mixer.voices; voice; voice = voice->next) {
        if (!is_heard())
            fade_out(voice, CB_RAMP_FRAMES);
        else if (!voice->stream)
            fade_in(voice);
    }
}

static void follow_foreground(void)
{
    cb_mixer_catch_up();
    mixer.is_paused = !cb_lifecycle_in_foreground();
    if (mixer.is_paused)
        cut_tails_short();
    follow_audience();
}

void cb_mixer_reset(void)
{
    for (const cb_voice *voice = mixer.voices; voice; voice = voice->next)
        cb_stream_close(voice->stream);
    if (mixer.frame < mixer.tails_end)
        memset(tails, 0, sizeof tails);
    memset(&mixer, 0, sizeof mixer);
}

void cb_mixer_listen(cb_sound_sink sink)
{
    if (sink == mixer.sink)
        return;
    cb_mixer_catch_up();
    mixer.frame = frame_at(present_micros());
    mixer.sink = sink;
    follow_audience();
    /* What was fading out must not greet a listener who comes much later. */
    if (!sink) {
        memset(tails, 0, sizeof tails);
        mixer.tails_end = 0;
        mixer.limiter = (cb_limiter){0};
    }
}

static void begin_use(void)
{
    mixer.is_in_use = true;
    /* A midlet that is still being constructed is not in the foreground, but may be heard. */
    mixer.is_paused = cb_lifecycle_state() == CB_PAUSED && !cb_lifecycle_in_foreground();
    cb_lifecycle_observe(follow_foreground);
}

void cb_voice_start(cb_voice *voice)
{
    if (!mixer.is_in_use)
        begin_use();
    cb_mixer_catch_up();
    voice->next = mixer.voices;
    mixer.voices = voice;
    if (is_heard())
        fade_in(voice);
}

static void remove_voice(cb_voice *voice, int fade_frames)
{
    cb_mixer_catch_up();
    fade_out(voice, fade_frames);
    cb_voice **link = &mixer.voices;
    while (*link != voice)
        link = &(*link)->next;
    *link = voice->next;
}

void cb_voice_stop(cb_voice *voice)
{
    remove_voice(voice, CB_RAMP_FRAMES);
}

void cb_voice_finish(cb_voice *voice)
{
    remove_voice(voice, voice->clip->decoder->rings_out ? RING_OUT_FRAMES : 0);
}

void cb_voice_set_gain(cb_voice *voice, int gain)
{
    cb_mixer_catch_up();
    voice->gain = gain;
}
