/* A shape as one bit per pixel, for collisions that are exact to the pixel. */
#ifndef MIDP_PIXEL_MASK_H
#define MIDP_PIXEL_MASK_H

#include <midp/image.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_pixel_mask);

/* A mask with nothing solid. IllegalArgumentException unless both sizes are above 0. */
MIDP_API midp_pixel_mask *midp_pixel_mask_new(int width, int height);

/* A mask of the pixels that are now not fully transparent in `image`. */
MIDP_API midp_pixel_mask *midp_pixel_mask_new_from_image(const midp_image *image);

/* The size in pixels. */
MIDP_API int midp_pixel_mask_get_width(const midp_pixel_mask *mask);
MIDP_API int midp_pixel_mask_get_height(const midp_pixel_mask *mask);

/* Makes a pixel solid or clear. IndexOutOfBoundsException outside the mask. */
MIDP_API midp_status midp_pixel_mask_set(midp_pixel_mask *mask, int x, int y, bool solid);

/* True if the pixel is solid. All that is outside the mask is clear. */
MIDP_API bool midp_pixel_mask_get(const midp_pixel_mask *mask, int x, int y);

/* True if the masks, with their top left corners at those points, share a solid pixel. */
MIDP_API bool midp_pixel_mask_overlaps(const midp_pixel_mask *a, int ax, int ay,
                                       const midp_pixel_mask *b, int bx, int by);

MIDP_END_DECLS

#endif
