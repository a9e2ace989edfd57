/*
 * The screenshot and GIF keys. Files go in the working folder, as TITLE-1.png and so on, and never
 * replace another. Each function leaves a line for the user in `report`, whether it worked or not.
 */
#ifndef CB_SDL_CAPTURE_H
#define CB_SDL_CAPTURE_H

#include "base/geometry.h"
#include "base/log.h"

void cb_capture_screenshot(const cb_surface *picture, const char *title, cb_problem *report);

/* A GIF shows what the user saw, so its times are real ones. False if it could not be started. */
bool cb_capture_start_gif(const cb_surface *picture, const char *title, cb_problem *report);

/* Only after a start that worked. */
void cb_capture_stop_gif(cb_problem *report);

/* Does nothing unless a GIF has been started. */
void cb_capture_picture(const cb_surface *picture);

#endif
