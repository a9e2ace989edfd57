/*
 * Keeps a loud mix within 16 bits without clipping it. The sound is delayed by under a
 * millisecond, which is time enough to turn the volume down smoothly before a peak comes out.
 */
#ifndef CB_MEDIA_LIMITER_H
#define CB_MEDIA_LIMITER_H

#include <stdbool.h>
#include <stdint.h>

enum { CB_LIMITER_DELAY = 32, CB_LIMITER_CEILING = 32000 };

/* Starts zeroed. A cut is how much is taken off the volume. */
typedef struct {
    int32_t delayed[CB_LIMITER_DELAY][2];
    int recent_cuts[CB_LIMITER_DELAY];
    int sum_of_cuts;
    int oldest;
    int cut;
    int frames_to_hold;
    int frames_to_drain; /* until the last sample that was not 0 has come out */
} cb_limiter;

/* Passes `count` stereo frames through. Below the ceiling they come out unchanged. */
void cb_limiter_run(cb_limiter *limiter, const int32_t *in, int16_t *out, int count);

/* True if silence would come out as silence and change nothing, so that it can be skipped. */
bool cb_limiter_is_at_rest(const cb_limiter *limiter);

#endif
