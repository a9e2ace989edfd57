/* The mix, as a sound sees it. Every change takes effect at the present game time. */
#ifndef CB_MEDIA_VOICE_H
#define CB_MEDIA_VOICE_H

#include "api/media/clip.h"
#include "api/media/mixer.h"
#include "core/clock.h"

/* Every start, stop and change of volume is spread over this many frames, about 3 ms. */
enum { CB_RAMP_FRAMES = 128 };
enum { CB_FULL_GAIN = 1 << 15 };

/* A clip in the mix. Its owner keeps it in place, and keeps the clip, while it sounds. */
typedef struct cb_voice {
    const cb_clip *clip;
    int64_t origin; /* the game time, in microseconds, at which the clip was at its start */
    int64_t end;    /* likewise, or CB_NEVER; until then the clip repeats */
    int gain;

    struct cb_stream *stream; /* only while somebody listens */
    int present_gain;         /* on its way to `gain` */
    struct cb_voice *next;
} cb_voice;

/* Adds a voice whose first four members are set. */
void cb_voice_start(cb_voice *voice);

/* Removes a voice, with a quick fade. */
void cb_voice_stop(cb_voice *voice);

/* Removes a voice that has reached its end. Its instruments, if it has any, ring out. */
void cb_voice_finish(cb_voice *voice);

/* From 0 to CB_FULL_GAIN. The voice need not be sounding. */
void cb_voice_set_gain(cb_voice *voice, int gain);

#endif
