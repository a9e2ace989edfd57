#include <midp/nokia_sound.h>

#include "api/media/notices.h"
#include "api/media/playback.h"
#include "api/media/score.h"
#include "core/exception.h"
#include "core/observer.h"
#include "core/scheduler.h"

enum { HIGHEST_FREQUENCY = 20000, HIGHEST_GAIN = 255 };

/* What a gain just above 0 comes to, since it must still be audible. */
enum { FAINTEST = CB_FULL_GAIN / 32 };

/* It is uninitialized while it has no clip. */
struct midp_sound {
    cb_playback playback;
    int gain;
    bool has_been_played; /* since it got its clip */
    midp_sound_listener listener;
    void *listener_self;
};

static const cb_class sound_class = {
    .name = "Sound", .base = &cb_playback_class, .java = &midp_sound_class};

static int state_of(const midp_sound *sound)
{
    if (!sound->playback.clip)
        return MIDP_SOUND_UNINITIALIZED;
    return sound->playback.is_playing ? MIDP_SOUND_PLAYING : MIDP_SOUND_STOPPED;
}

static void call_listener(const cb_notice *notice)
{
    midp_sound *sound = notice->source;
    if (!sound->listener)
        return;
    CB_SEE_CALL(CB_SAW_SOUND_STATE_CHANGED, .text = notice->event);
    CB_CALLBACK(sound->listener(sound->listener_self, sound, (int)notice->value));
}

static void announce_state(midp_sound *sound)
{
    static const char *const names[] = {[MIDP_SOUND_PLAYING] = "playing",
                                        [MIDP_SOUND_STOPPED] = "stopped",
                                        [MIDP_SOUND_UNINITIALIZED] = "uninitialized"};
    const int state = state_of(sound);
    if (sound->listener)
        cb_notice_post((cb_notice){call_listener, sound, names[state], state});
}

static void follow_playback(cb_playback *playback, cb_playback_event event)
{
    if (event != CB_PLAYBACK_LOOPED)
        announce_state((midp_sound *)playback);
}

/* A released Sound is freed when it stops, so callers hold it meanwhile. */
static void stop(midp_sound *sound)
{
    if (!sound->playback.is_playing)
        return;
    cb_playback_stop(&sound->playback);
    announce_state(sound);
}

static void set_clip(midp_sound *sound, cb_clip *clip)
{
    stop(cb_hold(sound));
    const int before = state_of(sound);
    cb_playback_set_clip(&sound->playback, clip);
    sound->has_been_played = false;
    if (state_of(sound) != before)
        announce_state(sound);
    cb_drop(sound);
}

static bool check_type(const char *function, int type)
{
    const bool is_known = type == MIDP_SOUND_FORMAT_TONE || type == MIDP_SOUND_FORMAT_WAV;
    if (!is_known)
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                "the type is %d, not FORMAT_TONE (1) or FORMAT_WAV (5)", type);
    return is_known;
}

static cb_clip *clip_from_data(const char *function, const int8_t *data, int count, int type)
{
    if (!cb_not_null(function, data, "data") || !check_type(function, type) ||
        !cb_check_range(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, 0, count, count))
        return NULL;
    return cb_clip_load_or_silence(function, "the data", data, (size_t)count);
}

static cb_clip *clip_from_frequency(const char *function, int frequency, int64_t duration)
{
    if (frequency < 0 || frequency > HIGHEST_FREQUENCY)
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the frequency is %d Hz, not 0 to %d",
                frequency, HIGHEST_FREQUENCY);
    else if (duration <= 0)
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the duration must be at least 1 ms");
    else
        return cb_beep_new(frequency * 1000, duration, CB_FULL_VOLUME);
    return NULL;
}

static midp_sound *new_sound(cb_clip *clip)
{
    midp_sound *sound = clip ? cb_object_new(&sound_class, sizeof *sound) : NULL;
    if (!sound) {
        cb_drop(clip);
        return NULL;
    }
    cb_playback_init(&sound->playback, clip, follow_playback);
    sound->gain = HIGHEST_GAIN;
    return sound;
}

midp_sound *midp_sound_new(const int8_t *data, int count, int type)
{
    return new_sound(clip_from_data(__func__, data, count, type));
}

midp_sound *midp_sound_new_from_frequency(int frequency, int64_t duration)
{
    return new_sound(clip_from_frequency(__func__, frequency, duration));
}

static midp_status init(midp_sound *sound, cb_clip *clip)
{
    set_clip(sound, clip);
    return clip ? MIDP_OK : midp_last_error();
}

midp_status midp_sound_init(midp_sound *sound, const int8_t *data, int count, int type)
{
    if (!CB_CHECK(sound, sound_class))
        return midp_last_error();
    return init(sound, clip_from_data(__func__, data, count, type));
}

midp_status midp_sound_init_from_frequency(midp_sound *sound, int frequency, int64_t duration)
{
    if (!CB_CHECK(sound, sound_class))
        return midp_last_error();
    return init(sound, clip_from_frequency(__func__, frequency, duration));
}

void midp_sound_release(midp_sound *sound)
{
    if (CB_CHECK(sound, sound_class))
        set_clip(sound, NULL);
}

midp_status midp_sound_play(midp_sound *sound, int loop)
{
    if (!CB_CHECK(sound, sound_class))
        return midp_last_error();
    if (loop < 0)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                       "the count is %d; it must be positive, or 0 for ever", loop);
    if (!sound->playback.clip)
        return MIDP_OK;
    stop(cb_hold(sound));
    cb_playback_set_loop_count(&sound->playback, loop == 0 ? CB_LOOP_FOR_EVER : loop);
    cb_playback_set_time(&sound->playback, 0);
    cb_playback_start(&sound->playback);
    sound->has_been_played = true;
    announce_state(sound);
    cb_drop(sound);
    return MIDP_OK;
}

void midp_sound_stop(midp_sound *sound)
{
    if (!CB_CHECK(sound, sound_class))
        return;
    stop(cb_hold(sound));
    cb_drop(sound);
}

void midp_sound_resume(midp_sound *sound)
{
    if (!CB_CHECK(sound, sound_class) || state_of(sound) != MIDP_SOUND_STOPPED ||
        !sound->has_been_played)
        return;
    if (sound->playback.clip->score)
        cb_playback_set_time(&sound->playback, 0);
    cb_playback_start(&sound->playback);
    announce_state(sound);
}

int midp_sound_get_state(const midp_sound *sound)
{
    cb_scheduler_poll(); /* games spin on it */
    return CB_CHECK(sound, sound_class) ? state_of(sound) : MIDP_SOUND_UNINITIALIZED;
}

void midp_sound_set_gain(midp_sound *sound, int gain)
{
    if (!CB_CHECK(sound, sound_class))
        return;
    sound->gain = cb_clamp(gain, 0, HIGHEST_GAIN);
    const int audible = FAINTEST + (CB_FULL_GAIN - FAINTEST) * sound->gain / HIGHEST_GAIN;
    cb_voice_set_gain(&sound->playback.voice, sound->gain == 0 ? 0 : audible);
}

int midp_sound_get_gain(const midp_sound *sound)
{
    return CB_CHECK(sound, sound_class) ? sound->gain : 0;
}

void midp_sound_set_sound_listener(midp_sound *sound, midp_sound_listener listener, void *self)
{
    if (!CB_CHECK(sound, sound_class))
        return;
    sound->listener = listener;
    sound->listener_self = self;
}

int midp_sound_get_concurrent_sound_count(int type)
{
    return check_type(__func__, type) ? CB_MOST_SOUNDS : 0;
}

const int *midp_sound_get_supported_formats(int *count)
{
    static const int formats[] = {MIDP_SOUND_FORMAT_TONE, MIDP_SOUND_FORMAT_WAV};
    if (count)
        *count = CB_COUNT(formats);
    return formats;
}
