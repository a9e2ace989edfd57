/*
 * Turns repaint requests into paints, and paints into pictures, at no more than --fps a second.
 * That limit is also what paces a game loop that never sleeps.
 *
 * At 50 a second, where r is a repaint request, P a paint, and # a picture:
 *
 *     ms   0         10        20        30        40        50        60
 *          rP#    r      r     P#                       rP#
 *          |<--- one frame --->|                         nothing was asked for at 40
 *
 * A request is painted at the end of its millisecond, unless a frame has not yet passed since the
 * last picture. Then it waits, and all that wait together become one paint.
 */
#ifndef CB_DISPLAY_PAINTER_H
#define CB_DISPLAY_PAINTER_H

#include "api/lcdui/display/displayable.h"
#include "base/geometry.h"

enum { CB_DEFAULT_FPS = 60 };

/* Until the runtime is reset. 0 is the default. */
void cb_painter_set_rate(int fps);

/* These do nothing unless `displayable` is the one that is shown. */
void cb_painter_repaint(const midp_displayable *displayable, int x, int y, int width, int height);
void cb_painter_repaint_all(const midp_displayable *displayable);
void cb_painter_refresh_bar(const midp_displayable *displayable); /* a picture, but no paint */

/* After the midlet's own repaint: keeps its thread to the pace of pace.h. It may wait. */
void cb_painter_hold_caller(bool wants_whole_screen);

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

#endif
