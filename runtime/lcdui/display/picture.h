/*
 * The pixels. The midlet paints on the screen, which keeps them between paints. A picture is what
 * the user sees: a copy of the screen with the command bar and any menu, at the handset's depth.
 */
#ifndef CB_LCDUI_PICTURE_H
#define CB_LCDUI_PICTURE_H

#include "lcdui/display/displayable.h"
#include "raster/surface.h"

/* The size of every picture on that handset. */
int cb_picture_height(const cb_device *device);

/* The screen's one Graphics, reset for a paint of `dirty`. NULL if memory ran out. */
midp_graphics *cb_picture_begin_drawing(const midp_displayable *displayable, cb_rect dirty);

/* Copies a part of `buffer`, which has the screen's size, to the same place on the screen. */
void cb_picture_copy_in(const midp_image *buffer, cb_rect part);

/* Gets the part of the screen that is about to be painted, or that a flush has just filled. */
typedef void (*cb_repaint_observer)(const midp_image *screen, cb_rect part, bool is_flush);

/* Has `observer` called until it is NULL or the runtime is reset. */
void cb_picture_observe(cb_repaint_observer observer);

/* The picture as it stands, lent until the next call or reset. NULL if memory ran out. */
const cb_surface *cb_picture_compose(void);

/* The same on every machine for the same colours. */
uint64_t cb_picture_hash(const cb_surface *surface);

#endif
