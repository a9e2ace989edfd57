/* The methods of Graphics that copy pixels. */
#include "api/lcdui/graphics/graphics.h"

static inline bool is_top_left(int anchor)
{
    return anchor == (MIDP_TOP | MIDP_LEFT) || anchor == 0;
}

/* Moves `point` from the anchor of a box to its top left corner. False if the anchor is refused. */
static inline bool apply_anchor(const char *function, int anchor, int width, int height,
                                cb_point *point)
{
    if (is_top_left(anchor))
        return true;
    const int across = anchor & (MIDP_LEFT | MIDP_HCENTER | MIDP_RIGHT);
    const int down = anchor ^ across;
    if ((across != MIDP_LEFT && across != MIDP_HCENTER && across != MIDP_RIGHT) ||
        (down != MIDP_TOP && down != MIDP_VCENTER && down != MIDP_BOTTOM)) {
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                "the anchor %d is not LEFT, HCENTER or RIGHT plus TOP, VCENTER or BOTTOM", anchor);
        return false;
    }
    point->x -= across == MIDP_RIGHT ? width : across == MIDP_HCENTER ? width / 2 : 0;
    point->y -= down == MIDP_BOTTOM ? height : down == MIDP_VCENTER ? height / 2 : 0;
    return true;
}

/* Copies a box of the target's own pixels, alpha and all, from `from` to `to`. */
static void copy_within(const midp_graphics *g, cb_point from, cb_point to, int width, int height)
{
    cb_rect box;
    if (cb_rect_overlap(g->clip, to.x, to.y, width, height, &box))
        cb_scroll(&g->target->surface, box, (int)(to.x - from.x), (int)(to.y - from.y));
}

/* The general case. It is kept out of line, so that the simple case below stays small. */
__attribute__((noinline)) static midp_status draw_image(midp_graphics *g, const midp_image *image,
                                                        int x, int y, int anchor)
{
    static const char function[] = "midp_graphics_draw_image";
    if (!cb_check(function, g, &cb_graphics_class) || !cb_check(function, image, &cb_image_class))
        return midp_last_error();
    const int width = image->surface.width, height = image->surface.height;
    cb_point corner = cb_graphics_point(g, x, y);
    if (!apply_anchor(function, anchor, width, height, &corner))
        return midp_last_error();
    /* Before there was copyArea, games scrolled by drawing an image on itself. */
    if (__builtin_expect(image == g->target, false))
        copy_within(g, (cb_point){0, 0}, corner, width, height);
    else
        cb_graphics_blit(g, cb_view_of_all(&image->surface), image->opacity, corner);
    cb_graphics_drew(function, g, corner, width, height);
    return MIDP_OK;
}

/* True if the call is valid and has nothing to anchor, compose or report. */
static inline bool is_simple(const midp_graphics *g, const midp_image *image, int anchor)
{
    return g && image && g->object.type == &cb_graphics_class &&
           image->object.type == &cb_image_class && is_top_left(anchor) && image != g->target &&
           g->target->opacity == CB_OPAQUE && !CB_IS_OBSERVED(CB_SAW_DRAWING);
}

/* Games call this for every tile, so a simple call inside the clip goes straight to its kernel. */
midp_status midp_graphics_draw_image(midp_graphics *g, const midp_image *image, int x, int y,
                                     int anchor)
{
    if (!is_simple(g, image, anchor))
        return draw_image(g, image, x, y, anchor);
    const cb_surface *source = &image->surface, *target = &g->target->surface;
    const cb_point at = cb_graphics_point(g, x, y);
    if (at.x < g->clip.left || at.x + source->width > g->clip.right || at.y < g->clip.top ||
        at.y + source->height > g->clip.bottom)
        return draw_image(g, image, x, y, 0);
    cb_kernels.blit[image->opacity][CB_STRAIGHT](cb_pixel_at(target, (int)at.x, (int)at.y),
                                                 target->stride, source->pixels, source->stride,
                                                 source->width, source->height);
    return MIDP_OK;
}

midp_status midp_graphics_draw_region(midp_graphics *g, const midp_image *image, int x_source,
                                      int y_source, int width, int height, int transform, int x,
                                      int y, int anchor)
{
    if (!CB_CHECK(g, cb_graphics_class) || !CB_CHECK(image, cb_image_class) ||
        !cb_check_transform(__func__, transform) ||
        !cb_check_region(__func__, image, x_source, y_source, width, height))
        return midp_last_error();
    if (image == g->target)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the source is the image being drawn on");
    const int across = transform & CB_SWAP_AXES ? height : width;
    const int down = transform & CB_SWAP_AXES ? width : height;
    cb_point corner = cb_graphics_point(g, x, y);
    if (!apply_anchor(__func__, anchor, across, down, &corner))
        return midp_last_error();
    if (width > 0 && height > 0)
        cb_graphics_blit(g,
                         cb_view_of(&image->surface, x_source, y_source, width, height, transform),
                         image->opacity, corner);
    cb_graphics_drew(__func__, g, corner, across, down);
    return MIDP_OK;
}

midp_status midp_graphics_draw_rgb(midp_graphics *g, const int *rgb, int count, int offset,
                                   int scanlength, int x, int y, int width, int height,
                                   bool process_alpha)
{
    if (!CB_CHECK(g, cb_graphics_class) || !CB_NOT_NULL(rgb))
        return midp_last_error();
    const cb_point corner = cb_graphics_point(g, x, y);
    if (width > 0 && height > 0) {
        if (!cb_check_scan(__func__, count, offset, scanlength, width, height))
            return midp_last_error();
        const cb_view view = {
            (const uint32_t *)rgb + offset, 1, scanlength, width, height, CB_STRAIGHT};
        cb_graphics_blit(g, view, process_alpha ? CB_BLENDED : CB_OPAQUE, corner);
    }
    cb_graphics_drew(__func__, g, corner, width, height);
    return MIDP_OK;
}

midp_status midp_graphics_copy_area(midp_graphics *g, int x_source, int y_source, int width,
                                    int height, int x, int y, int anchor)
{
    if (!CB_CHECK(g, cb_graphics_class))
        return midp_last_error();
    if (g->is_screen)
        return CB_FAIL(MIDP_ILLEGAL_STATE_EXCEPTION, "the screen's pixels cannot be copied");
    const cb_point source = cb_graphics_point(g, x_source, y_source);
    cb_point corner = cb_graphics_point(g, x, y);
    if (!cb_check_region(__func__, g->target, source.x, source.y, width, height) ||
        !apply_anchor(__func__, anchor, width, height, &corner))
        return midp_last_error();
    copy_within(g, source, corner, width, height);
    cb_graphics_drew(__func__, g, corner, width, height);
    return MIDP_OK;
}
