/* What the midlet has done in the last few seconds of game time. */
#ifndef CB_INSPECTOR_ACTIVITY_H
#define CB_INSPECTOR_ACTIVITY_H

#include <stdbool.h>
#include <stdint.h>

enum { CB_ACTIVITY_SPAN_MS = 4000, CB_THREAD_BEATS = 3, CB_EPISODES_KEPT = 64 };

/* Things that happen too often to be named. Threads share the last CB_THREAD_BEATS. */
typedef enum {
    CB_BEAT_STEP,
    CB_BEAT_PAINT,
    CB_BEAT_PICTURE,
    CB_BEAT_TIMER,
    CB_BEAT_THREAD
} cb_beat;

typedef enum {
    CB_LANE_LIFECYCLE,
    CB_LANE_KEYS,
    CB_LANE_MORE_KEYS, /* those that go down while one in CB_LANE_KEYS is held */
    CB_LANE_COMMANDS,
    CB_LANE_COUNT
} cb_lane;

typedef struct {
    int64_t start, end; /* a key that is still down ends at CB_NEVER */
    char label[32];
} cb_episode;

/* Forgets everything, and starts or stops following the run. A reset stops it too. */
void cb_activity_watch(bool is_on);

/* Adds a beat at the present game time. */
void cb_activity_note(cb_beat beat);

/* Whether there was such a beat at `time`; and in how many of the last 1,000 ms. */
bool cb_activity_has(cb_beat beat, int64_t time);
int cb_activity_rate(cb_beat beat);

/* The beat of a midp_thread. It goes by the name, which is the same on every run. */
cb_beat cb_activity_beat_of(const void *thread);

/* For a walk over a lane from the latest episode back; NULL past the oldest that is kept. */
const cb_episode *cb_activity_episode(cb_lane lane, int age);

#endif
