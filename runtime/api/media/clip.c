#include "api/media/clip.h"

#include <string.h>

#include "api/media/frame_reader.h"
#include "api/media/rendered.h"
#include "api/media/riff.h"
#include "base/geometry.h"
#include "config.h"
#include "core/rules.h"

enum { LOWEST_RATE = 1000, HIGHEST_RATE = 96000 };

static const cb_class clip_class = {.name = "sound"};

/* MP3 comes last, since it has the least to be known by. */
static const cb_sound_format *const formats[] = {
#if IS_EXPORT
    &cb_rendered_format,
#endif
    &cb_midi_format,     &cb_pcm_wav_format, &cb_coded_wav_format,
    &cb_amr_format,      &cb_ota_format,     &cb_tone_sequence_format,
    &cb_imelody_format,  &cb_smaf_format,    &cb_mp3_format,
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

void cb_clip_add_overlay(const cb_clip *clip, int64_t frame, int16_t *samples, int count)
{
    const int64_t frames = cb_min(count, clip->overlay_frames - frame);
    for (int64_t i = 0; i < frames * clip->channels; i++) {
        const int added = clip->overlay[frame + i / clip->channels] >> clip->decoder->headroom_bits;
        samples[i] = (int16_t)cb_clamp(samples[i] + added, INT16_MIN, INT16_MAX);
    }
}

static const cb_sound_format *recognise(const uint8_t *bytes, size_t size)
{
    for (int i = 0; i < CB_COUNT(formats); i++)
        if (formats[i]->recognises(bytes, size))
            return formats[i];
    return NULL;
}

static int read_silence(void *state, int16_t *samples, int count)
{
    (void)state;
    memset(samples, 0, sizeof *samples * (size_t)count);
    return count;
}

void cb_clip_make_silent(cb_clip *clip, int rate, int64_t milliseconds)
{
    static const cb_decoder silent_decoder = {.open = cb_frame_reader_open,
                                              .seek = cb_frame_reader_seek,
                                              .read = read_silence,
                                              .close = free};
    clip->content_type = "audio/x-wav";
    clip->decoder = &silent_decoder;
    clip->rate = rate;
    clip->channels = 1;
    cb_clip_set_frames(clip, milliseconds * rate / 1000);
}

/* XMF, MFi, CMX, QCELP, Ogg, AAC, MPEG-4, AIFF, AU, WMA, RMF and eMelody. */
static bool is_foreign_sound(const uint8_t *bytes, size_t size)
{
    static const char *const signatures[] = {"XMF_", "melo", "cmid", "RIFF",    "OggS", "ADIF",
                                             "ftyp", "FORM", ".snd", "0&\xb2u", "IREZ", "BEGI"};
    for (int i = 0; size >= 8 && i < CB_COUNT(signatures); i++)
        if (memcmp(bytes, signatures[i], 4) == 0 || memcmp(bytes + 4, signatures[i], 4) == 0)
            return true;
    return false;
}

/* Games make a Player for every effect, so one warning must do. */
static cb_clip *silence_instead(const char *cause)
{
    static bool has_warned;
    if (!has_warned)
        cb_log("warning: %s; such sounds are silent", cause);
    has_warned = true;
    cb_clip *clip = cb_clip_new();
    if (clip)
        cb_clip_make_silent(clip, LOWEST_RATE, 1000);
    return clip;
}

static cb_clip *load(const char *function, const char *name, const void *bytes, size_t size,
                     bool forgives_all)
{
    const cb_sound_format *format = recognise(bytes, size);
    cb_problem problem, cause;
    if (format) {
        cb_clip *clip = cb_clip_new();
        uint8_t *copy = clip ? cb_alloc_bytes(clip, size) : NULL;
        if (copy) {
            clip->bytes = memcpy(copy, bytes, size);
            clip->size = size;
            cb_riff_mend(copy, size);
            if (format->load(clip, &cause))
                return clip;
        }
        cb_drop(clip);
        if (!copy)
            return NULL;
        cb_refuse(&problem, "cannot play %s as %s: %s", name, format->name, cause.text);
    } else {
        cb_refuse(&problem,
                  "%s (%zu bytes) is not MIDI, WAV, MP3, AMR, SMAF, a ring tone or a tone sequence",
                  name, size);
    }
    if (cb_has_java_rules && (forgives_all || format || is_foreign_sound(bytes, size)))
        return silence_instead(problem.text);
    cb_fail(function, MIDP_MEDIA_EXCEPTION, "%s", problem.text);
    return NULL;
}

cb_clip *cb_clip_load(const char *function, const char *name, const void *bytes, size_t size)
{
    return load(function, name, bytes, size, false);
}

cb_clip *cb_clip_load_or_silence(const char *function, const char *name, const void *bytes,
                                 size_t size)
{
    return load(function, name, bytes, size, true);
}
