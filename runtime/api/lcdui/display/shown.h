/* Which displayable has the screen. Only the Display sets it, and everybody else asks. */
#ifndef CB_DISPLAY_SHOWN_H
#define CB_DISPLAY_SHOWN_H

#include "api/lcdui/display/displayable.h"

/* The one between its show and its hide, or NULL. It cannot change during a UI callback. */
midp_displayable *cb_display_shown(void);

/* Takes NULL too. The caller holds it. */
void cb_shown_set(midp_displayable *displayable);

/* The height that it covers on the screen, title and all. */
int cb_displayable_outer_height(const midp_displayable *displayable);

#endif
