/* What is printed on the phone's keys, as pen strokes, so that it is smooth at any size. */
#ifndef CB_SDL_SYMBOLS_H
#define CB_SDL_SYMBOLS_H

#include "frontends/sdl/actions.h"
#include "frontends/sdl/brush.h"

/* Draws the symbol of an action's key, if it has one. `height` is that of a digit. */
void cb_draw_symbol(const cb_brush *brush, int action, cb_brush_point centre, double height,
                    uint32_t colour);

#endif
