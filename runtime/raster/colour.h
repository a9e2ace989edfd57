/* The arithmetic of one pixel. Every kernel gives exactly these results. */
#ifndef CB_RASTER_COLOUR_H
#define CB_RASTER_COLOUR_H

#include <stdint.h>

#define CB_ALPHA_MASK 0xFF000000u

/* `source` over an opaque `target`: (s * a + t * (255 - a)) / 255, rounded to the nearest. */
static inline uint32_t cb_blend(uint32_t target, uint32_t source)
{
    const uint32_t alpha = source >> 24;
    uint32_t result = CB_ALPHA_MASK;
    for (int shift = 0; shift < 24; shift += 8) {
        const uint32_t sum =
            (source >> shift & 0xFF) * alpha + (target >> shift & 0xFF) * (255 - alpha);
        result |= (sum + 127) / 255 << shift;
    }
    return result;
}

/* `source` over a `target` that may itself be transparent. Over an opaque one it is cb_blend. */
uint32_t cb_compose(uint32_t target, uint32_t source);

/* The brightness of a colour, 0..255. */
int cb_brightness(uint32_t rgb);

/*
 * What a screen of 1, 8, 12, 16 or 18 bits a pixel shows for a colour; any other depth shows it as
 * it is. The top byte is kept.
 */
uint32_t cb_quantize_colour(uint32_t rgb, int bits);

#endif
