/*
 * javax.microedition.lcdui.Image: a picture in memory.
 *
 * Pixels are 0xAARRGGBB. Files are recognised by content: PNG, JPEG or GIF. Every `create`
 * function gives the midlet an image of its own. An image may be MIDP_IMAGE_MAX_SIDE pixels wide
 * or high and hold MIDP_IMAGE_MAX_PIXELS: a larger file counts as undecodable, and asking for a
 * larger size is an OutOfMemoryError.
 */
#ifndef MIDP_IMAGE_H
#define MIDP_IMAGE_H

#include <midp/error.h>
#include <midp/input_stream.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_image);
MIDP_CLASS(midp_graphics);

enum { MIDP_IMAGE_MAX_SIDE = 16384, MIDP_IMAGE_MAX_PIXELS = 4096 * 4096 };

/* Sprite's transforms, which regions use too: mirror left-right first, then turn clockwise. */
enum {
    MIDP_SPRITE_TRANS_NONE = 0,
    MIDP_SPRITE_TRANS_MIRROR_ROT180 = 1,
    MIDP_SPRITE_TRANS_MIRROR = 2,
    MIDP_SPRITE_TRANS_ROT180 = 3,
    MIDP_SPRITE_TRANS_MIRROR_ROT270 = 4,
    MIDP_SPRITE_TRANS_ROT90 = 5,
    MIDP_SPRITE_TRANS_ROT270 = 6,
    MIDP_SPRITE_TRANS_MIRROR_ROT90 = 7
};

/* An immutable image from a resource. IOException if it is missing or undecodable. */
MIDP_API midp_image *midp_image_create_image(const char *name);

/* A mutable, white image. IllegalArgumentException unless both sizes are above 0. */
MIDP_API midp_image *midp_image_create_image_with_size(int width, int height);

/*
 * An immutable image from the file in `length` of the `count` bytes at `data`.
 * ArrayIndexOutOfBoundsException for a bad range; IllegalArgumentException if undecodable.
 */
MIDP_API midp_image *midp_image_create_image_from_bytes(const void *data, int count, int offset,
                                                        int length);

/*
 * An immutable image from the rest of any input stream, which is left open. IOException if the
 * stream is closed or its bytes are undecodable.
 */
MIDP_API midp_image *midp_image_create_image_from_stream(midp_input_stream *stream);

/* An immutable snapshot of `source`. */
MIDP_API midp_image *midp_image_create_image_copy(const midp_image *source);

/*
 * An immutable, transformed snapshot of a part of `source`. IllegalArgumentException if the
 * region is empty or leaves the source, or the transform is unknown.
 */
MIDP_API midp_image *midp_image_create_image_region(const midp_image *source, int x, int y,
                                                    int width, int height, int transform);

/*
 * An immutable image from `count` pixels, row by row; all opaque without `process_alpha`.
 * IllegalArgumentException unless both sizes are above 0; ArrayIndexOutOfBoundsException if there
 * are too few pixels.
 */
MIDP_API midp_image *midp_image_create_rgb_image(const int *rgb, int count, int width, int height,
                                                 bool process_alpha);

/*
 * A new Graphics, the midlet's own, that draws on the image and keeps it alive.
 * IllegalStateException if the image is immutable.
 */
MIDP_API midp_graphics *midp_image_get_graphics(midp_image *image);

/* The size in pixels. */
MIDP_API int midp_image_get_width(const midp_image *image);
MIDP_API int midp_image_get_height(const midp_image *image);

/* True if the image can be drawn on. */
MIDP_API bool midp_image_is_mutable(const midp_image *image);

/*
 * Copies a region's pixels to rgb[offset + column + row * scanlength]. IllegalArgumentException
 * if the region leaves the image or |scanlength| < width; ArrayIndexOutOfBoundsException if an
 * index lies outside the `count` elements.
 */
MIDP_API midp_status midp_image_get_rgb(const midp_image *image, int *rgb, int count, int offset,
                                        int scanlength, int x, int y, int width, int height);

MIDP_END_DECLS

#ifndef __cplusplus
#define midp_image_create_image_from_stream(stream)                                                \
    midp_image_create_image_from_stream(midp_as_input_stream(stream))
#endif

#endif
