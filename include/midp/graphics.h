/*
 * javax.microedition.lcdui.Graphics: a pen, an origin and a clip over the screen or an image.
 * Its methods for text are in <midp/font.h>.
 *
 * Coordinates count from the translated origin, and any int is safe: a call paints only inside
 * the clip, and its cost depends only on the part that lies there.
 */
#ifndef MIDP_GRAPHICS_H
#define MIDP_GRAPHICS_H

#include <midp/image.h>

MIDP_BEGIN_DECLS

/* An anchor is one horizontal and one vertical constant, or 0 for MIDP_TOP | MIDP_LEFT. */
enum {
    MIDP_HCENTER = 1,
    MIDP_VCENTER = 2, /* not for text */
    MIDP_LEFT = 4,
    MIDP_RIGHT = 8,
    MIDP_TOP = 16,
    MIDP_BOTTOM = 32,
    MIDP_BASELINE = 64 /* only for text */
};

enum { MIDP_GRAPHICS_SOLID = 0, MIDP_GRAPHICS_DOTTED = 1 };

/* The pen */

/* Sets the colour to 0xRRGGBB; the top byte is ignored. */
MIDP_API void midp_graphics_set_color(midp_graphics *g, int rgb);

/* Set the colour from its parts. IllegalArgumentException for a part outside 0..255. */
MIDP_API midp_status midp_graphics_set_color_rgb(midp_graphics *g, int red, int green, int blue);
MIDP_API midp_status midp_graphics_set_gray_scale(midp_graphics *g, int value);

/* The colour as 0xRRGGBB; its parts; and its brightness, 0..255. */
MIDP_API int midp_graphics_get_color(const midp_graphics *g);
MIDP_API int midp_graphics_get_red_component(const midp_graphics *g);
MIDP_API int midp_graphics_get_green_component(const midp_graphics *g);
MIDP_API int midp_graphics_get_blue_component(const midp_graphics *g);
MIDP_API int midp_graphics_get_gray_scale(const midp_graphics *g);

/* The colour that the device's screen would show for `rgb`. */
MIDP_API int midp_graphics_get_display_color(const midp_graphics *g, int rgb);

/* The style of lines and outlines. IllegalArgumentException unless it is SOLID or DOTTED. */
MIDP_API midp_status midp_graphics_set_stroke_style(midp_graphics *g, int style);
MIDP_API int midp_graphics_get_stroke_style(const midp_graphics *g);

/* The origin and the clip */

/* Moves the origin by (x, y). The clip stays where it is on the surface. */
MIDP_API void midp_graphics_translate(midp_graphics *g, int x, int y);

/* The sum of all translations. */
MIDP_API int midp_graphics_get_translate_x(const midp_graphics *g);
MIDP_API int midp_graphics_get_translate_y(const midp_graphics *g);

/* Replaces the clip. A size of 0 or less leaves nothing to draw on. */
MIDP_API void midp_graphics_set_clip(midp_graphics *g, int x, int y, int width, int height);

/* Narrows the clip to the part that lies in the rectangle. */
MIDP_API void midp_graphics_clip_rect(midp_graphics *g, int x, int y, int width, int height);

/* The clip, cut to the surface and counted from the current origin. */
MIDP_API int midp_graphics_get_clip_x(const midp_graphics *g);
MIDP_API int midp_graphics_get_clip_y(const midp_graphics *g);
MIDP_API int midp_graphics_get_clip_width(const midp_graphics *g);
MIDP_API int midp_graphics_get_clip_height(const midp_graphics *g);

/*
 * Shapes. A fill covers width x height pixels, and an outline one more each way. A negative size
 * draws nothing.
 */

/* A line that includes both ends. */
MIDP_API void midp_graphics_draw_line(midp_graphics *g, int x1, int y1, int x2, int y2);

/* A rectangle. */
MIDP_API void midp_graphics_draw_rect(midp_graphics *g, int x, int y, int width, int height);
MIDP_API void midp_graphics_fill_rect(midp_graphics *g, int x, int y, int width, int height);

/* A rectangle whose corners are the quarters of an ellipse, `arc_width` by `arc_height`. */
MIDP_API void midp_graphics_draw_round_rect(midp_graphics *g, int x, int y, int width, int height,
                                            int arc_width, int arc_height);
MIDP_API void midp_graphics_fill_round_rect(midp_graphics *g, int x, int y, int width, int height,
                                            int arc_width, int arc_height);

/*
 * A part of the ellipse in a box: its rim, or the pie slice. Angles are degrees, counter-clockwise
 * from three o'clock, with 45 at the box's top right corner. `arc_angle` is the sweep. A slice
 * of less than a full turn includes its rim.
 */
MIDP_API void midp_graphics_draw_arc(midp_graphics *g, int x, int y, int width, int height,
                                     int start_angle, int arc_angle);
MIDP_API void midp_graphics_fill_arc(midp_graphics *g, int x, int y, int width, int height,
                                     int start_angle, int arc_angle);

/* A triangle, with the three lines between its corners. */
MIDP_API void midp_graphics_fill_triangle(midp_graphics *g, int x1, int y1, int x2, int y2, int x3,
                                          int y3);

/* Pictures. An anchor that is not valid for an image is an IllegalArgumentException. */

/* Draws an image with its `anchor` point at (x, y), blending by its alpha. */
MIDP_API midp_status midp_graphics_draw_image(midp_graphics *g, const midp_image *image, int x,
                                              int y, int anchor);

/*
 * Draws a part of an image with a MIDP_SPRITE_TRANS_ transform; the anchor applies to the
 * transformed box. IllegalArgumentException if the region leaves the image, the transform is
 * unknown, or `g` draws on that same image.
 */
MIDP_API midp_status midp_graphics_draw_region(midp_graphics *g, const midp_image *image,
                                               int x_source, int y_source, int width, int height,
                                               int transform, int x, int y, int anchor);

/*
 * Draws the pixels rgb[offset + column + row * scanlength], all opaque without `process_alpha`.
 * ArrayIndexOutOfBoundsException if an index lies outside the `count` elements.
 */
MIDP_API midp_status midp_graphics_draw_rgb(midp_graphics *g, const int *rgb, int count, int offset,
                                            int scanlength, int x, int y, int width, int height,
                                            bool process_alpha);

/*
 * Copies a part of the image that `g` draws on to another place in it; the two may overlap.
 * IllegalArgumentException if the source leaves the image; IllegalStateException on the screen.
 */
MIDP_API midp_status midp_graphics_copy_area(midp_graphics *g, int x_source, int y_source,
                                             int width, int height, int x, int y, int anchor);

MIDP_END_DECLS

#endif
