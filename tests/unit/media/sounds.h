/* Sound files, made on the spot. Each is lent until the next is made. */
#ifndef TESTS_MEDIA_SOUNDS_H
#define TESTS_MEDIA_SOUNDS_H

#include <midp/media.h>

enum { SINE_AMPLITUDE = 20000 };

typedef struct {
    int8_t *bytes;
    int size;
} sound_file;

/* A sine as plain PCM. In stereo the right side is silent. */
sound_file sine_wav(int rate, int bits, int channels, int frequency, int milliseconds);

/* 16-bit samples of one value: the worst case for clicks. */
sound_file level_wav(int level, int milliseconds);

/* A flute that plays note 69 for `beats` beats of 500 ms each. */
sound_file flute_midi(int beats);

/* A sine of 440 Hz, in one of libsndfile's formats or as AMR. Only if the library is built in. */
sound_file coded_sine(int format, int rate, int milliseconds);
sound_file amr_sine(int milliseconds);

/* Wraps a mono MP3 of 22,050 Hz in a WAV file, as some games have it. */
sound_file mp3_in_wav(sound_file mp3);

/* Wide-band AMR packets of noise, since opencore has no encoder for them. */
sound_file wide_amr_noise(int milliseconds);

/* The bits that are written as 0 and 1 in `text`. Other characters are skipped. */
sound_file from_bits(const char *text);

sound_file from_bytes(const void *bytes, int size);

/* An untitled ring tone's header, which the count of patterns follows. */
#define OTA_START "00000010 01001010 0011101 001 0000 "

/* A Player for the file, or NULL; and one that must exist, started for `loops` passes. */
midp_player *player_of(sound_file file);
midp_player *play(sound_file file, int loops);

#endif
