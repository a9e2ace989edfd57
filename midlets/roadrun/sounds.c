#include "sounds.h"

/* MIDI's note numbers. */
enum { C3 = 48, E3 = 52, G3 = 55, C4 = 60, E4 = 64, FS4 = 66, G4 = 67, A4 = 69, B4 = 71 };
enum { C5 = 72, D5 = 74, E5 = 76, G5 = 79, A5 = 81, B5 = 83, C6 = 84, E6 = 88 };
enum { REST = MIDP_TONE_CONTROL_SILENCE };

/* Pairs of a note and its length follow. At this tempo, 160 beats a minute, a unit is 23 ms. */
#define TUNE(volume)                                                                               \
    MIDP_TONE_CONTROL_VERSION, 1, MIDP_TONE_CONTROL_TEMPO, 40, MIDP_TONE_CONTROL_SET_VOLUME, volume

/* clang-format off */
static const int8_t TITLE[] = {
    TUNE(50),
    C5, 6, REST, 2, G4, 4, C5, 4, E5, 6, REST, 2, C5, 8,
    D5, 6, REST, 2, A4, 4, D5, 4, G5, 6, REST, 2, E5, 8,
    A5, 4, G5, 4, E5, 4, C5, 4, D5, 6, REST, 2, B4, 8, C5, 16,
};
/* clang-format on */
static const int8_t HOP[] = {TUNE(35), G4, 1, D5, 1};
static const int8_t CARROT[] = {TUNE(50), G5, 2, B5, 2, E6, 4};
static const int8_t CROSSED[] = {TUNE(55), C5, 3, E5, 3, G5, 3, C6, 5, G5, 3, C6, 10};
static const int8_t SPLAT[] = {TUNE(70), C5, 1, FS4, 1, C4, 2, G3, 2, E3, 3, C3, 6};
static const int8_t GAME_OVER[] = {TUNE(55), C5, 8, G4, 8, E4, 8, FS4, 6, G4, 6, REST, 4, C4, 20};

static midp_player *create_player(const int8_t *sequence, int length)
{
    midp_player *player = midp_manager_create_player_from_locator(MIDP_MANAGER_TONE_DEVICE_LOCATOR);
    if (!player || midp_player_realize(player) != MIDP_OK)
        return NULL;
    midp_tone_control_set_sequence(midp_player_get_tone_control(player), sequence, length);
    return player;
}

void sounds_init(sounds *s)
{
    s->players[SOUND_TITLE] = create_player(TITLE, sizeof TITLE);
    s->players[SOUND_HOP] = create_player(HOP, sizeof HOP);
    s->players[SOUND_CARROT] = create_player(CARROT, sizeof CARROT);
    s->players[SOUND_CROSSED] = create_player(CROSSED, sizeof CROSSED);
    s->players[SOUND_SPLAT] = create_player(SPLAT, sizeof SPLAT);
    s->players[SOUND_GAME_OVER] = create_player(GAME_OVER, sizeof GAME_OVER);
}

void sounds_play(const sounds *s, sound which)
{
    if (!s->players[which])
        return;
    midp_player_set_media_time(s->players[which], 0);
    midp_player_start(s->players[which]);
}

void sounds_stop(const sounds *s)
{
    for (int i = 0; i < SOUND_COUNT; i++) {
        if (s->players[i])
            midp_player_stop(s->players[i]);
    }
}
