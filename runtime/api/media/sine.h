/* A sine in integers, which unlike libm's is the same on every machine. */
#ifndef CB_MEDIA_SINE_H
#define CB_MEDIA_SINE_H

#include <stdint.h>

#define CB_HALF_TURN (UINT32_C(1) << 31)
#define CB_SINE_ONE (INT64_C(1) << 30)

/* A whole turn is 2^32. The result is scaled by CB_SINE_ONE, and right to five places. */
static inline int64_t cb_sine(uint32_t angle)
{
    /* Taylor's series of sin(x * pi / 2), from x^9 down to x. */
    static const int64_t terms[] = {172272, -5026995, 85569306, -693598668, 1686629713};
    const int64_t in_half = angle % CB_HALF_TURN;
    const int64_t x = in_half <= CB_SINE_ONE ? in_half : CB_HALF_TURN - in_half;
    const int64_t square = x * x >> 30;
    int64_t sum = terms[0];
    for (int i = 1; i < 5; i++)
        sum = terms[i] + (sum * square >> 30);
    const int64_t magnitude = sum * x >> 30;
    return angle < CB_HALF_TURN ? magnitude : -magnitude;
}

#endif
