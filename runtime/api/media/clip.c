#include "api/media/clip.h"

#include <string.h>

enum { LOWEST_RATE = 1000, HIGHEST_RATE = 96000 };

static const cb_class clip_class = {.name = "sound"};

/* MP3 comes last, since it has the least to be known by. */
static const cb_sound_format *const formats[] = {
    &cb_midi_format, &cb_pcm_wav_format,       &cb_coded_wav_format, &cb_amr_format,
    &cb_ota_format,  &cb_tone_sequence_format, &cb_mp3_format,
};

cb_clip *cb_clip_new(void)
{
    return cb_object_new_held(&clip_class, sizeof(cb_clip));
}

bool cb_clip_set_layout(cb_clip *clip, int64_t rate, int64_t channels, cb_problem *problem)
{
    if (rate < LOWEST_RATE || rate > HIGHEST_RATE)
        return cb_refuse(problem, "its rate is %lld Hz, not %d to %d", (long long)rate, LOWEST_RATE,
                         HIGHEST_RATE);
    if (channels != 1 && channels != 2)
        return cb_refuse(problem, "it has %lld channels, not 1 or 2", (long long)channels);
    clip->rate = (int)rate;
    clip->channels = (int)channels;
    return true;
}

void cb_clip_set_frames(cb_clip *clip, int64_t frames)
{
    const int64_t fewest = (clip->rate + 999) / 1000;
    clip->frames = frames > fewest ? frames : fewest;
    clip->duration = clip->frames * CB_MICROS_PER_SECOND / clip->rate;
}

static const cb_sound_format *recognise(const uint8_t *bytes, size_t size)
{
    for (int i = 0; i < CB_COUNT(formats); i++)
        if (formats[i]->recognises(bytes, size))
            return formats[i];
    return NULL;
}

cb_clip *cb_clip_load(const char *function, const char *name, const void *bytes, size_t size)
{
    const cb_sound_format *format = recognise(bytes, size);
    if (!format) {
        cb_fail(function, MIDP_MEDIA_EXCEPTION,
                "%s (%zu bytes) is not MIDI, WAV, MP3, AMR, an OTA ring tone or a tone sequence",
                name, size);
        return NULL;
    }
    cb_clip *clip = cb_clip_new();
    uint8_t *copy = clip ? cb_alloc_bytes(clip, size) : NULL;
    if (copy) {
        clip->bytes = memcpy(copy, bytes, size);
        clip->size = size;
        cb_problem problem;
        if (format->load(clip, &problem))
            return clip;
        cb_fail(function, MIDP_MEDIA_EXCEPTION, "cannot play %s as %s: %s", name, format->name,
                problem.text);
    }
    cb_drop(clip);
    return NULL;
}
