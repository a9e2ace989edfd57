/* The bar below the screen: which command goes on which soft key, and their labels. */
#ifndef CB_LCDUI_COMMAND_BAR_H
#define CB_LCDUI_COMMAND_BAR_H

#include <midp/font.h>

#include "lcdui/display/displayable.h"

/* The commands are lent, until the midlet next runs. */
typedef struct {
    midp_command *right;                     /* the way out, if there is one */
    midp_command *left[2 * CB_MAX_COMMANDS]; /* in order; two or more make an Options menu */
    int left_count;
} cb_placement;

void cb_command_bar_place(const midp_displayable *displayable, cb_placement *placement);

/* Acts on a soft key. False if it has no command, and so is an ordinary key. */
bool cb_command_bar_press(midp_displayable *displayable, cb_key key);

/* Chooses the command with that label, as a script does. False if there is none. */
bool cb_command_bar_choose(midp_displayable *displayable, const char *label);

/* The strip with the labels, at the bottom of the picture. */
int cb_command_bar_height(const cb_device *device);
int cb_command_bar_top(const cb_device *device);

/* Fills the picture from `top` down. `displayable` may be NULL. */
void cb_command_bar_draw(midp_graphics *g, const midp_displayable *displayable, int top);

#endif
