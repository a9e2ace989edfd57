/*
 * The inspector: a panel beside the phone, and overlays on its screen.
 *
 * It only looks. It is drawn between two instants, with memory and lettering of its own, and goes
 * to the front end apart from the picture. While it is closed, no observer is installed.
 */
#ifndef CB_INSPECTOR_INSPECTOR_H
#define CB_INSPECTOR_INSPECTOR_H

#include "formats/input.h"

/* It stays as it is set from one run to the next. */
void cb_inspector_set_open(bool is_open);
bool cb_inspector_is_open(void);

/* The room that the window has for the panel, in pixels. */
void cb_inspector_resize(int width, int height);

/* Shows a copy of that text in the panel's place, open or not, until it is NULL. `heading` is
 * static. */
void cb_inspector_set_notice(const char *heading, const char *text);

/* A run begins. To spare a replay the work, drawing is followed only after a picture at `time`. */
void cb_inspector_begin_run(int64_t time);
void cb_inspector_note_picture(void);

/* True if it is open, but did not see the last picture being drawn. */
bool cb_inspector_missed_picture(void);

/*
 * Takes CB_TOOL_CLICK or CB_TOOL_DRAG, and returns the input that it stands for, or CB_INPUT_NONE.
 */
cb_input cb_inspector_point(const cb_input *input);

/*
 * Call it before each wait. Sends what is due to the outputs, and returns the most milliseconds
 * that may pass until the next call, or CB_NEVER.
 */
int64_t cb_inspector_refresh(const char *title, bool is_frozen);

/* Closes it, and forgets everything. */
void cb_inspector_shut_down(void);

#endif
