/* Keeps the window's size in step with the phone's, and its pixels in step with the scene. */
#ifndef CB_SDL_VIEW_H
#define CB_SDL_VIEW_H

#include "frontends/sdl/scene.h"

/*
 * Sizes and shows the window for `scene`, which is lent from now on. The wished scale is lowered
 * to fit the desktop unless it `is_firm`.
 */
void cb_view_start(cb_scene *scene, cb_layout_wish wish, bool is_firm);

/* Goes one scale up or down, and returns the new one; 0 if there is none that fits. */
int cb_view_zoom(int step);

/* Shows or hides the phone around the screen, and fits the window to that. */
void cb_view_show_body(bool has_body);

/* The scene has a new picture, of which that part has changed. */
void cb_view_note_picture(cb_rect changed);

/* The same for its panel, which may also have come or gone. */
void cb_view_note_panel(cb_rect changed);

/* The desktop has lost the window's pixels. */
void cb_view_note_exposure(void);

/* Draws what has changed, if anything. Returns the real time at which to call again. */
double cb_view_refresh(double now);

#endif
