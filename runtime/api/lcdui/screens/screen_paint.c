#include "api/lcdui/font/text_layout.h"
#include "api/lcdui/screens/custom_item.h"
#include "api/lcdui/screens/text_field.h"
#include "api/lcdui/screens/ticker.h"

static void draw_title(const cb_screen *screen, midp_graphics *g, cb_rect box)
{
    const cb_style style = cb_style_current();
    const char *title = screen->displayable.title ? screen->displayable.title : "";
    const midp_text_field *field = cb_screen_typing_field(screen);
    const int y = box.top + style.inset;
    int room = style.width;
    cb_fill_box(g, box, CB_THEME_BAR);
    midp_graphics_set_color(g, CB_THEME_BAR_INK);

    if (field) {
        const char *mode = cb_text_field_mode_name(field);
        const int width = midp_font_string_width(style.font, mode) + style.margin;
        if (field->has_switched_mode || midp_font_string_width(style.bold, title) + width <= room) {
            midp_graphics_set_font(g, style.font);
            midp_graphics_draw_string(g, mode, box.right - style.margin, y, MIDP_TOP | MIDP_RIGHT);
            room -= width;
        }
    }
    midp_graphics_set_font(g, style.bold);
    cb_draw_text_ellipsized(g, title, room, style.margin, y, MIDP_TOP | MIDP_LEFT);
}

static void draw_scroll_bar(const cb_screen *screen, midp_graphics *g, cb_rect view)
{
    const cb_style style = cb_style_current();
    const int max_scroll = cb_screen_max_scroll(screen);
    if (max_scroll == 0)
        return;
    cb_rect bar = view;
    bar.left = view.right - (int)cb_max(2, style.inset);
    cb_fill_box(g, cb_rect_grown(bar, 1, 0), CB_THEME_PAPER);
    cb_fill_box(g, bar, CB_THEME_SHADE);

    /* It stops short of the title and the command bar, which are as dark on a one-bit screen. */
    const int track = view.bottom - view.top - 2;
    const int length = cb_clamp((int64_t)track * track / screen->page_height, track / 8 + 2, track);
    bar.top += 1 + (int)((int64_t)(track - length) * screen->scroll / max_scroll);
    bar.bottom = bar.top + length;
    cb_fill_box(g, bar, CB_THEME_BORDER);
}

static void draw_page(cb_screen *screen, midp_graphics *g, cb_rect view)
{
    const cb_rect clip = cb_clip_of(g);
    const int page_top = cb_screen_page_top(screen);
    const int overhang = cb_style_current().gap; /* of a highlight, beyond its item */
    cb_fill_box(g, view, CB_THEME_PAPER);
    for (int i = 0; i < screen->count; i++) {
        midp_item *item = screen->items[i];
        if (page_top + item->box.bottom + overhang > clip.top &&
            page_top + item->box.top - overhang < clip.bottom)
            cb_item_paint(item, g, page_top, i == screen->focus);
    }
    draw_scroll_bar(screen, g, view);
}

void cb_screen_paint(midp_displayable *self, midp_graphics *g)
{
    cb_screen *screen = (cb_screen *)self;
    cb_custom_items_update(screen);
    const cb_heading heading = cb_screen_heading(screen);
    const cb_band rows = cb_screen_view(screen);
    const int width = cb_device_current()->width;
    cb_screen_lay_out(screen);
    if (heading.title)
        draw_title(screen, g, (cb_rect){0, 0, width, heading.title});
    if (heading.ticker)
        cb_ticker_paint(self->ticker, g, (cb_rect){0, heading.title, width, rows.top});

    const cb_rect view = {0, rows.top, width, rows.bottom};
    cb_narrow_clip(g, view);
    const cb_rect clip = cb_clip_of(g);
    if (cb_rect_is_empty(clip))
        return;
    draw_page(screen, g, view);
    cb_custom_items_paint(screen, g, clip);
}
