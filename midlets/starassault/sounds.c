#include "sounds.h"

static const char *const FILES[SOUND_COUNT] = {
    [SOUND_SHOT] = "/shot.wav",       [SOUND_PLASMA] = "/plasma.wav",
    [SOUND_HIT] = "/hit.wav",         [SOUND_BUMP] = "/bump.wav",
    [SOUND_HURT] = "/hurt.wav",       [SOUND_POP] = "/pop.wav",
    [SOUND_BOOM] = "/boom.wav",       [SOUND_DOOM] = "/doom.wav",
    [SOUND_GEM] = "/gem.wav",         [SOUND_POWER] = "/power.wav",
    [SOUND_OPEN] = "/open.wav",       [SOUND_THEME] = "/theme.mid",
    [SOUND_VICTORY] = "/victory.mid", [SOUND_GAME_OVER] = "/game-over.mid",
};

static midp_player *load(sound which)
{
    midp_input_stream *in = midp_get_resource_as_stream(FILES[which]);
    if (!in)
        return NULL;
    midp_player *player =
        midp_manager_create_player(in, which >= SOUND_THEME ? "audio/midi" : "audio/x-wav");
    midp_release(in);
    if (!player || midp_player_prefetch(player) != MIDP_OK) {
        midp_release(player);
        return NULL;
    }
    midp_player_set_loop_count(player, which == SOUND_THEME ? -1 : 1);
    return player;
}

void sounds_init(sounds *s)
{
    for (sound which = 0; which < SOUND_COUNT; which++)
        s->players[which] = load(which);
}

void sounds_set_levels(const sounds *s, int music, int effects)
{
    for (sound which = 0; which < SOUND_COUNT; which++) {
        if (s->players[which])
            midp_volume_control_set_level(midp_player_get_volume_control(s->players[which]),
                                          which >= SOUND_THEME ? music : effects);
    }
}

void sounds_play(const sounds *s, sound which)
{
    if (s->players[which])
        midp_player_set_media_time(s->players[which], 0);
    sounds_resume(s, which);
}

void sounds_resume(const sounds *s, sound which)
{
    if (s->players[which])
        midp_player_start(s->players[which]);
}

void sounds_stop(const sounds *s, sound which)
{
    if (s->players[which])
        midp_player_stop(s->players[which]);
}
