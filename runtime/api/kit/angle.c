/* An atan2 that is right in every quadrant. It works with 30 fraction bits and rounds once. */
#include "api/kit/fixed.h"

enum { BITS = 30, EIGHTH_TURN = 843314857, TERMS = 12 };

/* Taylor's series for atan(rise / run), which converges quickly for slopes up to 1/2. */
static int64_t gentle_angle(int64_t rise, int64_t run)
{
    int64_t power = (rise << BITS) / run;
    const int64_t square = power * power >> BITS;
    int64_t sum = 0;
    for (int i = 0; i < TERMS; i++) {
        sum += (i % 2 ? -power : power) / (2 * i + 1);
        power = power * square >> BITS;
    }
    return sum;
}

static int64_t first_quadrant_angle(int64_t rise, int64_t run)
{
    if (rise > run)
        return 2 * (int64_t)EIGHTH_TURN - first_quadrant_angle(run, rise);
    if (2 * rise > run)
        return EIGHTH_TURN - gentle_angle(run - rise, run + rise);
    return run == 0 ? 0 : gentle_angle(rise, run);
}

int midp_mathfp_atan2_correct(int y, int x)
{
    int64_t angle = first_quadrant_angle(cb_magnitude(y), cb_magnitude(x));
    if (x < 0)
        angle = 4 * (int64_t)EIGHTH_TURN - angle;
    const int rounded = (int)((angle + (1 << (BITS - FP_BITS - 1))) >> (BITS - FP_BITS));
    return y < 0 ? -rounded : rounded;
}
