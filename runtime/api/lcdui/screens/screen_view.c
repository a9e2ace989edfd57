/* The view: where on the screen the page shows, and how far it is scrolled. */
#include "api/lcdui/screens/screen.h"

#include "api/lcdui/display/painter.h"
#include "api/lcdui/display/shown.h"

cb_heading cb_screen_heading(const cb_screen *screen)
{
    const cb_style style = cb_style_current();
    const midp_displayable *self = &screen->displayable;
    const int row = style.line + 2 * style.inset;
    const int rows = cb_displayable_outer_height(self) / row;
    /* A TextBox shows its input mode there. */
    const bool has_title = (self->title && *self->title) || screen->page == CB_PAGE_FILLED;
    const int title = has_title && rows >= 2 ? row : 0;
    return (cb_heading){title, self->ticker && rows >= (title ? 4 : 3) ? style.line + 2 : 0};
}

cb_band cb_screen_view(const cb_screen *screen)
{
    const cb_heading heading = cb_screen_heading(screen);
    return (cb_band){heading.title + heading.ticker,
                     cb_displayable_outer_height(&screen->displayable)};
}

int cb_screen_view_height(const cb_screen *screen)
{
    const cb_band view = cb_screen_view(screen);
    return view.bottom - view.top;
}

int cb_screen_padding(const cb_screen *screen)
{
    return screen->page == CB_PAGE_LIST ? 1 : cb_style_current().gap;
}

int cb_screen_content_height(const midp_displayable *self)
{
    const cb_screen *screen = (const cb_screen *)self;
    return cb_screen_view_height(screen) - 2 * cb_screen_padding(screen);
}

/* Scrolls as little as will show the span. Of one taller than the view, any viewful will do. */
static void bring_into_view(cb_screen *screen, cb_band span)
{
    const int view = cb_screen_view_height(screen);
    const int pad = cb_clamp((view - (span.bottom - span.top)) / 2, 0, cb_screen_padding(screen));
    const int at_top = span.top - pad, at_bottom = span.bottom + pad - view;
    screen->scroll =
        cb_clamp(screen->scroll, (int)cb_min(at_top, at_bottom), (int)cb_max(at_top, at_bottom));
}

void cb_screen_lay_out(cb_screen *screen)
{
    /* The height of a filled page depends on the title and the ticker too. */
    if (!screen->is_laid_out || screen->page == CB_PAGE_FILLED)
        cb_screen_place_items(screen);
    screen->is_laid_out = true;
    const midp_item *item = screen->to_reveal;
    screen->to_reveal = NULL;
    if (item) {
        bring_into_view(screen, (cb_band){item->box.top, item->box.bottom});
        bring_into_view(screen, cb_item_cursor(item));
    }
    screen->scroll = cb_clamp(screen->scroll, 0, cb_screen_max_scroll(screen));
}

int cb_screen_max_scroll(const cb_screen *screen)
{
    return (int)cb_max(0, screen->page_height - cb_screen_view_height(screen));
}

int cb_screen_page_top(const cb_screen *screen)
{
    const int spare = cb_screen_view_height(screen) - screen->page_height;
    const int above = screen->page == CB_PAGE_CENTRED && spare > 0 ? spare * 2 / 5 : 0;
    return cb_screen_view(screen).top + above - screen->scroll;
}

void cb_screen_scroll_to(cb_screen *screen, int64_t scroll)
{
    const int before = screen->scroll;
    screen->scroll = cb_clamp(scroll, 0, cb_screen_max_scroll(screen));
    if (screen->scroll != before)
        cb_painter_repaint_all(&screen->displayable);
}
