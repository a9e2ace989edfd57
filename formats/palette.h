/* Turns full-colour pixels into at most 256 colours and an index for each pixel. */
#ifndef CB_FORMATS_PALETTE_H
#define CB_FORMATS_PALETTE_H

#include "base/geometry.h"

enum { CB_PALETTE_SIZE = 256 };

typedef struct {
    uint32_t colours[CB_PALETTE_SIZE]; /* 0xRRGGBB */
    int count;
} cb_palette;

/* Both fill `indices` with one byte a pixel, row by row, and ignore alpha. */

/* False if the picture has too many colours. */
bool cb_palette_exact(cb_palette *palette, const cb_surface *picture, uint8_t *indices);

/* The nearest that median cut finds, leaving one index unused. False if memory ran out. */
bool cb_palette_approximate(cb_palette *palette, const cb_surface *picture, uint8_t *indices);

#endif
