#include "api/nokia/pixel_formats.h"

#include <midp/direct_graphics.h>

#include "base/log.h"
#include "raster/colour.h"

static const cb_pixel_format formats[] = {
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_1_GRAY, 1, 0, 0, 0, 0, false},
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_1_GRAY_VERTICAL, 1, 0, 0, 0, 0, true},
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_2_GRAY, 2, 0, 0, 0, 0, false},
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_4_GRAY, 4, 0, 0, 0, 0, false},
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_8_GRAY, 8, 0, 0, 0, 0, false},
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_332_RGB, 8, 0, 3, 3, 2, false},
    {MIDP_DIRECT_GRAPHICS_TYPE_USHORT_444_RGB, 16, 0, 4, 4, 4, false},
    {MIDP_DIRECT_GRAPHICS_TYPE_USHORT_4444_ARGB, 16, 4, 4, 4, 4, false},
    {MIDP_DIRECT_GRAPHICS_TYPE_USHORT_555_RGB, 16, 0, 5, 5, 5, false},
    {MIDP_DIRECT_GRAPHICS_TYPE_USHORT_1555_ARGB, 16, 1, 5, 5, 5, false},
    {MIDP_DIRECT_GRAPHICS_TYPE_USHORT_565_RGB, 16, 0, 5, 6, 5, false},
    {MIDP_DIRECT_GRAPHICS_TYPE_INT_888_RGB, 32, 0, 8, 8, 8, false},
    {MIDP_DIRECT_GRAPHICS_TYPE_INT_8888_ARGB, 32, 8, 8, 8, 8, false},
};

const cb_pixel_format *cb_pixel_format_find(int type, int element_bits)
{
    for (int i = 0; i < CB_COUNT(formats); i++)
        if (formats[i].type == type && (formats[i].bits < 8 ? 8 : formats[i].bits) == element_bits)
            return &formats[i];
    return NULL;
}

/* Values and colours */

static bool is_grey(const cb_pixel_format *format)
{
    return format->bits <= 8 && format->red_bits == 0;
}

/* Takes a channel off the bottom of `*value`, and repeats its bits to fill eight. */
static inline uint32_t take_channel(uint32_t *value, int bits)
{
    static const uint32_t repeaters[] = {0, 0xFFFF, 0x5555, 0x2492, 0x1111, 0x842, 0x410, 0, 0x101};
    const uint32_t channel = *value & ((1U << bits) - 1);
    *value >>= bits;
    return channel * repeaters[bits] >> 8;
}

static inline uint32_t colour_of(const cb_pixel_format *format, uint32_t value)
{
    if (format->bits == 1)
        return value ? CB_ALPHA_MASK : UINT32_MAX;
    if (is_grey(format))
        return CB_ALPHA_MASK | take_channel(&value, format->bits) * 0x010101;
    uint32_t argb = take_channel(&value, format->blue_bits);
    argb |= take_channel(&value, format->green_bits) << 8;
    argb |= take_channel(&value, format->red_bits) << 16;
    return argb | (format->alpha_bits ? take_channel(&value, format->alpha_bits) : 0xFF) << 24;
}

/* Adds the top bits of a channel at the bottom of `value`. */
static uint32_t add_channel(uint32_t value, uint32_t channel, int bits)
{
    return value << bits | (channel & 0xFF) >> (8 - bits);
}

static uint32_t value_of(const cb_pixel_format *format, uint32_t argb)
{
    if (format->bits == 1)
        return cb_brightness(argb) < 128;
    if (is_grey(format))
        return add_channel(0, (uint32_t)cb_brightness(argb), format->bits);
    uint32_t value = add_channel(0, argb >> 24, format->alpha_bits);
    value = add_channel(value, argb >> 16, format->red_bits);
    value = add_channel(value, argb >> 8, format->green_bits);
    return add_channel(value, argb, format->blue_bits);
}

/* Places in an array */

typedef struct {
    int64_t index;
    int shift; /* within a byte that holds several pixels */
} place;

static inline place locate(const cb_pixel_layout *layout, int column, int row)
{
    const int64_t offset = layout->offset, scanlength = layout->scanlength;
    const int bits = layout->format->bits;
    const int64_t pixel = offset + row * scanlength + column;
    if (bits >= 8 || pixel < 0)
        return (place){pixel, 0};
    if (layout->format->is_vertical) {
        /* The offset skips whole rows, then some columns. Eight rows share their bytes. */
        const int64_t line = offset / scanlength + row;
        return (place){line / 8 * scanlength + offset % scanlength + column, (int)(line % 8)};
    }
    /* Eight pixels take `bits` bytes. */
    const int bit = (int)(pixel % 8) * bits;
    return (place){pixel / 8 * bits + bit / 8, 8 - bits - bit % 8};
}

int64_t cb_pixel_index(const cb_pixel_layout *layout, int column, int row)
{
    return locate(layout, column, row).index;
}

static inline uint32_t read_value(const cb_pixel_layout *layout, const cb_pixel_line *line, int i,
                                  const void *array)
{
    const place at = locate(layout, line->column + i * line->across, line->row + i * line->down);
    const int bits = layout->format->bits;
    if (bits == 32)
        return ((const uint32_t *)array)[at.index];
    if (bits == 16)
        return ((const uint16_t *)array)[at.index];
    return (uint32_t)((const uint8_t *)array)[at.index] >> at.shift & ((1U << bits) - 1);
}

static void write_value(const cb_pixel_layout *layout, const cb_pixel_line *line, int i,
                        void *array, uint32_t value)
{
    const place at = locate(layout, line->column + i * line->across, line->row + i * line->down);
    const int bits = layout->format->bits;
    if (bits == 32) {
        ((uint32_t *)array)[at.index] = value;
    } else if (bits == 16) {
        ((uint16_t *)array)[at.index] = (uint16_t)value;
    } else {
        uint8_t *byte = (uint8_t *)array + at.index;
        const uint32_t own_bits = ((1U << bits) - 1) << at.shift;
        *byte = (uint8_t)((*byte & ~own_bits) | (value << at.shift & own_bits));
    }
}

/* Lines */

void cb_pixels_unpack(cb_pixel_layout layout, cb_pixel_line line, const void *array,
                      uint32_t *restrict argb)
{
    for (int i = 0; i < line.count; i++)
        argb[i] = colour_of(layout.format, read_value(&layout, &line, i, array));
}

void cb_pixels_pack(cb_pixel_layout layout, cb_pixel_line line, void *array, const uint32_t *argb)
{
    for (int i = 0; i < line.count; i++)
        write_value(&layout, &line, i, array, value_of(layout.format, argb[i]));
}

void cb_mask_unpack(cb_pixel_layout layout, cb_pixel_line line, const void *mask, uint32_t *argb)
{
    for (int i = 0; i < line.count; i++)
        if (read_value(&layout, &line, i, mask) == 0)
            argb[i] = 0;
}

void cb_mask_pack(cb_pixel_layout layout, cb_pixel_line line, void *mask, const uint32_t *argb)
{
    for (int i = 0; i < line.count; i++)
        write_value(&layout, &line, i, mask, argb[i] >> 31 ? UINT32_MAX : 0);
}
