/* com.nokia.mid.sound.Sound: beeps, ring tones and samples on phones from before MIDP 2.0. */
#ifndef MIDP_NOKIA_SOUND_H
#define MIDP_NOKIA_SOUND_H

#include <midp/error.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_sound);

enum {
    MIDP_SOUND_FORMAT_TONE = 1,
    MIDP_SOUND_FORMAT_WAV = 5,

    MIDP_SOUND_SOUND_PLAYING = 0,
    MIDP_SOUND_SOUND_STOPPED = 1,
    MIDP_SOUND_SOUND_UNINITIALIZED = 3,
    /* The same three, without the stutter. */
    MIDP_SOUND_PLAYING = MIDP_SOUND_SOUND_PLAYING,
    MIDP_SOUND_STOPPED = MIDP_SOUND_SOUND_STOPPED,
    MIDP_SOUND_UNINITIALIZED = MIDP_SOUND_SOUND_UNINITIALIZED
};

/* SoundListener.soundStateChanged. It is called as a Player's listener is: later, and in order. */
typedef void (*midp_sound_listener)(void *self, midp_sound *sound, int event);

/*
 * A stopped Sound from a copy of `data`. `type` must be one of the two formats, or it is an
 * IllegalArgumentException; the content decides, and may be anything that a Player plays. Corrupt
 * or unknown data is a MediaException, but under Java's rules it is a second of silence.
 */
MIDP_API midp_sound *midp_sound_new(const int8_t *data, int count, int type);

/*
 * A stopped beep of `frequency` Hz (0, which is silence, to 20000) and `duration` ms (at least 1).
 * Other values are an IllegalArgumentException.
 */
MIDP_API midp_sound *midp_sound_new_from_frequency(int frequency, int64_t duration);

/* Release the Sound and give it new content, as above. A failure leaves it uninitialized. */
MIDP_API midp_status midp_sound_init(midp_sound *sound, const int8_t *data, int count, int type);
MIDP_API midp_status midp_sound_init_from_frequency(midp_sound *sound, int frequency,
                                                    int64_t duration);

/*
 * Plays from the beginning, `loop` times, or for ever if that is 0. A negative count is an
 * IllegalArgumentException. Like stop and resume, it does nothing to an uninitialized Sound.
 */
MIDP_API midp_status midp_sound_play(midp_sound *sound, int loop);

/* Stops, and remembers where. */
MIDP_API void midp_sound_stop(midp_sound *sound);

/* Goes on from where a stopped Sound was. Beeps and ring tones start over. */
MIDP_API void midp_sound_resume(midp_sound *sound);

/* Nokia's release(): stops, and frees the content. The Sound itself stays until midp_release. */
MIDP_API void midp_sound_release(midp_sound *sound);

/* One of the three states; MIDP_SOUND_UNINITIALIZED on failure. */
MIDP_API int midp_sound_get_state(const midp_sound *sound);

/* The gain is clamped to 0..255, and starts at 255. Only 0 is silent. */
MIDP_API void midp_sound_set_gain(midp_sound *sound, int gain);
MIDP_API int midp_sound_get_gain(const midp_sound *sound);

/* Replaces the listener, which hears every change of state. NULL removes it. */
MIDP_API void midp_sound_set_sound_listener(midp_sound *sound, midp_sound_listener listener,
                                            void *self);

/* How many sounds can play at once. An unknown `type` is an IllegalArgumentException. */
MIDP_API int midp_sound_get_concurrent_sound_count(int type);

/* The two formats, in a static array. `count` is optional. */
MIDP_API const int *midp_sound_get_supported_formats(int *count);

MIDP_END_DECLS

#endif
