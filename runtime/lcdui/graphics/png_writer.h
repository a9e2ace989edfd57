/* Screenshots. */
#ifndef CB_LCDUI_PNG_WRITER_H
#define CB_LCDUI_PNG_WRITER_H

#include "core/log.h"
#include "raster/surface.h"

/* Writes the surface as an opaque RGB file. False, with a problem that names it, on failure. */
bool cb_png_write(const char *path, const cb_surface *surface, cb_problem *problem);

#endif
