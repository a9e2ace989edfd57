/* com.nokia.mid.ui.DirectUtils: the way to a DirectGraphics, and images with transparency. */
#ifndef MIDP_DIRECT_UTILS_H
#define MIDP_DIRECT_UTILS_H

#include <midp/direct_graphics.h>

MIDP_BEGIN_DECLS

/*
 * Lends a second view of `g`, which costs nothing and lasts as long as `g` does. The two are one
 * object, so to release either is to release both.
 */
MIDP_API midp_direct_graphics *midp_direct_utils_get_direct_graphics(midp_graphics *g);

/*
 * A mutable image that the midlet owns, filled with `argb`, which may be transparent. A size below
 * 1 is an IllegalArgumentException.
 */
MIDP_API midp_image *midp_direct_utils_create_image(int width, int height, int argb);

/* As midp_image_create_image_from_bytes, but the image is mutable. It keeps its transparency. */
MIDP_API midp_image *midp_direct_utils_create_image_from_bytes(const void *data, int count,
                                                               int offset, int length);

MIDP_END_DECLS

#endif
