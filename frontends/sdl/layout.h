/* Where the phone, its screen and its keys go in a window. All lengths are the display's pixels. */
#ifndef CB_SDL_LAYOUT_H
#define CB_SDL_LAYOUT_H

#include "frontends/sdl/actions.h"
#include "frontends/sdl/brush.h"

typedef struct {
    int width, height;
} cb_size;

typedef struct {
    cb_size picture;
    bool has_body;
    int scale; /* 0 for automatic */
} cb_layout_wish;

typedef struct {
    cb_rect room;
    cb_size picture;
    cb_rect screen;
    int scale; /* 0 if the picture had to shrink to fit */

    bool has_body; /* the rest is set only if it has */
    double unit;   /* a hundredth of the body's width, or less if the screen is very wide */
    double rise;   /* the same for heights, and smaller where a low window squashes the keypad */
    cb_area body, glass, direction_pad;
    cb_area keys[CB_ACTION_COUNT]; /* empty for an action with no key on the phone */
} cb_layout;

/*
 * Centres the phone in `room`: the window, less any panel beside it. What does not fit gives way,
 * in this order: the keypad's height, the scale, the body, the sharp picture.
 */
cb_layout cb_layout_fit(cb_rect room, cb_layout_wish wish);

/* The window that suits a wish. It is larger than `desktop` only if the wished scale needs that. */
cb_size cb_layout_window_size(cb_size desktop, cb_layout_wish wish);

/* The action of the drawn key at a point, or CB_NO_ACTION. */
int cb_layout_key_at(const cb_layout *layout, cb_brush_point point);

/* Finds the picture's pixel that is nearest to a point. True if the point is on the screen. */
bool cb_layout_pixel_at(const cb_layout *layout, cb_brush_point point, int *x, int *y);

#endif
