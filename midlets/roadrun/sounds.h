/* The game's sounds, as tone sequences. One that the handset cannot play is left out. */
#ifndef SOUNDS_H
#define SOUNDS_H

#include <midp/midp.h>

typedef enum {
    SOUND_TITLE,
    SOUND_HOP,
    SOUND_CARROT,
    SOUND_CROSSED,
    SOUND_SPLAT,
    SOUND_GAME_OVER,
    SOUND_COUNT
} sound;

typedef struct {
    midp_player *players[SOUND_COUNT];
} sounds;

void sounds_init(sounds *s);

/* Plays a sound from its beginning, over any others. */
void sounds_play(const sounds *s, sound which);

void sounds_stop(const sounds *s);

#endif
