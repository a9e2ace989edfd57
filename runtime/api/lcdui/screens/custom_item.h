/*
 * Where a screen hands over to its CustomItems. Their code may change the Form in any way, so it
 * runs only from these, and never in the middle of a layout. Each ignores other kinds of item.
 */
#ifndef CB_SCREENS_CUSTOM_ITEM_H
#define CB_SCREENS_CUSTOM_ITEM_H

#include "api/lcdui/screens/screen.h"

/* Asks the item for its sizes, if they are out of date. */
void cb_custom_item_measure(midp_item *item);

/* Runs none of the item's code: the screen's next update or hide tells it that it has left. */
void cb_custom_item_removed(cb_screen *screen, midp_item *item);

/* Tells each item what has become of its focus, size and visibility. */
void cb_custom_items_update(cb_screen *screen);

/* Paints them over the finished page, inside `clip`. */
void cb_custom_items_paint(cb_screen *screen, midp_graphics *g, cb_rect clip);

/* The screen is no longer shown. */
void cb_custom_items_hide(cb_screen *screen);

/* Offer input to the item with the focus. True if the screen has no more to do with it. */
bool cb_custom_item_key(cb_screen *screen, cb_touch touch, cb_key key);
bool cb_custom_item_pointer(cb_screen *screen, cb_touch touch, int x, int page_y);

#endif
