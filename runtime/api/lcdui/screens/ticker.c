#include "api/lcdui/screens/ticker.h"

#include "api/lcdui/display/painter.h"
#include "api/lcdui/display/shown.h"
#include "api/lcdui/screens/animation.h"
#include "api/lcdui/screens/screen.h"
#include "core/clock.h"

enum { FRAME_MS = 80, FRAMES_AT_REST = 10 };

struct midp_ticker {
    cb_object object;
    char *text;
    int64_t start; /* when it was first painted, or CB_NEVER; screens that share it carry on */
};

static const cb_class ticker_class = {.name = "Ticker", .java = &midp_ticker_class};

static bool set_string(const char *function, midp_ticker *ticker, const char *text)
{
    if (!cb_not_null(function, text, "text") || !cb_set_text(ticker, &ticker->text, text))
        return false;
    ticker->start = CB_NEVER;
    const midp_displayable *shown = cb_display_shown();
    if (shown && shown->ticker == ticker && cb_is_instance(shown, &cb_screen_class))
        cb_painter_repaint_all(shown);
    return true;
}

midp_ticker *midp_ticker_new(const char *text)
{
    midp_ticker *ticker = cb_object_new(&ticker_class, sizeof *ticker);
    if (ticker && set_string(__func__, ticker, text))
        return ticker;
    midp_release(ticker);
    return NULL;
}

midp_status midp_ticker_set_string(midp_ticker *ticker, const char *text)
{
    if (!CB_CHECK(ticker, ticker_class) || !set_string(__func__, ticker, text))
        return midp_last_error();
    return MIDP_OK;
}

const char *midp_ticker_get_string(const midp_ticker *ticker)
{
    return CB_CHECK(ticker, ticker_class) ? ticker->text : NULL;
}

midp_status(midp_displayable_set_ticker)(midp_displayable *displayable, midp_ticker *ticker)
{
    if (!CB_CHECK(displayable, cb_displayable_class) || (ticker && !CB_CHECK(ticker, ticker_class)))
        return midp_last_error();
    displayable->ticker = cb_exchange(displayable->ticker, ticker);
    if (cb_is_instance(displayable, &cb_screen_class))
        cb_painter_repaint_all(displayable);
    return MIDP_OK;
}

midp_ticker *(midp_displayable_get_ticker)(const midp_displayable *displayable)
{
    return CB_CHECK(displayable, cb_displayable_class) ? displayable->ticker : NULL;
}

void cb_ticker_paint(midp_ticker *ticker, midp_graphics *g, cb_rect box)
{
    const cb_style style = cb_style_current();
    cb_fill_box(g, box, CB_THEME_BORDER);
    box.bottom--;
    cb_fill_box(g, box, CB_THEME_SHADE);
    if (!*ticker->text)
        return;
    if (ticker->start == CB_NEVER)
        ticker->start = cb_clock_now();

    /* It starts where it can be read, leaves on the left, and comes back from the right. */
    const int64_t frame = cb_animation_frame(CB_MOTION_TICKER, box, ticker->start, FRAME_MS);
    const int64_t lap = (int64_t)midp_font_string_width(style.font, ticker->text) + box.right;
    const int64_t moved = cb_max(0, frame - FRAMES_AT_REST) % lap * (1 + style.line / 8);
    const int64_t x = box.right - (moved + box.right - style.margin) % lap;
    midp_graphics_set_font(g, style.font);
    midp_graphics_set_color(g, CB_THEME_INK);
    midp_graphics_draw_string(g, ticker->text, (int)x, box.top + 1, 0);
}
