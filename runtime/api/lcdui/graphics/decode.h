/* From the bytes of a picture file to pixels. */
#ifndef CB_GRAPHICS_DECODE_H
#define CB_GRAPHICS_DECODE_H

#include "base/geometry.h"
#include "base/log.h"

/* Decodes a PNG, JPEG or GIF. After a success, the caller frees `picture->pixels`. */
bool cb_decode(const uint8_t *bytes, size_t size, cb_surface *picture, cb_problem *problem);

/* True if an image of that size is within the limits of <midp/image.h>. */
bool cb_image_size_is_allowed(int64_t width, int64_t height, cb_problem *problem);

/* Gives `picture` transparent pixels, if the size is allowed. Decoders call it before any work. */
bool cb_decode_allocate(cb_surface *picture, int64_t width, int64_t height, cb_problem *problem);

/* One decoder for each format. After a failure, cb_decode frees the pixels. */
typedef bool cb_image_decoder(const uint8_t *bytes, size_t size, cb_surface *picture,
                              cb_problem *problem);
cb_image_decoder cb_decode_png, cb_decode_jpeg, cb_decode_gif;

#endif
