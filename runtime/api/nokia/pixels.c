/* DirectGraphics: drawPixels and getPixels. */
#include <inttypes.h>

#include "api/nokia/direct_graphics.h"
#include "api/nokia/pixel_formats.h"

enum { BATCH = 256 }; /* pixels that are unpacked at a time */

/* The arguments that all six functions have in common. */
typedef struct {
    const char *function;
    int element_bits, format;
    const void *pixels, *mask;
    int count, mask_count;
    int offset, scanlength;
    int x, y, width, height;
} transfer;

static bool check_array(const transfer *t, const cb_pixel_layout *layout, const char *name,
                        int count)
{
    /* Indexes grow along a row, and rows run one way, so the corners are the extremes. */
    const int right = t->width - 1, bottom = t->height - 1;
    const int64_t lowest = cb_min(cb_pixel_index(layout, 0, 0), cb_pixel_index(layout, 0, bottom));
    const int64_t highest =
        cb_max(cb_pixel_index(layout, right, 0), cb_pixel_index(layout, right, bottom));
    if (lowest >= 0 && highest < count)
        return true;
    cb_fail(t->function, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
            "the pixels lie at %" PRId64 "..%" PRId64 " in %s of %d", lowest, highest, name, count);
    return false;
}

/* Checks everything about the arrays, so that no later step can fail half way. */
static midp_status find_layout(const transfer *t, cb_pixel_layout *layout)
{
    *layout = (cb_pixel_layout){cb_pixel_format_find(t->format, t->element_bits), t->offset,
                                t->scanlength};
    if (!cb_not_null(t->function, t->pixels, "pixels"))
        return midp_last_error();
    if (!layout->format)
        return cb_fail(t->function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                       "%d is not a format for an array of %d-bit elements", t->format,
                       t->element_bits);
    if (t->width < 0 || t->height < 0)
        return cb_fail(t->function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the size is %dx%d", t->width,
                       t->height);
    if (t->width == 0 || t->height == 0)
        return MIDP_OK;
    if (layout->format->is_vertical && t->scanlength <= 0)
        return cb_fail(t->function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                       "vertical pixels need a positive scanlength, not %d", t->scanlength);
    if (!check_array(t, layout, "an array", t->count) ||
        (t->mask && !check_array(t, layout, "a mask", t->mask_count)))
        return midp_last_error();
    return MIDP_OK;
}

/* The pixels of the block that a transform puts at (x, y) and to the right of it. */
static cb_pixel_line line_behind(const transfer *t, int transform, int x, int y, int count)
{
    cb_pixel_line line = transform & CB_SWAP_AXES ? (cb_pixel_line){y, x, 0, 1, count}
                                                  : (cb_pixel_line){x, y, 1, 0, count};
    if (transform & CB_FLIP_X) {
        line.column = t->width - 1 - line.column;
        line.across = -line.across;
    }
    if (transform & CB_FLIP_Y) {
        line.row = t->height - 1 - line.row;
        line.down = -line.down;
    }
    return line;
}

static midp_status draw(midp_direct_graphics *dg, transfer t, bool transparency, int manipulation)
{
    const midp_graphics *g = cb_graphics_behind(t.function, dg);
    cb_pixel_layout layout;
    if (!g || find_layout(&t, &layout) != MIDP_OK)
        return midp_last_error();
    const int transform = cb_transform_of_manipulation(t.function, manipulation);
    if (transform < 0)
        return midp_last_error();

    const int width = transform & CB_SWAP_AXES ? t.height : t.width;
    const int height = transform & CB_SWAP_AXES ? t.width : t.height;
    const cb_point corner = cb_graphics_point(g, t.x, t.y);
    const cb_rect box = cb_rect_cut(g->clip, corner.x, corner.y, width, height);
    const cb_opacity opacity = transparency ? CB_BLENDED : CB_OPAQUE;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x += BATCH) {
            const int count = (int)cb_min(BATCH, box.right - x);
            const cb_pixel_line line =
                line_behind(&t, transform, (int)(x - corner.x), (int)(y - corner.y), count);
            uint32_t argb[BATCH];
            cb_pixels_unpack(layout, line, t.pixels, argb);
            if (t.mask)
                cb_mask_unpack(layout, line, t.mask, argb);
            cb_graphics_blit(g, (cb_view){argb, 1, count, count, 1, CB_STRAIGHT}, opacity,
                             (cb_point){x, y});
        }
    }
    cb_graphics_drew(t.function, g, corner, width, height);
    return MIDP_OK;
}

static midp_status get(const midp_direct_graphics *dg, transfer t, void *pixels, void *mask)
{
    const midp_graphics *g = cb_graphics_behind(t.function, dg);
    cb_pixel_layout layout;
    if (!g || find_layout(&t, &layout) != MIDP_OK)
        return midp_last_error();
    const cb_point corner = cb_graphics_point(g, t.x, t.y);
    if (!cb_check_region(t.function, g->target, corner.x, corner.y, t.width, t.height))
        return midp_last_error();
    for (int row = 0; row < t.height; row++) {
        const uint32_t *argb = cb_pixel_at(&g->target->surface, (int)corner.x, (int)corner.y + row);
        const cb_pixel_line line = {0, row, 1, 0, t.width};
        cb_pixels_pack(layout, line, pixels, argb);
        if (mask)
            cb_mask_pack(layout, line, mask, argb);
    }
    return MIDP_OK;
}

/* Gathers those arguments, which have the same names in each function. */
#define TRANSFER(mask_, mask_count_)                                                               \
    ((transfer){__func__, 8 * (int)sizeof *pixels, format, pixels, mask_, count, mask_count_,      \
                offset, scanlength, x, y, width, height})

midp_status midp_direct_graphics_draw_pixels_bytes(midp_direct_graphics *dg, const int8_t *pixels,
                                                   int count, const int8_t *mask, int mask_count,
                                                   int offset, int scanlength, int x, int y,
                                                   int width, int height, int manipulation,
                                                   int format)
{
    return draw(dg, TRANSFER(mask, mask_count), mask != NULL, manipulation);
}

midp_status midp_direct_graphics_draw_pixels_shorts(midp_direct_graphics *dg, const int16_t *pixels,
                                                    int count, bool transparency, int offset,
                                                    int scanlength, int x, int y, int width,
                                                    int height, int manipulation, int format)
{
    return draw(dg, TRANSFER(NULL, 0), transparency, manipulation);
}

midp_status midp_direct_graphics_draw_pixels_ints(midp_direct_graphics *dg, const int *pixels,
                                                  int count, bool transparency, int offset,
                                                  int scanlength, int x, int y, int width,
                                                  int height, int manipulation, int format)
{
    return draw(dg, TRANSFER(NULL, 0), transparency, manipulation);
}

midp_status midp_direct_graphics_get_pixels_bytes(const midp_direct_graphics *dg, int8_t *pixels,
                                                  int count, int8_t *mask, int mask_count,
                                                  int offset, int scanlength, int x, int y,
                                                  int width, int height, int format)
{
    return get(dg, TRANSFER(mask, mask_count), pixels, mask);
}

midp_status midp_direct_graphics_get_pixels_shorts(const midp_direct_graphics *dg, int16_t *pixels,
                                                   int count, int offset, int scanlength, int x,
                                                   int y, int width, int height, int format)
{
    return get(dg, TRANSFER(NULL, 0), pixels, NULL);
}

midp_status midp_direct_graphics_get_pixels_ints(const midp_direct_graphics *dg, int *pixels,
                                                 int count, int offset, int scanlength, int x,
                                                 int y, int width, int height, int format)
{
    return get(dg, TRANSFER(NULL, 0), pixels, NULL);
}
