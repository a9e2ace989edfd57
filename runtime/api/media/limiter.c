#include "api/media/limiter.h"

#include <stdlib.h>

/* A cut is held for 20 ms, so that it does not follow a bass wave, then let go within 200 ms. */
enum { WHOLE = 1 << 16, HOLD_FRAMES = 882, RELEASE_PER_FRAME = 8 };

/* Sets a cut that is deep enough for `peak`, and stays so until that has come out. */
static void follow_peak(cb_limiter *limiter, int32_t peak)
{
    if (peak > CB_LIMITER_CEILING) {
        const int needed = WHOLE - (int)((int64_t)CB_LIMITER_CEILING * WHOLE / peak);
        if (needed > limiter->cut - RELEASE_PER_FRAME * (CB_LIMITER_DELAY + 1))
            limiter->frames_to_hold = HOLD_FRAMES;
        if (needed > limiter->cut)
            limiter->cut = needed;
    }
    if (limiter->frames_to_hold > 0)
        limiter->frames_to_hold--;
    else
        limiter->cut = limiter->cut > RELEASE_PER_FRAME ? limiter->cut - RELEASE_PER_FRAME : 0;
}

void cb_limiter_run(cb_limiter *limiter, const int32_t *in, int16_t *out, int count)
{
    for (int i = 0; i < count; i++, in += 2, out += 2) {
        const int32_t peak = abs(in[0]) > abs(in[1]) ? abs(in[0]) : abs(in[1]);
        follow_peak(limiter, peak);
        if (peak > 0)
            limiter->frames_to_drain = CB_LIMITER_DELAY;
        else if (limiter->frames_to_drain > 0)
            limiter->frames_to_drain--;

        /* Averaging turns a sudden cut into a slope that is complete as the peak comes out. */
        const int slot = limiter->oldest;
        limiter->oldest = (slot + 1) % CB_LIMITER_DELAY;
        limiter->sum_of_cuts += limiter->cut - limiter->recent_cuts[slot];
        limiter->recent_cuts[slot] = limiter->cut;
        const int64_t full = (int64_t)WHOLE * CB_LIMITER_DELAY;
        for (int side = 0; side < 2; side++) {
            out[side] =
                (int16_t)(limiter->delayed[slot][side] * (full - limiter->sum_of_cuts) / full);
            limiter->delayed[slot][side] = in[side];
        }
    }
}

bool cb_limiter_is_at_rest(const cb_limiter *limiter)
{
    return limiter->frames_to_drain == 0 && limiter->sum_of_cuts == 0;
}
