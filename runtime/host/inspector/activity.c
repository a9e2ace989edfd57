#include "host/inspector/activity.h"

#include <midp/thread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/device.h"
#include "core/scheduler.h"
#include "core/trace.h"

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

static const char *key_label(const char *code)
{
    for (int key = 0; key < CB_KEY_COUNT; key++)
        if (cb_device_current()->key_codes[key] == strtol(code, NULL, 10))
            return cb_key_name((cb_key)key);
    return code;
}

/* The event's detail, which may be "", if it has that name; otherwise NULL. */
static const char *detail_of(const char *event, const char *name)
{
    const size_t length = strlen(name);
    if (strncmp(event, name, length) != 0 || (event[length] && event[length] != ' '))
        return NULL;
    return event + length + (event[length] == ' ');
}

static void take_event(int64_t time, const char *event)
{
    static const char *const lifecycle[] = {"construct",       "startApp",     "pauseApp",
                                            "notifyDestroyed", "notifyPaused", "destroyApp"};
    const char *detail;
    if (detail_of(event, "step"))
        cb_activity_note(CB_BEAT_STEP);
    else if (detail_of(event, "paint"))
        cb_activity_note(CB_BEAT_PAINT);
    else if (detail_of(event, "timerTask"))
        cb_activity_note(CB_BEAT_TIMER);
    else if ((detail = detail_of(event, "keyPressed")))
        begin_key(key_label(detail));
    else if ((detail = detail_of(event, "keyReleased")))
        end_keys(key_label(detail));
    else if (detail_of(event, "pointerPressed"))
        begin_key("pointer");
    else if (detail_of(event, "pointerReleased"))
        end_keys("pointer");
    else if (detail_of(event, "hideNotify"))
        end_keys(NULL); /* a hidden Canvas hears of no release */
    else if ((detail = detail_of(event, "commandAction")))
        begin_episode(CB_LANE_COMMANDS, detail, time);
    else
        for (int i = 0; i < CB_COUNT(lifecycle); i++)
            if (detail_of(event, lifecycle[i]))
                begin_episode(CB_LANE_LIFECYCLE, lifecycle[i], time);
}

static void take_turn(const cb_worker *worker)
{
    if (worker->thread)
        cb_activity_note(cb_activity_beat_of(worker->thread));
}

void cb_activity_watch(bool is_on)
{
    memset(&activity, 0, sizeof activity);
    cb_trace_observe(is_on ? take_event : NULL);
    cb_scheduler_observe(is_on ? take_turn : NULL);
}
