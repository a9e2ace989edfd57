/*
 * A clip is a sound at rest: the bytes of a file, or a list of notes, and how long they last.
 * Nothing is decoded until somebody listens.
 */
#ifndef CB_MEDIA_CLIP_H
#define CB_MEDIA_CLIP_H

#include "core/object.h"

#define CB_MICROS_PER_MS INT64_C(1000)
#define CB_MICROS_PER_SECOND INT64_C(1000000)

/* Longer than any tone that playTone can ask for, and short enough to multiply by a rate. */
enum { CB_LONGEST_CLIP_HOURS = 1000 };
#define CB_LONGEST_CLIP_SECONDS (CB_LONGEST_CLIP_HOURS * INT64_C(3600))
#define CB_LONGEST_CLIP (CB_LONGEST_CLIP_SECONDS * CB_MICROS_PER_SECOND)

struct cb_clip;

/* Turns a clip into samples. Its state is from malloc, so listening costs the midlet no heap. */
typedef struct {
    /* A state that is at the first frame, or NULL. */
    void *(*open)(const struct cb_clip *clip);
    void (*seek)(void *state, int64_t frame);
    /* Gives up to `count` frames, interleaved, and returns how many. The rest count as silent. */
    int (*read)(void *state, int16_t *samples, int count);
    void (*close)(void *state);
    /* The samples are this many bits quieter than they should be heard. */
    int headroom_bits;
    /* Instruments ring on after the end. Each pass gets a new state, which seeks at most once. */
    bool rings_out;
} cb_decoder;

typedef struct cb_clip {
    cb_object object;
    const char *content_type;
    const cb_decoder *decoder;
    int rate, channels;
    int64_t frames;
    int64_t duration; /* in microseconds */

    const uint8_t *bytes; /* what the decoder reads: all or part of the file */
    size_t size;
    int sample_bytes;       /* of plain PCM */
    struct cb_score *score; /* of tones */
    int16_t *overlay;       /* optional: mono samples that are added to the decoder's */
    int64_t overlay_frames;
} cb_clip;

/* A kind of file. */
typedef struct {
    const char *name;
    bool (*recognises)(const uint8_t *bytes, size_t size);
    /* Given `bytes` and `size`, fills in the rest of the clip. */
    bool (*load)(cb_clip *clip, cb_problem *problem);
} cb_sound_format;

extern const cb_sound_format cb_pcm_wav_format, cb_coded_wav_format, cb_mp3_format, cb_midi_format,
    cb_amr_format, cb_ota_format, cb_tone_sequence_format, cb_imelody_format, cb_smaf_format;

#define CB_SMAF_CONTENT_TYPE "application/vnd.smaf"

/* Asks the libsndfile that is installed, which need not be the one that we were built with. */
bool cb_can_play_mp3(void);

/* An empty clip, held by the caller. */
cb_clip *cb_clip_new(void);

/*
 * A clip, held by the caller, from a copy of a file in any known format. Otherwise NULL, with a
 * MediaException from `function` that calls the sound `name`. But under Java's rules, a file that
 * some phone might have played becomes a second of silence, with a warning.
 */
cb_clip *cb_clip_load(const char *function, const char *name, const void *bytes, size_t size);

/* For calls that declare no MediaException: under Java's rules, any file will do for silence. */
cb_clip *cb_clip_load_or_silence(const char *function, const char *name, const void *bytes,
                                 size_t size);

/* Fills in a clip that has no sound, unless it is given an overlay. */
void cb_clip_make_silent(cb_clip *clip, int rate, int64_t milliseconds);

/* Adds the overlay, if there is one, to `count` frames that the decoder gave from `frame` on. */
void cb_clip_add_overlay(const cb_clip *clip, int64_t frame, int16_t *samples, int count);

/* Sets the rate and the number of channels that a file claims, if they can be played. */
bool cb_clip_set_layout(cb_clip *clip, int64_t rate, int64_t channels, cb_problem *problem);

/* Sets the length, once `rate` is set. A clip is padded to 1 ms, so that looping it takes time. */
void cb_clip_set_frames(cb_clip *clip, int64_t frames);

#endif
