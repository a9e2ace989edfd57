/*
 * A picture is what the user sees: a copy of the screen with the command bar and any menu, at the
 * handset's depth.
 */
#ifndef CB_DISPLAY_PICTURE_H
#define CB_DISPLAY_PICTURE_H

#include <candybar/phone.h>

/* The size of every picture on that handset. */
int cb_picture_height(const cb_device *device);

/* The picture as it stands, lent until the next call or reset. NULL if memory ran out. */
const cb_surface *cb_picture_compose(void);

#endif
