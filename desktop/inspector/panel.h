/* The panel as a whole: where its cards and buttons go, and what a click on it means. */
#ifndef CB_INSPECTOR_PANEL_H
#define CB_INSPECTOR_PANEL_H

#include "desktop/inspector/drawing.h"
#include "frontends/frontend.h"

/* All that the panel shows and the runtime does not know. */
typedef struct {
    char title[128];
    bool is_frozen;
    bool shows[CB_OVERLAY_COUNT];
    int call_number; /* the drawing call that the picture is built up to, from 1; 0 for all */
} cb_panel;

/* Fills `surface`, and remembers where it put each button. */
void cb_panel_draw(const cb_panel *panel, const cb_surface *surface);

/*
 * A click or drag at a pixel of the panel as it was last drawn. Either changes `panel`, or returns
 * the input that the button stands for; otherwise the kind is CB_INPUT_NONE.
 */
cb_input cb_panel_point(cb_panel *panel, int x, int y, bool is_drag);

/* Fills the panel's place with a heading and lines of text, such as a compiler's. */
void cb_notice_draw(const cb_surface *surface, const char *heading, const char *text);

#endif
