/* Surfaces that own their pixels. Each starts zeroed, and the caller frees its pixels. */
#ifndef CB_FORMATS_SURFACE_COPY_H
#define CB_FORMATS_SURFACE_COPY_H

#include "base/geometry.h"

/* Neither size may be 0. False, with nothing changed, if memory ran out. */
bool cb_surface_resize(cb_surface *surface, int width, int height);

/* Resizes `copy` in the same way, and fills it with the pixels of `original`. */
bool cb_surface_copy(cb_surface *copy, const cb_surface *original);

#endif
