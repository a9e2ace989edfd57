/* The state of a Graphics: its pen, origin and clip. */
#include "api/lcdui/graphics/graphics.h"

#include "core/device.h"

static void finalize(void *object)
{
    cb_drop(((midp_graphics *)object)->target);
}

const cb_class cb_graphics_class = {
    .name = "Graphics", .finalize = finalize, .java = &midp_graphics_class};

void cb_graphics_reset(midp_graphics *g, cb_rect bounds)
{
    g->bounds = cb_rect_cut(cb_surface_rect(&g->target->surface), bounds.left, bounds.top,
                            cb_max((int64_t)bounds.right - bounds.left, 0),
                            cb_max((int64_t)bounds.bottom - bounds.top, 0));
    g->clip = g->bounds;
    g->translate_x = g->translate_y = 0;
    g->colour = CB_ALPHA_MASK;
    g->stroke_style = MIDP_GRAPHICS_SOLID;
    g->font = NULL;
}

static midp_graphics *attach(midp_graphics *g, midp_image *target)
{
    if (g) {
        g->target = cb_hold(target);
        cb_graphics_reset(g, cb_surface_rect(&target->surface));
    }
    return g;
}

midp_graphics *cb_graphics_new_held(midp_image *target)
{
    return attach(cb_object_new_held(&cb_graphics_class, sizeof(midp_graphics)), target);
}

midp_graphics *midp_image_get_graphics(midp_image *image)
{
    if (!CB_CHECK(image, cb_image_class))
        return NULL;
    if (!image->is_mutable) {
        CB_FAIL(MIDP_ILLEGAL_STATE_EXCEPTION, "the image is immutable");
        return NULL;
    }
    return attach(cb_object_new(&cb_graphics_class, sizeof(midp_graphics)), image);
}

void midp_graphics_set_color(midp_graphics *g, int rgb)
{
    if (CB_CHECK(g, cb_graphics_class))
        g->colour = CB_ALPHA_MASK | (uint32_t)rgb;
}

static midp_status set_parts(const char *function, midp_graphics *g, int red, int green, int blue)
{
    if (!cb_check(function, g, &cb_graphics_class))
        return midp_last_error();
    if ((red | green | blue) & ~0xFF)
        return cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                       "the colour (%d, %d, %d) has a part outside 0..255", red, green, blue);
    g->colour = CB_ALPHA_MASK | (uint32_t)(red << 16 | green << 8 | blue);
    return MIDP_OK;
}

midp_status midp_graphics_set_color_rgb(midp_graphics *g, int red, int green, int blue)
{
    return set_parts(__func__, g, red, green, blue);
}

midp_status midp_graphics_set_gray_scale(midp_graphics *g, int value)
{
    return set_parts(__func__, g, value, value, value);
}

int midp_graphics_get_color(const midp_graphics *g)
{
    return CB_CHECK(g, cb_graphics_class) ? (int)(g->colour & ~CB_ALPHA_MASK) : 0;
}

int midp_graphics_get_red_component(const midp_graphics *g)
{
    return CB_CHECK(g, cb_graphics_class) ? (int)(g->colour >> 16 & 0xFF) : 0;
}

int midp_graphics_get_green_component(const midp_graphics *g)
{
    return CB_CHECK(g, cb_graphics_class) ? (int)(g->colour >> 8 & 0xFF) : 0;
}

int midp_graphics_get_blue_component(const midp_graphics *g)
{
    return CB_CHECK(g, cb_graphics_class) ? (int)(g->colour & 0xFF) : 0;
}

int midp_graphics_get_gray_scale(const midp_graphics *g)
{
    return CB_CHECK(g, cb_graphics_class) ? cb_brightness(g->colour) : 0;
}

int midp_graphics_get_display_color(const midp_graphics *g, int rgb)
{
    if (!CB_CHECK(g, cb_graphics_class))
        return 0;
    return (int)cb_quantize_colour(rgb & ~CB_ALPHA_MASK, cb_device_current()->colour_bits);
}

midp_status midp_graphics_set_stroke_style(midp_graphics *g, int style)
{
    if (!CB_CHECK(g, cb_graphics_class))
        return midp_last_error();
    if (style != MIDP_GRAPHICS_SOLID && style != MIDP_GRAPHICS_DOTTED)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is neither SOLID nor DOTTED", style);
    g->stroke_style = style;
    return MIDP_OK;
}

int midp_graphics_get_stroke_style(const midp_graphics *g)
{
    return CB_CHECK(g, cb_graphics_class) ? g->stroke_style : 0;
}

void midp_graphics_translate(midp_graphics *g, int x, int y)
{
    if (!CB_CHECK(g, cb_graphics_class))
        return;
    const cb_point origin = cb_graphics_point(g, x, y);
    g->translate_x = cb_wrap_int(origin.x);
    g->translate_y = cb_wrap_int(origin.y);
}

int midp_graphics_get_translate_x(const midp_graphics *g)
{
    return CB_CHECK(g, cb_graphics_class) ? g->translate_x : 0;
}

int midp_graphics_get_translate_y(const midp_graphics *g)
{
    return CB_CHECK(g, cb_graphics_class) ? g->translate_y : 0;
}

static void clip_within(midp_graphics *g, cb_rect limit, int x, int y, int width, int height)
{
    const cb_point corner = cb_graphics_point(g, x, y);
    g->clip = cb_rect_cut(limit, corner.x, corner.y, cb_max(width, 0), cb_max(height, 0));
}

void midp_graphics_set_clip(midp_graphics *g, int x, int y, int width, int height)
{
    if (CB_CHECK(g, cb_graphics_class))
        clip_within(g, g->bounds, x, y, width, height);
}

void midp_graphics_clip_rect(midp_graphics *g, int x, int y, int width, int height)
{
    if (CB_CHECK(g, cb_graphics_class))
        clip_within(g, g->clip, x, y, width, height);
}

int midp_graphics_get_clip_x(const midp_graphics *g)
{
    return CB_CHECK(g, cb_graphics_class) ? cb_wrap_int((int64_t)g->clip.left - g->translate_x) : 0;
}

int midp_graphics_get_clip_y(const midp_graphics *g)
{
    return CB_CHECK(g, cb_graphics_class) ? cb_wrap_int((int64_t)g->clip.top - g->translate_y) : 0;
}

int midp_graphics_get_clip_width(const midp_graphics *g)
{
    return CB_CHECK(g, cb_graphics_class) ? g->clip.right - g->clip.left : 0;
}

int midp_graphics_get_clip_height(const midp_graphics *g)
{
    return CB_CHECK(g, cb_graphics_class) ? g->clip.bottom - g->clip.top : 0;
}

void cb_graphics_report(const char *function, const midp_graphics *g, cb_point corner,
                        int64_t width, int64_t height)
{
    const cb_rect box =
        cb_rect_cut(g->clip, corner.x, corner.y, cb_max(width, 0), cb_max(height, 0));
    CB_SEE(CB_SAW_DRAWING, .text = function, .object = g->target, .box = box, .clip = g->clip);
}
