#include <midp/image_item.h>

#include "api/lcdui/screens/item.h"
#include "api/lcdui/screens/still.h"

struct midp_image_item {
    midp_item item;
    cb_still still;
    char *alt_text;
};

static void finalize_image_item(void *object)
{
    cb_still_clear(&((midp_image_item *)object)->still);
}

static const cb_class image_item_class = {.name = "ImageItem",
                                          .base = &cb_item_class,
                                          .finalize = finalize_image_item,
                                          .java = &midp_image_item_class};

static int padding(const midp_image_item *item)
{
    return item->item.appearance == MIDP_ITEM_BUTTON ? cb_style_current().inset + 2 : 0;
}

/* A picture as wide as the screen may spill into the margins. */
static bool shows_alt_text(const midp_image_item *item)
{
    return item->alt_text && *item->alt_text && item->still.width > cb_device_current()->width;
}

static int image_width(const midp_item *self)
{
    const midp_image_item *item = (const midp_image_item *)self;
    return item->still.width + 2 * padding(item);
}

static int image_height(midp_item *self, int width)
{
    const midp_image_item *item = (const midp_image_item *)self;
    const int pad = 2 * padding(item);
    if (shows_alt_text(item))
        return cb_paragraph_height(cb_style_current().font, item->alt_text, width - pad) + pad;
    return item->still.height + pad;
}

static void paint_image(midp_item *self, midp_graphics *g, cb_rect box, bool has_focus)
{
    const midp_image_item *item = (const midp_image_item *)self;
    const int pad = padding(item);
    if (has_focus)
        cb_draw_field_frame(g, cb_rect_grown(box, !pad, !pad), true);
    else if (self->appearance == MIDP_ITEM_BUTTON)
        cb_draw_frame(g, box, CB_THEME_BORDER, CB_THEME_SHADE);

    box = cb_rect_grown(box, -pad, -pad);
    const int spare = box.right - box.left - item->still.width;
    const int alignment = spare < 0 || pad ? MIDP_ITEM_LAYOUT_CENTER : self->alignment;
    if (shows_alt_text(item))
        cb_draw_paragraph(g, item->alt_text, box, self->alignment, CB_THEME_FAINT_INK);
    else if (item->still.shown)
        midp_graphics_draw_image(g, item->still.shown, box.left + cb_indent(alignment, spare),
                                 box.top, 0);
}

static const cb_item_methods image_methods = {
    .width = image_width, .height = image_height, .paint = paint_image, .is_rigid = true};

static midp_image_item *new_item(const char *function, const char *label, midp_image *image,
                                 int layout, const char *alt_text, int appearance)
{
    if (!cb_check_layout(function, layout) || !cb_check_appearance(function, appearance))
        return NULL;
    midp_image_item *item = cb_item_new(&image_item_class, sizeof *item, &image_methods, label);
    if (!item || !cb_still_set(function, &item->still, image) ||
        !cb_set_text(item, &item->alt_text, alt_text)) {
        midp_release(item);
        return NULL;
    }
    item->item.layout = layout;
    item->item.appearance = appearance;
    return item;
}

midp_image_item *midp_image_item_new(const char *label, midp_image *image, int layout,
                                     const char *alt_text)
{
    return new_item(__func__, label, image, layout, alt_text, MIDP_ITEM_PLAIN);
}

midp_image_item *midp_image_item_new_with_appearance(const char *label, midp_image *image,
                                                     int layout, const char *alt_text,
                                                     int appearance_mode)
{
    return new_item(__func__, label, image, layout, alt_text, appearance_mode);
}

midp_status midp_image_item_set_image(midp_image_item *item, midp_image *image)
{
    if (!CB_CHECK(item, image_item_class) || !cb_still_set(__func__, &item->still, image))
        return midp_last_error();
    cb_item_changed(&item->item);
    return MIDP_OK;
}

midp_image *midp_image_item_get_image(const midp_image_item *item)
{
    return CB_CHECK(item, image_item_class) ? item->still.image : NULL;
}

midp_status midp_image_item_set_alt_text(midp_image_item *item, const char *alt_text)
{
    if (!CB_CHECK(item, image_item_class) || !cb_set_text(item, &item->alt_text, alt_text))
        return midp_last_error();
    cb_item_changed(&item->item);
    return MIDP_OK;
}

const char *midp_image_item_get_alt_text(const midp_image_item *item)
{
    return CB_CHECK(item, image_item_class) ? item->alt_text : NULL;
}

int midp_image_item_get_appearance_mode(const midp_image_item *item)
{
    return CB_CHECK(item, image_item_class) ? item->item.appearance : 0;
}

midp_image_item *(midp_as_image_item)(const midp_item *item)
{
    return CB_CAST(item, image_item_class);
}
