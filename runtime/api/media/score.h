/*
 * Music of one note at a time: beeps, tone sequences and ring tones.
 *
 * A score is a list of events, and a phrase is a stretch of that list. An event is a note, or it
 * plays an earlier phrase. So a few bytes that nest their way to hours of music stay a few bytes.
 */
#ifndef CB_MEDIA_SCORE_H
#define CB_MEDIA_SCORE_H

#include "api/media/clip.h"

#define CB_TONE_CONTENT_TYPE "audio/x-tone-seq"

enum { CB_FULL_VOLUME = 100, CB_CALLERS_VOLUME = -1 };

/* Lengths are in ticks, whose size each score chooses so that they come out exact. */
typedef struct {
    int first, count;
    int64_t length;
} cb_phrase;

typedef struct {
    int64_t length;   /* of one repeat, with any rest that ends it */
    int64_t sounding; /* how much of that is heard */
    int repeats;
    int millihertz;   /* 0 for silence */
    int volume;       /* or CB_CALLERS_VOLUME: that of the event that plays this phrase */
    cb_phrase phrase; /* played instead of a note, unless it is empty */
    int64_t start;    /* within its own phrase; cb_score_add sets it */
} cb_score_event;

/* The pitch of a MIDI note, 0 to 127, or of the four above those. */
int cb_note_millihertz(int note);

/* Gives `clip` an empty score, with at most a million ticks a second. */
bool cb_score_begin(cb_clip *clip, int ticks_per_second, cb_problem *problem);

/* Adds an event to `phrase`, which starts zeroed. Phrases are written one after the other. */
bool cb_score_add(cb_clip *clip, cb_phrase *phrase, cb_score_event event, cb_problem *problem);

/* Makes the clip play `tune`. */
void cb_score_finish(cb_clip *clip, cb_phrase tune);

/* A clip of one note, held by the caller; NULL with an OutOfMemoryError. */
cb_clip *cb_beep_new(int millihertz, int64_t milliseconds, int volume);

#endif
