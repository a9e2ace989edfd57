/* Form's rules of layout: items fill rows, and the rows make a page. */
#include "lcdui/screens/screen.h"

static bool shares_rows(const midp_item *item)
{
    if (item->layout & MIDP_ITEM_LAYOUT_2)
        return !item->has_newline;
    return item->methods->is_rigid && !item->label;
}

static bool may_follow(const midp_item *before, const midp_item *item, int alignment)
{
    const int own = item->layout & CB_HORIZONTAL_LAYOUT;
    return shares_rows(before) && shares_rows(item) && (!own || own == alignment) &&
           !(before->layout & MIDP_ITEM_LAYOUT_NEWLINE_AFTER) &&
           !(item->layout & MIDP_ITEM_LAYOUT_NEWLINE_BEFORE);
}

typedef struct {
    midp_item **items;
    int count;
    int alignment; /* it carries over to later rows */
    int spare;     /* width */
} row;

/* Pictures touch, so that they can be tiled. */
static int gap_before(const row *at, int index, int gap)
{
    const bool touches = index == 0 || (at->items[index - 1]->methods->is_rigid &&
                                        at->items[index]->methods->is_rigid);
    return touches ? 0 : gap;
}

/*
 * Takes as many of the `available` items as fit. Until it is placed, a box's `right` is its width.
 */
static void fill_row(row *at, int available, const cb_style *style)
{
    if (at->items[0]->layout & CB_HORIZONTAL_LAYOUT)
        at->alignment = at->items[0]->layout & CB_HORIZONTAL_LAYOUT;
    at->spare = style->width;
    for (at->count = 0; at->count < available; at->count++) {
        midp_item *item = at->items[at->count];
        const int width = item->layout & MIDP_ITEM_LAYOUT_SHRINK ? cb_item_least_width(item)
                                                                 : cb_item_preferred_width(item);
        const int needed = width + gap_before(at, at->count, style->gap);
        if (at->count > 0 &&
            (needed > at->spare || !may_follow(at->items[at->count - 1], item, at->alignment)))
            break;
        item->box.right = width;
        at->spare -= needed;
    }
}

/* How much wider the item would like to be, if it has that directive. */
static int appetite(midp_item *item, int directive)
{
    if (!(item->layout & directive))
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
        const int own = item->layout & MIDP_ITEM_LAYOUT_VEXPAND
                            ? height
                            : (int)cb_min(height, cb_item_preferred_height(item, width));
        const int vertical = item->layout & CB_VERTICAL_LAYOUT;
        int y = top;
        if (vertical != MIDP_ITEM_LAYOUT_TOP)
            y += vertical == MIDP_ITEM_LAYOUT_VCENTER ? (height - own) / 2 : height - own;
        x += gap_before(at, i, style->gap);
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
    row at = {.alignment = MIDP_ITEM_LAYOUT_LEFT};
    for (int first = 0; first < screen->count; first += at.count) {
        at.items = &screen->items[first];
        fill_row(&at, screen->count - first, &style);
        share_spare_width(&at, MIDP_ITEM_LAYOUT_SHRINK);
        share_spare_width(&at, MIDP_ITEM_LAYOUT_EXPAND);
        int height = row_height(&at);
        if (screen->page == CB_PAGE_FILLED)
            height = (int)cb_max(height, cb_screen_content_height(&screen->displayable));
        const int top = bottom + (bottom > first_top && height > 0 ? style.gap : 0);
        place_row(&at, top, height, &style);
        bottom = (int)cb_min(top + height, CB_TALLEST);
    }
    screen->page_height = bottom + first_top;
}
