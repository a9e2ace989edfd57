#include "desktop/inspector/activity.h"

#include <midp/thread.h>
#include <stdio.h>
#include <string.h>

#include "core/device.h"
#include "core/observer.h"
#include "core/scheduler.h"

enum { INSTANTS = 4096 };

static struct {
    struct {
        int64_t time;
        unsigned beats;
    } instants[INSTANTS];
    cb_episode episodes[CB_LANE_COUNT][CB_EPISODES_KEPT];
    int64_t episode_counts[CB_LANE_COUNT];
} activity;

void cb_activity_note(cb_beat beat)
{
    const int64_t now = cb_clock_now(), place = now % INSTANTS;
    if (activity.instants[place].time != now)
        activity.instants[place].beats = 0;
    activity.instants[place].time = now;
    activity.instants[place].beats |= 1U << beat;
}

bool cb_activity_has(cb_beat beat, int64_t time)
{
    return time >= 0 && activity.instants[time % INSTANTS].time == time &&
           activity.instants[time % INSTANTS].beats >> beat & 1;
}

int cb_activity_rate(cb_beat beat)
{
    int count = 0;
    for (int age = 0; age < 1000; age++)
        count += cb_activity_has(beat, cb_clock_now() - age);
    return count;
}

cb_beat cb_activity_beat_of(const void *thread)
{
    unsigned sum = 0;
    for (const char *letter = midp_thread_get_name(thread); letter && *letter; letter++)
        sum += (unsigned char)*letter;
    return (cb_beat)(CB_BEAT_THREAD + sum % CB_THREAD_BEATS);
}

static cb_episode *episode_at(cb_lane lane, int age)
{
    const int64_t number = activity.episode_counts[lane] - 1 - age;
    return number >= 0 && age < CB_EPISODES_KEPT
               ? &activity.episodes[lane][number % CB_EPISODES_KEPT]
               : NULL;
}

const cb_episode *cb_activity_episode(cb_lane lane, int age)
{
    return episode_at(lane, age);
}

static void begin_episode(cb_lane lane, const char *label, int64_t end)
{
    activity.episode_counts[lane]++;
    cb_episode *episode = episode_at(lane, 0);
    *episode = (cb_episode){.start = cb_clock_now(), .end = end};
    snprintf(episode->label, sizeof episode->label, "%s", label);
}

static void begin_key(const char *label)
{
    const cb_episode *latest = episode_at(CB_LANE_KEYS, 0);
    const bool is_taken = latest && latest->end == CB_NEVER;
    begin_episode(is_taken ? CB_LANE_MORE_KEYS : CB_LANE_KEYS, label, CB_NEVER);
}

static void end_keys(const char *label)
{
    cb_episode *episode;
    for (cb_lane lane = CB_LANE_KEYS; lane <= CB_LANE_MORE_KEYS; lane++)
        for (int age = 0; (episode = episode_at(lane, age)); age++)
            if (episode->end == CB_NEVER && (!label || strcmp(episode->label, label) == 0))
                episode->end = cb_clock_now();
}

static const char *key_label(int64_t code)
{
    int key = 0;
    while (key < CB_KEY_COUNT - 1 && cb_device_current()->key_codes[key] != code)
        key++;
    return cb_key_name((cb_key)key);
}

static void see(const cb_sight *sight)
{
    switch (sight->kind) {
    case CB_SAW_STEP:
        cb_activity_note(CB_BEAT_STEP);
        break;
    case CB_SAW_PAINT:
        cb_activity_note(CB_BEAT_PAINT);
        break;
    case CB_SAW_TIMER_TASK:
        cb_activity_note(CB_BEAT_TIMER);
        break;
    case CB_SAW_TURN:
    case CB_SAW_ACTIVITY:
        if (cb_scheduler_current()->thread)
            cb_activity_note(cb_activity_beat_of(cb_scheduler_current()->thread));
        break;
    case CB_SAW_KEY_PRESSED:
    case CB_SAW_POINTER_PRESSED:
        begin_key(sight->kind == CB_SAW_KEY_PRESSED ? key_label(sight->numbers[0]) : "pointer");
        break;
    case CB_SAW_KEY_RELEASED:
    case CB_SAW_POINTER_RELEASED:
        end_keys(sight->kind == CB_SAW_KEY_RELEASED ? key_label(sight->numbers[0]) : "pointer");
        break;
    case CB_SAW_HIDE_NOTIFY:
        end_keys(NULL); /* a hidden Canvas hears of no release */
        break;
    case CB_SAW_COMMAND_ACTION:
        begin_episode(CB_LANE_COMMANDS, sight->text, cb_clock_now());
        break;
    default:
        if (sight->kind <= CB_SAW_DESTROY_APP || sight->kind == CB_SAW_NOTIFY_DESTROYED ||
            sight->kind == CB_SAW_NOTIFY_PAUSED)
            begin_episode(CB_LANE_LIFECYCLE, cb_sight_name(sight->kind), cb_clock_now());
    }
}

void cb_activity_watch(bool is_on)
{
    memset(&activity, 0, sizeof activity);
    cb_observe(see,
               is_on ? CB_TRACED_SIGHTS | CB_SIGHT(CB_SAW_TURN) | CB_SIGHT(CB_SAW_ACTIVITY) : 0);
}
