/* Which displayable has the screen. */
#ifndef CB_LCDUI_DISPLAY_H
#define CB_LCDUI_DISPLAY_H

#include "lcdui/display/displayable.h"

/* The one between its show and its hide, or NULL. It cannot change during a UI callback. */
midp_displayable *cb_display_shown(void);

/* Has a shown displayable told of its new size, and painted afresh. */
void cb_display_size_changed(midp_displayable *displayable);

#endif
