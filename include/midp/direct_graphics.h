/*
 * com.nokia.mid.ui.DirectGraphics: turned images, polygons, alpha and raw pixels. It is a second
 * view of a Graphics (see direct_utils.h), and shares its clip, origin, colour and stroke.
 */
#ifndef MIDP_DIRECT_GRAPHICS_H
#define MIDP_DIRECT_GRAPHICS_H

#include <midp/graphics.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_direct_graphics);

/*
 * A manipulation is 0 or one turn, ORed with any flips; another is an IllegalArgumentException.
 * The turn comes first and is counter-clockwise, unlike a Sprite's.
 */
enum {
    MIDP_DIRECT_GRAPHICS_ROTATE_90 = 90,
    MIDP_DIRECT_GRAPHICS_ROTATE_180 = 180,
    MIDP_DIRECT_GRAPHICS_ROTATE_270 = 270,
    MIDP_DIRECT_GRAPHICS_FLIP_HORIZONTAL = 0x2000,
    MIDP_DIRECT_GRAPHICS_FLIP_VERTICAL = 0x4000
};

/*
 * Pixel formats. Pixels smaller than a byte are packed from the high bit, with no padding between
 * rows; a VERTICAL byte is a column of eight, low bit on top. With one bit, 1 is black; in the
 * deeper greys, 0 is.
 */
enum {
    MIDP_DIRECT_GRAPHICS_TYPE_BYTE_1_GRAY = 1,
    MIDP_DIRECT_GRAPHICS_TYPE_BYTE_1_GRAY_VERTICAL = -1,
    MIDP_DIRECT_GRAPHICS_TYPE_BYTE_2_GRAY = 2,
    MIDP_DIRECT_GRAPHICS_TYPE_BYTE_4_GRAY = 4,
    MIDP_DIRECT_GRAPHICS_TYPE_BYTE_8_GRAY = 8,
    MIDP_DIRECT_GRAPHICS_TYPE_BYTE_332_RGB = 332,
    MIDP_DIRECT_GRAPHICS_TYPE_USHORT_444_RGB = 444,
    MIDP_DIRECT_GRAPHICS_TYPE_USHORT_4444_ARGB = 4444,
    MIDP_DIRECT_GRAPHICS_TYPE_USHORT_555_RGB = 555,
    MIDP_DIRECT_GRAPHICS_TYPE_USHORT_1555_ARGB = 1555,
    MIDP_DIRECT_GRAPHICS_TYPE_USHORT_565_RGB = 565,
    MIDP_DIRECT_GRAPHICS_TYPE_INT_888_RGB = 888,
    MIDP_DIRECT_GRAPHICS_TYPE_INT_8888_ARGB = 8888
};

/* Sets the colour of the Graphics, whose shapes and text then blend by its alpha. */
MIDP_API void midp_direct_graphics_set_argb_color(midp_direct_graphics *dg, int argb);

/* The alpha of the colour, 0..255. It is 255 again after midp_graphics_set_color. */
MIDP_API int midp_direct_graphics_get_alpha_component(const midp_direct_graphics *dg);

/* BYTE_1_GRAY on a monochrome device, USHORT_4444_ARGB up to 12 bits, else USHORT_565_RGB. */
MIDP_API int midp_direct_graphics_get_native_pixel_format(const midp_direct_graphics *dg);

/*
 * Draws an image manipulated, with the anchor applied to the result. It fails as
 * midp_graphics_draw_region does, or with no manipulation as midp_graphics_draw_image.
 */
MIDP_API midp_status midp_direct_graphics_draw_image(midp_direct_graphics *dg,
                                                     const midp_image *image, int x, int y,
                                                     int anchor, int manipulation);

/*
 * Triangles and polygons take their own colour, and leave that of the Graphics alone. An outline
 * is closed. A fill follows the even-odd rule, and covers the outline too.
 */
MIDP_API void midp_direct_graphics_draw_triangle(midp_direct_graphics *dg, int x1, int y1, int x2,
                                                 int y2, int x3, int y3, int argb);
MIDP_API void midp_direct_graphics_fill_triangle(midp_direct_graphics *dg, int x1, int y1, int x2,
                                                 int y2, int x3, int y3, int argb);

/* Points outside either array are an ArrayIndexOutOfBoundsException. */
MIDP_API midp_status midp_direct_graphics_draw_polygon(midp_direct_graphics *dg,
                                                       const int *x_points, int x_count,
                                                       int x_offset, const int *y_points,
                                                       int y_count, int y_offset, int point_count,
                                                       int argb);
MIDP_API midp_status midp_direct_graphics_fill_polygon(midp_direct_graphics *dg,
                                                       const int *x_points, int x_count,
                                                       int x_offset, const int *y_points,
                                                       int y_count, int y_offset, int point_count,
                                                       int argb);

/*
 * drawPixels and getPixels, for each type of array. `count` is in elements, but `offset` and
 * `scanlength` are in pixels. A format of another type of array, or a negative size, is an
 * IllegalArgumentException; a pixel outside an array is an ArrayIndexOutOfBoundsException.
 */

/* Draws with the result's top left at (x, y). `mask` may be NULL; a 0 in it is transparent. */
MIDP_API midp_status midp_direct_graphics_draw_pixels_bytes(
    midp_direct_graphics *dg, const int8_t *pixels, int count, const int8_t *mask, int mask_count,
    int offset, int scanlength, int x, int y, int width, int height, int manipulation, int format);

/* The same for wider pixels. Their alpha counts only if `transparency` is true. */
MIDP_API midp_status midp_direct_graphics_draw_pixels_shorts(
    midp_direct_graphics *dg, const int16_t *pixels, int count, bool transparency, int offset,
    int scanlength, int x, int y, int width, int height, int manipulation, int format);
MIDP_API midp_status midp_direct_graphics_draw_pixels_ints(
    midp_direct_graphics *dg, const int *pixels, int count, bool transparency, int offset,
    int scanlength, int x, int y, int width, int height, int manipulation, int format);

/*
 * Reads a region, which is translated but not clipped; one that is not inside the image or screen
 * is an IllegalArgumentException. Other bits of the arrays are left alone. `mask` may be NULL; it
 * gets all ones for a pixel that is at least half opaque.
 */
MIDP_API midp_status midp_direct_graphics_get_pixels_bytes(const midp_direct_graphics *dg,
                                                           int8_t *pixels, int count, int8_t *mask,
                                                           int mask_count, int offset,
                                                           int scanlength, int x, int y, int width,
                                                           int height, int format);
MIDP_API midp_status midp_direct_graphics_get_pixels_shorts(const midp_direct_graphics *dg,
                                                            int16_t *pixels, int count, int offset,
                                                            int scanlength, int x, int y, int width,
                                                            int height, int format);
MIDP_API midp_status midp_direct_graphics_get_pixels_ints(const midp_direct_graphics *dg,
                                                          int *pixels, int count, int offset,
                                                          int scanlength, int x, int y, int width,
                                                          int height, int format);

/* The plain names go to the pixels of Nokia's colour screens. */
#define midp_direct_graphics_draw_pixels midp_direct_graphics_draw_pixels_shorts
#define midp_direct_graphics_get_pixels midp_direct_graphics_get_pixels_shorts

MIDP_END_DECLS

#endif
