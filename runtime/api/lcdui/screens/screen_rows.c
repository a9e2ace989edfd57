/* Form's rules of layout: items fill rows, and the rows make a page. */
#include <midp/image_item.h>

#include "api/lcdui/screens/screen.h"

static bool shares_rows(const midp_item *item)
{
    if (item->layout & MIDP_ITEM_LAYOUT_2)
        return !item->newline.inside;
    return item->methods->is_rigid && !item->label;
}

static bool may_follow(const midp_item *before, const midp_item *item, int alignment)
{
    const int own = item->layout & CB_HORIZONTAL_LAYOUT;
    const bool has_break = before->layout & MIDP_ITEM_LAYOUT_NEWLINE_AFTER ||
                           item->layout & MIDP_ITEM_LAYOUT_NEWLINE_BEFORE ||
                           before->newline.at_end || item->newline.at_start;
    return shares_rows(before) && shares_rows(item) && (!own || own == alignment) && !has_break;
}

/* Two newlines in succession leave an empty row, even if they are in two items. */
static bool follows_empty_row(const cb_screen *screen, int index)
{
    const midp_item *item = screen->items[index];
    return index > 0 && screen->items[index - 1]->newline.at_end && item->newline.at_start &&
           !item->label;
}

/* In MIDP 1.0, which had no LAYOUT_2, a picture's alignment was its own affair. */
static bool aligns_later_rows(const midp_item *item)
{
    return item->layout & MIDP_ITEM_LAYOUT_2 || !midp_as_image_item(item);
}

/* Text with a locked size keeps it. */
static bool may_stretch(const midp_item *item, int directive)
{
    const bool is_locked = item->locked_width >= 0 || item->locked_height >= 0;
    return item->layout & directive && !(item->methods->is_text && is_locked);
}

typedef struct {
    midp_item **items;
    int count;
    int alignment;
    int spare; /* width */
} row;

/* Pictures touch, so that they can be tiled. A label is nearer its own text than the one before. */
static int gap_before(const row *at, int index, const cb_style *style)
{
    const midp_item *item = at->items[index];
    if (index == 0 || (at->items[index - 1]->methods->is_rigid && item->methods->is_rigid))
        return 0;
    return item->methods->is_text && item->label ? 2 * style->margin : style->gap;
}

/*
 * Takes as many of the `available` items as fit. Until it is placed, a box's `right` is its width.
 * Midlets lock items to parts of getWidth(), which knows of no margins or gaps. So a row of locked
 * items fits if it fits the screen, unless squeezing it would cost them half their width.
 */
static void fill_row(row *at, int available, const cb_style *style)
{
    bool are_all_locked = true;
    int total_width = 0;
    at->spare = style->width;
    for (at->count = 0; at->count < available; at->count++) {
        midp_item *item = at->items[at->count];
        const int width = may_stretch(item, MIDP_ITEM_LAYOUT_SHRINK)
                              ? cb_item_least_width(item)
                              : cb_item_preferred_width(item);
        const int needed = width + gap_before(at, at->count, style);
        are_all_locked = are_all_locked && item->locked_width >= 0 && !item->methods->is_rigid;
        total_width += width;
        const bool may_squeeze = are_all_locked && total_width <= cb_device_current()->width &&
                                 needed - at->spare < total_width / 2;
        if (at->count > 0 && ((needed > at->spare && !may_squeeze) ||
                              !may_follow(at->items[at->count - 1], item, at->alignment)))
            break;
        item->box.right = width;
        at->spare -= needed;
    }
}

/* In place of a directive: the row is too full, so its items share out the width that it lacks. */
enum { SQUEEZE = 0 };

/* An item's claim: how much wider it would like to be, or in a squeeze how wide it is. */
static int appetite(midp_item *item, int directive)
{
    if (directive == SQUEEZE)
        return item->box.right;
    if (!may_stretch(item, directive))
        return 0;
    return directive == MIDP_ITEM_LAYOUT_SHRINK ? cb_item_preferred_width(item) - item->box.right
                                                : CB_SCREEN_MAX;
}

static void share_spare_width(row *at, int directive)
{
    int64_t wanted = 0;
    for (int i = 0; i < at->count; i++)
        wanted += appetite(at->items[i], directive);
    for (int i = 0; i < at->count && wanted > 0; i++) {
        const int own = appetite(at->items[i], directive);
        const int share = (int)cb_min(own, (int64_t)at->spare * own / wanted);
        at->items[i]->box.right += share;
        at->spare -= share;
        wanted -= own;
    }
}

static int row_height(const row *at)
{
    int64_t height = 0;
    for (int i = 0; i < at->count; i++) {
        midp_item *item = at->items[i];
        const bool shrinks = item->layout & MIDP_ITEM_LAYOUT_VSHRINK && at->count > 1;
        height = cb_max(height, shrinks ? cb_item_least_height(item, item->box.right)
                                        : cb_item_preferred_height(item, item->box.right));
    }
    return (int)height;
}

static void place_row(const row *at, int top, int height, const cb_style *style)
{
    int x = style->margin + cb_indent(at->alignment, at->spare);
    for (int i = 0; i < at->count; i++) {
        midp_item *item = at->items[i];
        const int width = item->box.right;
        const int own = may_stretch(item, MIDP_ITEM_LAYOUT_VEXPAND)
                            ? height
                            : (int)cb_min(height, cb_item_preferred_height(item, width));
        const int vertical = item->layout & CB_VERTICAL_LAYOUT;
        int y = top;
        if (vertical != MIDP_ITEM_LAYOUT_TOP)
            y += vertical == MIDP_ITEM_LAYOUT_VCENTER ? (height - own) / 2 : height - own;
        x += gap_before(at, i, style);
        item->box = (cb_rect){x, y, x + width, y + own};
        item->alignment = at->alignment;
        x += width;
    }
}

void cb_screen_place_items(cb_screen *screen)
{
    const cb_style style = cb_style_current();
    const int first_top = cb_screen_padding(screen);
    int bottom = first_top;
    int alignment = MIDP_ITEM_LAYOUT_LEFT; /* of a row whose first item names none */
    row at;
    for (int first = 0; first < screen->count; first += at.count) {
        const int own = screen->items[first]->layout & CB_HORIZONTAL_LAYOUT;
        at = (row){.items = &screen->items[first], .alignment = own ? own : alignment};
        fill_row(&at, screen->count - first, &style);
        for (int i = 0; i < at.count; i++)
            if (at.items[i]->layout & CB_HORIZONTAL_LAYOUT && aligns_later_rows(at.items[i]))
                alignment = at.alignment;
        if (at.spare < 0)
            share_spare_width(&at, SQUEEZE);
        share_spare_width(&at, MIDP_ITEM_LAYOUT_SHRINK);
        share_spare_width(&at, MIDP_ITEM_LAYOUT_EXPAND);
        if (follows_empty_row(screen, first))
            bottom += style.line;
        int height = row_height(&at);
        if (screen->page == CB_PAGE_FILLED)
            height = (int)cb_max(height, cb_screen_content_height(&screen->displayable));
        const int top = bottom + (bottom > first_top && height > 0 ? style.gap : 0);
        place_row(&at, top, height, &style);
        bottom = (int)cb_min(top + height, CB_TALLEST);
    }
    screen->page_height = bottom + first_top;
}
