/*
 * com.siemens.mp: light, vibration and melodies. It works on every device profile. Siemens's
 * color_game and media packages are MIDP's game and media under other names, with the same C.
 */
#ifndef MIDP_SIEMENS_H
#define MIDP_SIEMENS_H

#include <midp/siemens_graphics.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_siemens_melody);
MIDP_CLASS(midp_siemens_melody_composer);

/* The backlight. */
MIDP_API void midp_siemens_light_set_light_on(void);
MIDP_API void midp_siemens_light_set_light_off(void);

/* Vibrate for a time, or until stopped. A negative time is an IllegalArgumentException. */
MIDP_API midp_status midp_siemens_vibrator_trigger_vibrator(int duration_ms);
MIDP_API void midp_siemens_vibrator_start_vibrator(void);
MIDP_API void midp_siemens_vibrator_stop_vibrator(void);

/*
 * Beeps in place of any melody, and returns at once. A frequency outside 0..20000 Hz, or a negative
 * time, is an IllegalArgumentException.
 */
MIDP_API midp_status midp_siemens_sound_play_tone(int frequency, int duration_ms);

/*
 * A note is 0 to 57, in semitones from C0, where A1 (21) is 440 Hz; or one of these. The repeats
 * take a count in place of a length, and go back to the start, or to the latest MARK.
 */
enum {
    MIDP_SIEMENS_TONE_PAUSE = 58,
    MIDP_SIEMENS_NO_TONE,
    MIDP_SIEMENS_TONE_STOP,
    MIDP_SIEMENS_TONE_REPEAT, /* that many times more, and then ends */
    MIDP_SIEMENS_TONE_REPEV,  /* for ever */
    MIDP_SIEMENS_TONE_REPON,  /* that many times more, and then goes on */
    MIDP_SIEMENS_TONE_MARK,
    MIDP_SIEMENS_TONE_REPEAT_MARK,
    MIDP_SIEMENS_TONE_REPEV_MARK,
    MIDP_SIEMENS_TONE_REPON_MARK
};

/* An empty composer of the midlet's own, at 60 beats a minute. */
MIDP_API midp_siemens_melody_composer *midp_siemens_melody_composer_new(void);

/* The same, with pairs of a note and a length. It fails as the next two do. */
MIDP_API midp_siemens_melody_composer *
midp_siemens_melody_composer_new_with_notes(const int *notes, int count, int bpm);

/* Quarter notes a minute. Outside 1..1000 is an IllegalArgumentException. */
MIDP_API midp_status midp_siemens_melody_composer_set_bpm(midp_siemens_melody_composer *composer,
                                                          int bpm);

/*
 * Adds a note. Lengths 0 to 6 halve from a whole note to a 64th, and 7 to 13 are those dotted.
 * Another note or length, or one note too many, is an IllegalArgumentException.
 */
MIDP_API midp_status midp_siemens_melody_composer_append_note(
    midp_siemens_melody_composer *composer, int note, int length);

/* How many notes there are; how many there may be, which is 1,024; and a way to drop them all. */
MIDP_API int midp_siemens_melody_composer_length(const midp_siemens_melody_composer *composer);
MIDP_API int midp_siemens_melody_composer_max_length(void);
MIDP_API void midp_siemens_melody_composer_reset_melody(midp_siemens_melody_composer *composer);

/* A melody of the midlet's own, from the notes as they are now. */
MIDP_API midp_siemens_melody *
midp_siemens_melody_composer_get_melody(const midp_siemens_melody_composer *composer);

/* Plays from the beginning. One melody plays at a time, so stop takes none. */
MIDP_API void midp_siemens_melody_play(midp_siemens_melody *melody);
MIDP_API void midp_siemens_melody_stop(void);

MIDP_END_DECLS

#endif
