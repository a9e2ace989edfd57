/*
 * A picture is what the user sees: a copy of the screen with the command bar and any menu, at the
 * handset's depth.
 */
#ifndef CB_DISPLAY_PICTURE_H
#define CB_DISPLAY_PICTURE_H

#include "api/lcdui/display/displayable.h"
#include "base/geometry.h"

/* The size of every picture on that handset. */
int cb_picture_height(const cb_device *device);

/* The picture as it stands, lent until the next call or reset. NULL if memory ran out. */
const cb_surface *cb_picture_compose(void);

/* The same on every machine for the same colours. */
uint64_t cb_picture_hash(const cb_surface *surface);

#endif
