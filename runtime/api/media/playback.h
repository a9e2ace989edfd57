/*
 * A clip on the game clock: where it is, how often it has yet to play, and when it ends. None of
 * that depends on whether anybody listens. Player, Nokia's Sound and playTone are built on it.
 */
#ifndef CB_MEDIA_PLAYBACK_H
#define CB_MEDIA_PLAYBACK_H

#include "api/media/voice.h"
#include "core/agenda.h"

/* One more, and the oldest sound stops; one that loops for ever is the last to go. */
enum { CB_MOST_SOUNDS = 32 };
enum { CB_LOOP_FOR_EVER = -1 };

typedef enum {
    CB_PLAYBACK_LOOPED,  /* reached the end, and began again */
    CB_PLAYBACK_ENDED,   /* reached the end of the last pass */
    CB_PLAYBACK_EVICTED, /* was stopped to make room */
} cb_playback_event;

/* The start of an object that plays a clip. It holds itself while it plays. */
typedef struct cb_playback {
    cb_object object;
    /* Optional. Runs no midlet code. */
    void (*report)(struct cb_playback *playback, cb_playback_event event);
    cb_clip *clip; /* held; may be NULL while it is not playing */
    bool is_playing;
    int loop_count, passes_left;
    int64_t time; /* the media time while it is not playing */
    cb_voice voice;
    cb_alarm end_of_pass;
} cb_playback;

/* The base class of such objects. */
extern const cb_class cb_playback_class;

/* Sets up a new object to play `clip` once, at full gain. It takes over the caller's hold. */
void cb_playback_init(cb_playback *playback, cb_clip *clip,
                      void (*report)(cb_playback *playback, cb_playback_event event));

/* Replaces the clip of a playback that is not playing, and rewinds. Takes over the hold too. */
void cb_playback_set_clip(cb_playback *playback, cb_clip *clip);

/* At least 1, or CB_LOOP_FOR_EVER. Only while it is not playing. */
void cb_playback_set_loop_count(cb_playback *playback, int count);

/* Starts one that is not playing: from its media time, or from 0 if that is at the end. */
void cb_playback_start(cb_playback *playback);

/* Stops one that is playing. This frees an object that nothing else holds. */
void cb_playback_stop(cb_playback *playback);

/* The media time in microseconds, from 0 to the clip's duration. */
int64_t cb_playback_time(const cb_playback *playback);
void cb_playback_set_time(cb_playback *playback, int64_t time);

#endif
