/* What the files of DirectGraphics share. */
#ifndef CB_NOKIA_DIRECT_GRAPHICS_H
#define CB_NOKIA_DIRECT_GRAPHICS_H

#include <midp/direct_graphics.h>

#include "api/lcdui/graphics/graphics.h"

/* A DirectGraphics is its Graphics under another type. NULL after refusing `function`. */
static inline midp_graphics *cb_graphics_behind(const char *function,
                                                const midp_direct_graphics *dg)
{
    return cb_check(function, dg, &cb_graphics_class) ? (midp_graphics *)dg : NULL;
}

/* The MIDP transform that equals a manipulation, or -1 after refusing `function`. */
int cb_transform_of_manipulation(const char *function, int manipulation);

#endif
