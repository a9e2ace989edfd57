/* The inside of Graphics and Image, for the parts of the runtime that draw. */
#ifndef CB_LCDUI_GRAPHICS_H
#define CB_LCDUI_GRAPHICS_H

#include "core/object.h"
#include "raster/surface.h"

struct midp_image {
    cb_object object;
    cb_surface surface;
    bool is_mutable;
};

struct midp_graphics {
    cb_object object;
    struct midp_image *target;
    cb_rect clip; /* in the target's own coordinates, and inside it */
    int translate_x, translate_y;
    uint32_t colour; /* 0xAARRGGBB */
    int stroke_style;
    struct midp_font *font; /* NULL for the default font */
    bool is_screen;
};

extern const cb_class cb_image_class;
extern const cb_class cb_graphics_class;

#endif
