/* VolumeControl and ToneControl. */
#include "api/media/player.h"
#include "base/geometry.h"

enum { HIGHEST_LEVEL = 100 };

struct midp_control {
    cb_object object;
    midp_player *player; /* not held: the Player holds its controls */
};

struct midp_volume_control {
    midp_control control;
    int level;
    bool is_muted;
};

struct midp_tone_control {
    midp_control control;
};

static const cb_class volume_control_class = {.name = "VolumeControl",
                                              .java = &midp_volume_control_class};
static const cb_class tone_control_class = {.name = "ToneControl",
                                            .java = &midp_tone_control_class};

midp_control *cb_volume_control_new(midp_player *player)
{
    midp_volume_control *volume = cb_object_new_held(&volume_control_class, sizeof *volume);
    if (!volume)
        return NULL;
    volume->control.player = player;
    volume->level = HIGHEST_LEVEL;
    return &volume->control;
}

midp_control *cb_tone_control_new(midp_player *player)
{
    midp_control *control = cb_object_new_held(&tone_control_class, sizeof(midp_tone_control));
    if (control)
        control->player = player;
    return control;
}

midp_volume_control *midp_as_volume_control(midp_control *control)
{
    return CB_CAST(control, volume_control_class);
}

midp_tone_control *midp_as_tone_control(midp_control *control)
{
    return CB_CAST(control, tone_control_class);
}

static void change_volume(midp_volume_control *volume, int level, bool is_muted)
{
    if (level == volume->level && is_muted == volume->is_muted)
        return;
    volume->level = level;
    volume->is_muted = is_muted;
    midp_player *player = volume->control.player;
    cb_voice_set_gain(&player->playback.voice, is_muted ? 0 : CB_FULL_GAIN * level / HIGHEST_LEVEL);
    if (player->state != MIDP_PLAYER_CLOSED)
        cb_player_notify(player, MIDP_PLAYER_LISTENER_VOLUME_CHANGED, 0);
}

int midp_volume_control_set_level(midp_volume_control *control, int level)
{
    if (!CB_CHECK(control, volume_control_class))
        return 0;
    change_volume(control, cb_clamp(level, 0, HIGHEST_LEVEL), control->is_muted);
    return control->level;
}

int midp_volume_control_get_level(const midp_volume_control *control)
{
    return CB_CHECK(control, volume_control_class) ? control->level : 0;
}

void midp_volume_control_set_mute(midp_volume_control *control, bool mute)
{
    if (CB_CHECK(control, volume_control_class))
        change_volume(control, control->level, mute);
}

bool midp_volume_control_is_muted(const midp_volume_control *control)
{
    return CB_CHECK(control, volume_control_class) && control->is_muted;
}

midp_status midp_tone_control_set_sequence(midp_tone_control *control, const int8_t *sequence,
                                           int count)
{
    if (!CB_CHECK(control, tone_control_class))
        return midp_last_error();
    midp_player *player = control->control.player;
    if (player->state != MIDP_PLAYER_REALIZED)
        return CB_FAIL(MIDP_ILLEGAL_STATE_EXCEPTION, "the Player is %s",
                       player->state == MIDP_PLAYER_CLOSED ? "closed" : "prefetched or started");
    if (!sequence || count < 0)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "there is no sequence");

    cb_clip *clip = cb_clip_new();
    if (!clip)
        return MIDP_OUT_OF_MEMORY_ERROR;
    /* The bytes are only borrowed: the score that is made from them is all that plays. */
    clip->bytes = (const uint8_t *)sequence;
    clip->size = (size_t)count;
    cb_problem problem;
    if (!cb_tone_sequence_format.load(clip, &problem)) {
        cb_drop(clip);
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the sequence is invalid: %s",
                       problem.text);
    }
    clip->bytes = NULL;
    cb_playback_set_clip(&player->playback, clip);
    return MIDP_OK;
}
