/* The place beside the phone, which the window has one of, whichever midlet has the screen. */
#ifndef CB_INSPECTOR_PLACE_H
#define CB_INSPECTOR_PLACE_H

#include "frontends/frontend.h"

enum { CB_FIRST_PANEL_WIDTH = 648, CB_FIRST_PANEL_HEIGHT = 810 };

typedef struct {
    bool is_inspecting;
    int width, height;
} cb_panel_place;

extern cb_panel_place cb_place;

/* Acts on CB_TOOL_INSPECT or CB_TOOL_RESIZE. False for any other input. */
bool cb_place_take(const cb_input *input);

/* Shows that text there, in place of the inspector's panel; with NULL, takes the place away. */
void cb_place_show(const char *heading, const char *text);

#endif
