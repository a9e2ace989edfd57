/*
 * The pop-up list of the commands that did not fit on the soft keys. It lies over the shown
 * displayable, which goes on painting but gets no new key presses.
 */
#ifndef CB_DISPLAY_OPTIONS_MENU_H
#define CB_DISPLAY_OPTIONS_MENU_H

#include "api/lcdui/display/displayable.h"

/* It counts as open only while a displayable is shown. Closing a closed menu does nothing. */
void cb_options_menu_open(void);
void cb_options_menu_close(void);
bool cb_options_menu_is_open(void);

/* Input for an open menu. Only with the event lock held. */
void cb_options_menu_press(cb_key key);
void cb_options_menu_click(int x, int y);

/* Does nothing unless it is open. */
void cb_options_menu_draw(midp_graphics *g);

#endif
