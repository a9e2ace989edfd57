/*
 * The window's own text. The runtime's fonts have caches that belong to the host's loop, so this
 * reads their constant tables directly. `size` is the height of a line in pixels.
 */
#ifndef CB_SDL_LETTERING_H
#define CB_SDL_LETTERING_H

#include "frontends/sdl/brush.h"

/* The nearest size, not above `size` if there is one, at which every pixel is sharp. */
int cb_lettering_sharp_size(double size);

/* In pixels. */
double cb_lettering_width(const char *text, int size);

/* `start` is at the text's left end, half way up a capital letter. */
void cb_lettering_draw(const cb_brush *brush, const char *text, cb_brush_point start, int size,
                       uint32_t colour);

/* The same, with the text's middle at `centre`. */
void cb_lettering_centre(const cb_brush *brush, const char *text, cb_brush_point centre, int size,
                         uint32_t colour);

/*
 * Moves as much of `*text` as fits in `width` into `line`, breaking at a space where it can, and
 * at least one character.
 */
void cb_lettering_take_line(const char **text, int size, double width, char *line, size_t room);

#endif
