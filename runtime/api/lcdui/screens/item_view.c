/* An item's size and picture: its label, and its content below or beside that. */
#include "api/lcdui/screens/custom_item.h"

static bool may_stand_beside_label(const midp_item *item)
{
    return item->methods->is_text && !item->newline.at_start;
}

static int natural_width(midp_item *item)
{
    if (item->natural_width >= 0)
        return item->natural_width;
    const cb_style style = cb_style_current();
    const int content = item->methods->width ? item->methods->width(item) : style.width;
    const int label = cb_paragraph_width(style.bold, item->label, style.width);
    int64_t width = cb_max(content, label);
    if (may_stand_beside_label(item) && label > 0 && label + style.margin + content <= style.width)
        width = label + style.margin + content;
    item->natural_width = cb_clamp(width, 0, style.width);
    return item->natural_width;
}

static void measure(midp_item *item, int width)
{
    if (item->measured_width == width)
        return;
    const cb_style style = cb_style_current();
    const int label_height = cb_paragraph_height(style.bold, item->label, width);
    item->measured_width = width;
    if (may_stand_beside_label(item) && label_height == style.line) {
        const int x = cb_paragraph_width(style.bold, item->label, width) + style.margin;
        if (x < width && item->methods->height(item, width - x) == style.line) {
            item->content_x = x;
            item->content_y = 0;
            item->measured_height = style.line;
            return;
        }
    }
    const int height = item->methods->height(item, width);
    const bool needs_gap = label_height > 0 && height > 0 && !item->methods->is_text;
    item->content_x = 0;
    item->content_y = label_height + (needs_gap ? 2 : 0);
    item->measured_height = cb_clamp((int64_t)item->content_y + height, 0, CB_TALLEST);
}

int cb_item_least_width(midp_item *item)
{
    const cb_style style = cb_style_current();
    const int natural = natural_width(item);
    if (item->methods->is_rigid)
        return natural;
    /* Text wraps to its locked width, so that it can make columns. */
    if (item->methods->is_text && item->locked_width >= 0)
        return cb_clamp(item->locked_width, (int)cb_min(natural, style.line), style.width);
    const int content = item->methods->least_width ? item->methods->least_width(item) : 0;
    const int64_t unbroken = cb_max(content, cb_widest_word(style.bold, item->label));
    return (int)cb_min(natural, cb_max(unbroken, style.width / 3));
}

int cb_item_preferred_width(midp_item *item)
{
    if (item->locked_width < 0)
        return natural_width(item);
    return cb_clamp(item->locked_width, cb_item_least_width(item), cb_style_current().width);
}

int cb_item_least_height(midp_item *item, int width)
{
    measure(item, width);
    if (!item->methods->is_text)
        return item->measured_height;
    const int any_line = cb_device_current()->font_heights[CB_FONT_LARGE];
    return (int)cb_min(item->measured_height, item->content_y + any_line);
}

int cb_item_preferred_height(midp_item *item, int width)
{
    const int least = cb_item_least_height(item, width);
    return item->locked_height < 0 ? item->measured_height
                                   : cb_clamp(item->locked_height, least, CB_TALLEST);
}

/* Asking for a size leaves the measurements as the screen last made them. */
static int ask(const midp_item *item, int (*height)(midp_item *item, int width))
{
    midp_item *cache = (midp_item *)item;
    const int laid_out_width = item->measured_width;
    const int answer = height(cache, cb_item_preferred_width(cache));
    if (laid_out_width >= 0)
        measure(cache, laid_out_width);
    return answer;
}

static int preferred_height(midp_item *item)
{
    return ask(item, cb_item_preferred_height);
}

static int least_height(midp_item *item)
{
    return ask(item, cb_item_least_height);
}

static int answer_with(const char *function, const midp_item *item, int (*size)(midp_item *item))
{
    if (!cb_check(function, item, &cb_item_class))
        return 0;
    midp_item *held = cb_hold((midp_item *)item); /* a CustomItem's code may release it */
    cb_custom_item_measure(held);
    const int answer = size(held);
    cb_drop(held);
    return answer;
}

int(midp_item_get_preferred_width)(const midp_item *item)
{
    return answer_with(__func__, item, cb_item_preferred_width);
}

int(midp_item_get_preferred_height)(const midp_item *item)
{
    return answer_with(__func__, item, preferred_height);
}

int(midp_item_get_minimum_width)(const midp_item *item)
{
    return answer_with(__func__, item, cb_item_least_width);
}

int(midp_item_get_minimum_height)(const midp_item *item)
{
    return answer_with(__func__, item, least_height);
}

void cb_item_paint(midp_item *item, midp_graphics *g, int page_top, bool has_focus)
{
    const cb_style style = cb_style_current();
    cb_rect box = item->box;
    box.top += page_top;
    box.bottom += page_top;
    midp_graphics_set_font(g, style.bold);
    cb_draw_paragraph(g, item->label, box, item->content_x ? 0 : item->alignment,
                      has_focus ? CB_THEME_HIGHLIGHT : CB_THEME_INK);
    box.left += item->content_x;
    box.top += item->content_y;
    midp_graphics_set_font(g, style.font);
    if (item->methods->paint)
        item->methods->paint(item, g, box, has_focus);
}

cb_band cb_item_cursor(const midp_item *item)
{
    if (!item->methods->cursor)
        return (cb_band){item->box.top, item->box.bottom};
    const cb_band cursor = item->methods->cursor(item);
    const int top = item->box.top + item->content_y;
    return (cb_band){top + cursor.top, top + cursor.bottom};
}
