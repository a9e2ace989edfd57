/* Screenshots. */
#ifndef CB_FORMATS_PNG_WRITER_H
#define CB_FORMATS_PNG_WRITER_H

#include "base/geometry.h"
#include "base/log.h"

/* Writes the surface as an opaque RGB file. False, with a problem that names it, on failure. */
bool cb_png_write(const char *path, const cb_surface *surface, cb_problem *problem);

#endif
