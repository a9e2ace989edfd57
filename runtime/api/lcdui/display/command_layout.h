/* Which command goes on which soft key, and where the bar with their labels lies. */
#ifndef CB_DISPLAY_COMMAND_LAYOUT_H
#define CB_DISPLAY_COMMAND_LAYOUT_H

#include "api/lcdui/display/displayable.h"

/* The commands are lent, until the midlet next runs. */
typedef struct {
    midp_command *right;                     /* the way out, if there is one */
    midp_command *left[2 * CB_MAX_COMMANDS]; /* in order; two or more make an Options menu */
    int left_count;
} cb_placement;

/* True for BACK, CANCEL, STOP and EXIT. */
bool cb_command_is_way_out(const midp_command *command);

/* Shares out the displayable's commands, and its own such as Select, between the soft keys. */
void cb_command_bar_place(const midp_displayable *displayable, cb_placement *placement);

/* The strip with the labels, at the bottom of the picture. */
int cb_command_bar_height(const cb_device *device);
int cb_command_bar_top(const cb_device *device);

#endif
