/* The place beside the phone in which the debugging tools show their panel. */
#ifndef CB_SDL_PANEL_PLACE_H
#define CB_SDL_PANEL_PLACE_H

#include "frontends/sdl/brush.h"

#define CB_PANEL_BACKDROP 0xff10141eU

/* The least that a panel's layout needs, in ems: heights of a line of its lettering. */
enum { CB_PANEL_EMS_WIDE = 36, CB_PANEL_EMS_HIGH = 45 };

/* The largest sharp lettering at which a panel fits that many pixels. */
int cb_panel_em(int width, int height);

/* Draws the part of `place` that is in the clip. The panel may have another size for a moment. */
void cb_draw_panel(const cb_surface *panel, cb_rect place, const cb_brush *brush);

#endif
