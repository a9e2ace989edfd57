/*
 * Turns repaint requests into paints, and paints into pictures, at no more than --fps a second.
 * That limit is also what paces a game loop that never sleeps.
 */
#ifndef CB_LCDUI_PAINTER_H
#define CB_LCDUI_PAINTER_H

#include "lcdui/display/displayable.h"
#include "raster/surface.h"

enum { CB_DEFAULT_FPS = 60 };

/* Sets the rate, and what to call when a picture is ready (see picture.h), until the next reset. */
void cb_painter_configure(int fps, void (*picture_is_ready)(void));

/* These do nothing unless `displayable` is the one that is shown. */
void cb_painter_repaint(const midp_displayable *displayable, int x, int y, int width, int height);
void cb_painter_repaint_all(const midp_displayable *displayable);
void cb_painter_refresh_bar(const midp_displayable *displayable); /* a picture, but no paint */

/* serviceRepaints and flushGraphics. They may wait. */
void cb_painter_service(const midp_displayable *displayable);
void cb_painter_flush(const midp_displayable *displayable, midp_image *buffer, int x, int y,
                      int width, int height);

/* The screen was hidden, so what was asked for it is void. */
void cb_painter_drop_pending(void);

/* The run is ending: paints what is pending at once, unless a UI callback is still waiting. */
void cb_painter_finish(void);

/* Then shows the screen at once, as far as a paint that is still waiting has got with it. */
void cb_painter_show_last(void);

/* Counts the repaints that have been begun or dropped; with `and_pending`, the pending one too. */
int64_t cb_painter_round(bool and_pending);

#endif
