/* com.samsung.util: sound, backlight and vibration. It works on every device profile. */
#ifndef MIDP_SAMSUNG_H
#define MIDP_SAMSUNG_H

#include <midp/error.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_samsung_audio_clip);

enum {
    MIDP_SAMSUNG_AUDIO_CLIP_TYPE_MMF = 1,
    MIDP_SAMSUNG_AUDIO_CLIP_TYPE_MP3 = 2,
    MIDP_SAMSUNG_AUDIO_CLIP_TYPE_MIDI = 3
};

/*
 * A clip of the midlet's own, from a resource. The content decides the format, whatever `type` is,
 * and may be anything that a Player plays. A missing resource is an IOException.
 */
MIDP_API midp_samsung_audio_clip *midp_samsung_audio_clip_new(int type, const char *name);

/* The same from a copy of some bytes. Outside the array is an ArrayIndexOutOfBoundsException. */
MIDP_API midp_samsung_audio_clip *midp_samsung_audio_clip_new_from_bytes(int type,
                                                                         const int8_t *data,
                                                                         int count, int offset,
                                                                         int length);

/*
 * Plays from the beginning, `loop` times, or once for 0. `volume` is clamped to 0..5. A `loop`
 * outside 0..255 is an IllegalArgumentException.
 */
MIDP_API midp_status midp_samsung_audio_clip_play(midp_samsung_audio_clip *clip, int loop,
                                                  int volume);

/* Stop for good, or so that resume goes on from there. Resume does nothing otherwise. */
MIDP_API void midp_samsung_audio_clip_stop(midp_samsung_audio_clip *clip);
MIDP_API void midp_samsung_audio_clip_pause(midp_samsung_audio_clip *clip);
MIDP_API void midp_samsung_audio_clip_resume(midp_samsung_audio_clip *clip);

/* The backlight stays on until it is turned off. A negative time is an IllegalArgumentException. */
MIDP_API midp_status midp_samsung_lcd_light_on(int duration_ms);
MIDP_API void midp_samsung_lcd_light_off(void);

/* Vibrates. `strength` is clamped to 1..5. A negative time is an IllegalArgumentException. */
MIDP_API midp_status midp_samsung_vibration_start(int seconds, int strength);
MIDP_API void midp_samsung_vibration_stop(void);

MIDP_END_DECLS

#endif
