/* What the window shows on the phone in place of the picture. No file or hash ever sees it. */
#ifndef CB_INSPECTOR_OVERLAY_H
#define CB_INSPECTOR_OVERLAY_H

#include "desktop/inspector/drawing.h"

/* Of its marks and of its button, as 0xAARRGGBB. */
uint32_t cb_overlay_colour(cb_overlay overlay);

/* These draw on `screen`, which holds a copy of the drawing's picture. */
void cb_overlay_draw(const cb_surface *screen, const cb_drawing *drawing, cb_overlay overlay);

/* Shows the target of that call, counted from 1, as the call left it. */
void cb_overlay_build_up(const cb_surface *screen, const cb_drawing *drawing, int call_number);

#endif
