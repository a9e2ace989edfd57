#include "raster/colour.h"

uint32_t cb_compose(uint32_t target, uint32_t source)
{
    /* How much of each pixel shows, out of 255 * 255. */
    const uint32_t source_share = (source >> 24) * 255;
    const uint32_t target_share = (target >> 24) * (255 - (source >> 24));
    if (source_share == 0)
        return target;
    const uint32_t total = source_share + target_share;
    uint32_t result = (total + 127) / 255 << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        const uint32_t sum =
            (source >> shift & 0xFF) * source_share + (target >> shift & 0xFF) * target_share;
        result |= (sum + total / 2) / total << shift;
    }
    return result;
}

int cb_brightness(uint32_t rgb)
{
    /* The weights add up to 256, so a grey keeps its value. */
    return (int)(((rgb >> 16 & 0xFF) * 76 + (rgb >> 8 & 0xFF) * 150 + (rgb & 0xFF) * 30) >> 8);
}

/* Keeps a channel's top bits and repeats them downwards, so that white stays white. */
static uint32_t quantize_channel(uint32_t rgb, int shift, int bits)
{
    uint32_t channel = rgb >> shift & 0xFF00u >> bits & 0xFF;
    for (int filled = bits; filled < 8; filled *= 2)
        channel |= channel >> filled;
    return channel << shift;
}

static uint32_t quantize(uint32_t rgb, int red_bits, int green_bits, int blue_bits)
{
    return (rgb & CB_ALPHA_MASK) | quantize_channel(rgb, 16, red_bits) |
           quantize_channel(rgb, 8, green_bits) | quantize_channel(rgb, 0, blue_bits);
}

uint32_t cb_quantize_colour(uint32_t rgb, int bits)
{
    switch (bits) {
    case 1:
        return cb_brightness(rgb) < 128 ? rgb & CB_ALPHA_MASK : rgb | ~CB_ALPHA_MASK;
    case 8:
        return quantize(rgb, 3, 3, 2);
    case 12:
        return quantize(rgb, 4, 4, 4);
    case 16:
        return quantize(rgb, 5, 6, 5);
    case 18:
        return quantize(rgb, 6, 6, 6);
    default:
        return rgb;
    }
}
