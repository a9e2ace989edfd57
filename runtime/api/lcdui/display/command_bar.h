/* The bar below the screen: what the soft keys do, and their labels. */
#ifndef CB_DISPLAY_COMMAND_BAR_H
#define CB_DISPLAY_COMMAND_BAR_H

#include <midp/font.h>

#include "api/lcdui/display/command_layout.h"

/* With the value "no", the bar stays blank below a full-screen Canvas. */
#define CB_FULL_SCREEN_LABELS_PROPERTY "Candybar-Full-Screen-Labels"

/* Acts on a soft key. False if it has no command, and so is an ordinary key. */
bool cb_command_bar_press(midp_displayable *displayable, cb_key key);

/* Chooses the command with that label, as a script does. False if there is none. */
bool cb_command_bar_choose(midp_displayable *displayable, const char *label);

/* False if the bar is covered, or left blank. */
bool cb_command_bar_has_labels(const midp_displayable *displayable);

/* Fills the picture from `top` down. `displayable` may be NULL. */
void cb_command_bar_draw(midp_graphics *g, const midp_displayable *displayable, int top);

#endif
