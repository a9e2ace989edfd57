#include "api/media/playback.h"

#include <string.h>

#include "core/reset.h"

static struct {
    cb_playback *oldest_first[CB_MOST_SOUNDS];
    int count;
} playing;

void cb_playbacks_reset(void)
{
    playing.count = 0;
}

static void finalize_playback(void *object)
{
    const cb_playback *playback = object;
    cb_drop(playback->clip);
}

const cb_class cb_playback_class = {.name = "sound", .finalize = finalize_playback};

/* Games also say "for ever" with a huge count. */
static bool is_endless(const cb_playback *playback)
{
    return playback->passes_left == CB_LOOP_FOR_EVER ||
           (playback->passes_left > 1 &&
            playback->passes_left > CB_LONGEST_CLIP / playback->clip->duration);
}

static void await_end_of_pass(cb_playback *playback)
{
    const int64_t end = playback->voice.origin + playback->clip->duration;
    cb_alarm_cancel(&playback->end_of_pass);
    playback->end_of_pass.is_background = is_endless(playback);
    cb_alarm_set(&playback->end_of_pass, (end + CB_MICROS_PER_MS - 1) / CB_MICROS_PER_MS,
                 CB_PHASE_SYSTEM);
}

static void sound_from(cb_playback *playback, int64_t time)
{
    cb_voice *voice = &playback->voice;
    voice->clip = playback->clip;
    voice->origin = cb_clock_now() * CB_MICROS_PER_MS - time;
    voice->end = is_endless(playback)
                     ? CB_NEVER
                     : voice->origin + playback->passes_left * playback->clip->duration;
    cb_voice_start(voice);
    await_end_of_pass(playback);
}

/* The caller has taken the voice out of the mix, and drops the playback's hold on itself. */
static void come_to_rest(cb_playback *playback)
{
    playback->time = cb_playback_time(playback);
    playback->is_playing = false;
    cb_alarm_cancel(&playback->end_of_pass);
    int index = 0;
    while (playing.oldest_first[index] != playback)
        index++;
    memmove(playing.oldest_first + index, playing.oldest_first + index + 1,
            sizeof *playing.oldest_first * (--playing.count - index));
}

static void tell_owner(cb_playback *playback, cb_playback_event event)
{
    if (playback->report)
        playback->report(playback, event);
}

static void begin_next_pass(cb_playback *playback)
{
    if (playback->passes_left != CB_LOOP_FOR_EVER)
        playback->passes_left--;
    if (playback->clip->decoder->rings_out) {
        /* The last notes of one pass sound on under the first of the next. */
        cb_voice_finish(&playback->voice);
        sound_from(playback, 0);
    } else {
        /* The voice repeats by itself, to the sample. */
        playback->voice.origin += playback->clip->duration;
        await_end_of_pass(playback);
    }
}

static void end_pass(void *context)
{
    cb_playback *playback = context;
    if (playback->passes_left != 1) {
        begin_next_pass(playback);
        tell_owner(playback, CB_PLAYBACK_LOOPED);
        return;
    }
    cb_voice_finish(&playback->voice);
    come_to_rest(playback);
    playback->passes_left = playback->loop_count;
    tell_owner(playback, CB_PLAYBACK_ENDED);
    cb_drop(playback);
}

static void evict_oldest(void)
{
    int index = 0;
    while (index < playing.count && is_endless(playing.oldest_first[index]))
        index++;
    cb_playback *evicted = cb_hold(playing.oldest_first[index < playing.count ? index : 0]);
    cb_playback_stop(evicted);
    tell_owner(evicted, CB_PLAYBACK_EVICTED);
    cb_drop(evicted);
}

void cb_playback_init(cb_playback *playback, cb_clip *clip,
                      void (*report)(cb_playback *playback, cb_playback_event event))
{
    playback->report = report;
    playback->clip = clip;
    playback->voice.gain = CB_FULL_GAIN;
    playback->end_of_pass = (cb_alarm){.ring = end_pass, .context = playback};
    cb_playback_set_loop_count(playback, 1);
}

void cb_playback_set_clip(cb_playback *playback, cb_clip *clip)
{
    cb_drop(playback->clip);
    playback->clip = clip;
    playback->time = 0;
    playback->passes_left = playback->loop_count;
}

void cb_playback_set_loop_count(cb_playback *playback, int count)
{
    playback->loop_count = playback->passes_left = count;
}

void cb_playback_start(cb_playback *playback)
{
    if (playing.count == CB_MOST_SOUNDS)
        evict_oldest();
    playing.oldest_first[playing.count++] = cb_hold(playback);
    playback->is_playing = true;
    sound_from(playback, playback->time < playback->clip->duration ? playback->time : 0);
}

void cb_playback_stop(cb_playback *playback)
{
    cb_voice_stop(&playback->voice);
    come_to_rest(playback);
    cb_drop(playback);
}

int64_t cb_playback_time(const cb_playback *playback)
{
    if (!playback->is_playing)
        return playback->time;
    const int64_t time = cb_clock_now() * CB_MICROS_PER_MS - playback->voice.origin;
    return time < playback->clip->duration ? time : playback->clip->duration;
}

void cb_playback_set_time(cb_playback *playback, int64_t time)
{
    playback->time = time;
    if (playback->is_playing) {
        cb_voice_stop(&playback->voice);
        sound_from(playback, time);
    }
}
