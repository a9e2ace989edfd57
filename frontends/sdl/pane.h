/* The desktop's window, seen as a block of pixels. Sizes are in the display's own pixels. */
#ifndef CB_SDL_PANE_H
#define CB_SDL_PANE_H

#include "base/log.h"
#include "frontends/sdl/layout.h"

/* Finds the display, and makes a window that stays hidden until it is first given a size. */
bool cb_pane_open(cb_problem *problem);

/* Call it even if the opening failed. */
void cb_pane_close(void);

/* The most that a window can hold on this desktop. */
cb_size cb_pane_desktop(void);

/* False, with nothing done, while the window is maximised or fills the screen. */
bool cb_pane_resize(cb_size size);

/* False if the user or the desktop has chosen the size since. */
bool cb_pane_has_size_asked_for(void);

/* Full screen keeps the desktop's own resolution. */
void cb_pane_toggle_full_screen(void);
void cb_pane_set_title(const char *title);

/* An icon with no pixels changes nothing. */
void cb_pane_set_icon(const cb_surface *icon);

/* Where a mouse event's position is among the pixels. */
cb_brush_point cb_pane_point(int x, int y);

/*
 * The pixels to draw on, which keep their colours while the size stays. False if there are none
 * for now: the log says why, once, and the next pixels will be blank.
 */
bool cb_pane_pixels(cb_surface *pixels);

/* For when the renderer has lost its textures. The next pixels may be blank. */
void cb_pane_drop_texture(void);

/* Shows a part of the pixels. */
void cb_pane_present(cb_rect part);

#endif
