/* DirectGraphics: its colour and its images. */
#include "api/nokia/direct_graphics.h"

#include "core/device.h"

int cb_transform_of_manipulation(const char *function, int manipulation)
{
    static const int turns[] = {0, CB_SWAP_AXES | CB_FLIP_X, CB_FLIP_X | CB_FLIP_Y,
                                CB_SWAP_AXES | CB_FLIP_Y};
    const int degrees =
        manipulation & ~(MIDP_DIRECT_GRAPHICS_FLIP_HORIZONTAL | MIDP_DIRECT_GRAPHICS_FLIP_VERTICAL);
    if (degrees < 0 || degrees > 270 || degrees % 90 != 0) {
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a manipulation",
                manipulation);
        return -1;
    }
    /* Nokia flips after the turn and MIDP before it, where a quarter turn exchanges the two. */
    int transform = turns[degrees / 90];
    const bool is_sideways = transform & CB_SWAP_AXES;
    if (manipulation & MIDP_DIRECT_GRAPHICS_FLIP_HORIZONTAL)
        transform ^= is_sideways ? CB_FLIP_Y : CB_FLIP_X;
    if (manipulation & MIDP_DIRECT_GRAPHICS_FLIP_VERTICAL)
        transform ^= is_sideways ? CB_FLIP_X : CB_FLIP_Y;
    return transform;
}

void midp_direct_graphics_set_argb_color(midp_direct_graphics *dg, int argb)
{
    midp_graphics *g = cb_graphics_behind(__func__, dg);
    if (g)
        g->colour = (uint32_t)argb;
}

int midp_direct_graphics_get_alpha_component(const midp_direct_graphics *dg)
{
    const midp_graphics *g = cb_graphics_behind(__func__, dg);
    return g ? (int)(g->colour >> 24) : 0;
}

int midp_direct_graphics_get_native_pixel_format(const midp_direct_graphics *dg)
{
    if (!cb_graphics_behind(__func__, dg))
        return 0;
    /* Games pass the answer straight to the 16-bit calls, so no colour screen names another. */
    const int bits = cb_device_current()->colour_bits;
    return bits == 1    ? MIDP_DIRECT_GRAPHICS_TYPE_BYTE_1_GRAY
           : bits <= 12 ? MIDP_DIRECT_GRAPHICS_TYPE_USHORT_4444_ARGB
                        : MIDP_DIRECT_GRAPHICS_TYPE_USHORT_565_RGB;
}

midp_status midp_direct_graphics_draw_image(midp_direct_graphics *dg, const midp_image *image,
                                            int x, int y, int anchor, int manipulation)
{
    midp_graphics *g = cb_graphics_behind(__func__, dg);
    if (!g || !CB_CHECK(image, cb_image_class))
        return midp_last_error();
    const int transform = cb_transform_of_manipulation(__func__, manipulation);
    if (transform < 0)
        return midp_last_error();
    if (transform == 0)
        return midp_graphics_draw_image(g, image, x, y, anchor);
    return midp_graphics_draw_region(g, image, 0, 0, image->surface.width, image->surface.height,
                                     transform, x, y, anchor);
}
