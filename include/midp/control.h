/* A Player's controls. They are lent by their Player, and last as long as it does. */
#ifndef MIDP_CONTROL_H
#define MIDP_CONTROL_H

#include <midp/error.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_control);
MIDP_SUBCLASS(midp_volume_control, midp_control);
MIDP_SUBCLASS(midp_tone_control, midp_control);

/* Java's casts and `instanceof`: NULL, with no error, for NULL or another kind of control. */
MIDP_API midp_volume_control *midp_as_volume_control(midp_control *control);
MIDP_API midp_tone_control *midp_as_tone_control(midp_control *control);

/* Sets the level, on a linear scale, and returns it after clamping to 0..100. It starts at 100. */
MIDP_API int midp_volume_control_set_level(midp_volume_control *control, int level);
MIDP_API int midp_volume_control_get_level(const midp_volume_control *control);

/* Muting keeps the level, and the media time goes on. */
MIDP_API void midp_volume_control_set_mute(midp_volume_control *control, bool mute);
MIDP_API bool midp_volume_control_is_muted(const midp_volume_control *control);

/* The words of a tone sequence. */
enum {
    MIDP_TONE_CONTROL_SILENCE = -1,
    MIDP_TONE_CONTROL_VERSION = -2,
    MIDP_TONE_CONTROL_TEMPO = -3,
    MIDP_TONE_CONTROL_RESOLUTION = -4,
    MIDP_TONE_CONTROL_BLOCK_START = -5,
    MIDP_TONE_CONTROL_BLOCK_END = -6,
    MIDP_TONE_CONTROL_PLAY_BLOCK = -7,
    MIDP_TONE_CONTROL_SET_VOLUME = -8,
    MIDP_TONE_CONTROL_REPEAT = -9,
    MIDP_TONE_CONTROL_C4 = 60
};

/*
 * Gives the Player its tune, which is copied. A NULL or invalid one is an
 * IllegalArgumentException; a prefetched, started or closed Player an IllegalStateException.
 */
MIDP_API midp_status midp_tone_control_set_sequence(midp_tone_control *control,
                                                    const int8_t *sequence, int count);

MIDP_END_DECLS

/* midp_as_control(x) upcasts, for comparisons. Any other pointer does not compile. */
#ifdef __cplusplus
inline midp_control *midp_as_control(midp_control *control)
{
    return control;
}
template <typename = void> inline const midp_control *midp_as_control(const midp_control *control)
{
    return control;
}
#else
MIDP_DEFINE_UPCAST(midp_control)
#define midp_as_control(control)                                                                   \
    _Generic((control), MIDP_ACCEPT(midp_control, midp_control),                                   \
             MIDP_ACCEPT(midp_volume_control, midp_control),                                       \
             MIDP_ACCEPT(midp_tone_control, midp_control),                                         \
             MIDP_ACCEPT(void, midp_control))(control)
#endif

#endif
