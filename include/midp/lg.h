/* mmpp.media: LG's sound, backlight and vibration. It works on every device profile. */
#ifndef MIDP_LG_H
#define MIDP_LG_H

#include <midp/error.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_lg_media_player);

/* A player of the midlet's own, with nothing to play yet. */
MIDP_API midp_lg_media_player *midp_lg_media_player_new(void);

/* Stops, and takes any resource that a Player plays. A missing one is an IOException. */
MIDP_API midp_status midp_lg_media_player_set_media_location(midp_lg_media_player *player,
                                                             const char *name);

/* The same for a copy of some bytes. Outside the array is an ArrayIndexOutOfBoundsException. */
MIDP_API midp_status midp_lg_media_player_set_media_source(midp_lg_media_player *player,
                                                           const int8_t *data, int count);
MIDP_API midp_status midp_lg_media_player_set_media_source_range(midp_lg_media_player *player,
                                                                 const int8_t *data, int count,
                                                                 int offset, int length);

/* Whether the next start plays for ever. At first it plays once. */
MIDP_API void midp_lg_media_player_set_play_back_loop(midp_lg_media_player *player, bool loops);

/* The volume as text, clamped to "0".."5", at first "5". NumberFormatException if not a number. */
MIDP_API midp_status midp_lg_media_player_set_volume_level(midp_lg_media_player *player,
                                                           const char *level);
MIDP_API const char *midp_lg_media_player_get_volume_level(const midp_lg_media_player *player);

/* Plays from the beginning, if there is anything to play. */
MIDP_API void midp_lg_media_player_start(midp_lg_media_player *player);

/* Stop for good, or so that resume goes on from there. Resume does nothing otherwise. */
MIDP_API void midp_lg_media_player_stop(midp_lg_media_player *player);
MIDP_API void midp_lg_media_player_pause(midp_lg_media_player *player);
MIDP_API void midp_lg_media_player_resume(midp_lg_media_player *player);

/* The backlight stays on until it is turned off. A negative time is an IllegalArgumentException. */
MIDP_API midp_status midp_lg_back_light_on(int duration_ms);
MIDP_API void midp_lg_back_light_off(void);

/* How many levels of vibration there are: 5. */
MIDP_API int midp_lg_vibration_get_level_num(void);

/* Vibrates at a level that is clamped to 0..5. A negative time is an IllegalArgumentException. */
MIDP_API midp_status midp_lg_vibration_start(int level, int duration_ms);
MIDP_API void midp_lg_vibration_stop(void);

MIDP_END_DECLS

#endif
