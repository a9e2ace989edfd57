/* The screen: the pixels that the midlet paints on, which are kept from one paint to the next. */
#ifndef CB_DISPLAY_SCREEN_PIXELS_H
#define CB_DISPLAY_SCREEN_PIXELS_H

#include <midp/graphics.h>

#include "base/geometry.h"

/* Lent until the runtime is reset. Like the next two, NULL if memory ran out. */
const cb_surface *cb_screen_pixels(void);

/* The screen's one Graphics, made ready for a paint of `dirty` that cannot leave `bounds`. */
midp_graphics *cb_screen_begin_drawing(cb_rect bounds, cb_rect dirty);

/* A Graphics that the caller holds, on a new image as wide as the screen. */
midp_graphics *cb_screen_new_layer(int height);

/* Copies a part of `buffer`, which has the screen's size, to the same place on the screen. */
void cb_screen_copy_in(const midp_image *buffer, cb_rect part);

#endif
