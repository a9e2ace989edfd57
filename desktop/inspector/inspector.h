/*
 * The inspector: a panel beside the phone, and overlays on its screen.
 *
 * It only looks. It is drawn between two instants, with memory and lettering of its own, and goes
 * to the front end apart from the picture. While it is closed, it observes nothing.
 */
#ifndef CB_INSPECTOR_INSPECTOR_H
#define CB_INSPECTOR_INSPECTOR_H

#include "desktop/inspector/panel.h"

/* How the user has set it. The host keeps this, since it outlasts the phone. */
typedef struct {
    bool is_open;
    int width, height; /* of the panel; 0 while something else has its place */
    cb_panel panel;
    /* Drawing calls are kept only after a picture this late, so that a replay stays quick. */
    int64_t drawing_start;
    cb_input click;      /* CB_TOOL_CLICK or CB_TOOL_DRAG; comes back as what it stands for */
    bool missed_picture; /* comes back true if it did not see the last picture being drawn */
} cb_inspection;

/* Follows the phone that is open, or stops; takes the click; and has `show` show both aids. */
void cb_inspector_update(cb_inspection *inspection,
                         void (*show)(cb_aid aid, const cb_surface *surface));

/* Stops following, and frees everything. */
void cb_inspector_forget(void);

#endif
