/* A block of pixels. */
#ifndef CANDYBAR_SURFACE_H
#define CANDYBAR_SURFACE_H

#include <stdint.h>

/* 0xAARRGGBB with straight alpha, row by row. `stride` counts pixels. */
typedef struct {
    uint32_t *pixels;
    int width, height, stride;
} cb_surface;

#endif
