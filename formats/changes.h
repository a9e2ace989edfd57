/* Finds what differs between two pictures, so that only that is drawn or stored. */
#ifndef CB_FORMATS_CHANGES_H
#define CB_FORMATS_CHANGES_H

#include "base/geometry.h"

/* The smallest rectangle outside which the two are the same; all of `next` if the sizes differ. */
cb_rect cb_changed_part(const cb_surface *old, const cb_surface *next);

#endif
