/* Nokia's pixel formats: how a colour becomes a value, and where that lies in an array. */
#ifndef CB_NOKIA_PIXEL_FORMATS_H
#define CB_NOKIA_PIXEL_FORMATS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int type; /* its constant in <midp/direct_graphics.h> */
    int bits;
    int alpha_bits, red_bits, green_bits, blue_bits; /* from the top down; a grey has none */
    bool is_vertical;
} cb_pixel_format;

/* The format of that type, if it is one for elements of that width; otherwise NULL. */
const cb_pixel_format *cb_pixel_format_find(int type, int element_bits);

/* How a block of pixels lies in an array. A vertical one needs a positive scanlength. */
typedef struct {
    const cb_pixel_format *format;
    int offset, scanlength; /* in pixels */
} cb_pixel_layout;

/* The index of the element that holds a pixel; negative if that comes before the array. */
int64_t cb_pixel_index(const cb_pixel_layout *layout, int column, int row);

/* A line of `count` pixels of the block, all inside the array, in steps of (across, down). */
typedef struct {
    int column, row, across, down, count;
} cb_pixel_line;

/* From the array to 0xAARRGGBB, and back. Packing leaves the other pixels of a byte alone. */
void cb_pixels_unpack(cb_pixel_layout layout, cb_pixel_line line, const void *array,
                      uint32_t *argb);
void cb_pixels_pack(cb_pixel_layout layout, cb_pixel_line line, void *array, const uint32_t *argb);

/* The same between a mask and the alpha alone. */
void cb_mask_unpack(cb_pixel_layout layout, cb_pixel_line line, const void *mask, uint32_t *argb);
void cb_mask_pack(cb_pixel_layout layout, cb_pixel_line line, void *mask, const uint32_t *argb);

#endif
