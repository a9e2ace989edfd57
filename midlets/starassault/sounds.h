/* The music and the effects, each loaded once. One that the phone cannot play stays silent. */
#ifndef SOUNDS_H
#define SOUNDS_H

#include <midp/midp.h>

typedef enum {
    SOUND_SHOT,
    SOUND_PLASMA,
    SOUND_HIT,
    SOUND_BUMP,
    SOUND_HURT,
    SOUND_POP,
    SOUND_BOOM,
    SOUND_DOOM,
    SOUND_GEM,
    SOUND_POWER,
    SOUND_OPEN,
    /* The rest are music. */
    SOUND_THEME,
    SOUND_VICTORY,
    SOUND_GAME_OVER,
    SOUND_COUNT
} sound;

typedef struct {
    midp_player *players[SOUND_COUNT];
} sounds;

void sounds_init(sounds *s);

/* Sets how loud the music and the effects are, from 0 to 100. */
void sounds_set_levels(const sounds *s, int music, int effects);

/* Plays from the beginning. The theme then repeats until it is stopped. */
void sounds_play(const sounds *s, sound which);

/* Plays on from where it was stopped. */
void sounds_resume(const sounds *s, sound which);

void sounds_stop(const sounds *s, sound which);

#endif
