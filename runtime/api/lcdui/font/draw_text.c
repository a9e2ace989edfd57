/* The methods of Graphics that draw text. */
#include "api/lcdui/font/font.h"
#include "api/lcdui/graphics/graphics.h"

void midp_graphics_set_font(midp_graphics *graphics, const midp_font *font)
{
    if (CB_CHECK(graphics, cb_graphics_class) && (!font || CB_CHECK(font, cb_font_class)))
        graphics->font = (midp_font *)font;
}

static midp_font *font_of(const midp_graphics *graphics)
{
    return graphics->font ? graphics->font : midp_font_get_default_font();
}

midp_font *midp_graphics_get_font(const midp_graphics *graphics)
{
    return CB_CHECK(graphics, cb_graphics_class) ? font_of(graphics) : NULL;
}

static bool is_text_anchor(int anchor)
{
    const int horizontal = anchor & (MIDP_LEFT | MIDP_HCENTER | MIDP_RIGHT);
    const int vertical = anchor & ~horizontal;
    return anchor == 0 ||
           ((horizontal == MIDP_LEFT || horizontal == MIDP_HCENTER || horizontal == MIDP_RIGHT) &&
            (vertical == MIDP_TOP || vertical == MIDP_BASELINE || vertical == MIDP_BOTTOM));
}

static void draw_glyph(const cb_pen *pen, const cb_glyph *glyph, int64_t x, int64_t y, cb_rect box)
{
    const uint64_t columns = UINT64_MAX >> (64 - (box.right - box.left));
    const uint32_t colour = pen->colour;
    for (int row = box.top; row < box.bottom; row++) {
        uint32_t *pixels = cb_pixel_at(pen->target, box.left, row);
        /* Each turn takes the lowest bit of ink, so blank pixels cost nothing. */
        for (uint64_t ink = glyph->rows[row - y] >> (box.left - x) & columns; ink; ink &= ink - 1) {
            uint32_t *pixel = pixels + __builtin_ctzll(ink);
            if (colour >= CB_ALPHA_MASK)
                *pixel = colour;
            else
                pen->paint(pixel, 0, colour, 1, 1);
        }
    }
}

/* Draws from (x, y), the top left of the design, and returns the x at which it stopped. */
static int64_t draw_run(const cb_pen *pen, const cb_look *look, cb_text text, int64_t x, int64_t y)
{
    for (uint32_t character; x < pen->clip.right && cb_text_next(&text, &character);) {
        const cb_glyph *glyph = cb_glyph_of(look, character);
        cb_rect box;
        if (cb_rect_overlap(pen->clip, x, y + glyph->top, glyph->advance,
                            glyph->bottom - glyph->top, &box))
            draw_glyph(pen, glyph, x, y, box);
        x += glyph->advance;
    }
    return x;
}

midp_status cb_draw_text(const char *function, midp_graphics *graphics, cb_text text, int x, int y,
                         int anchor)
{
    if (!cb_check(function, graphics, &cb_graphics_class))
        return midp_last_error();
    if (!is_text_anchor(anchor))
        return cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not an anchor for text",
                       anchor);

    const cb_font_fit fit = cb_font_fit_device(font_of(graphics));
    cb_point corner = cb_graphics_point(graphics, x, y);
    if (anchor & MIDP_BOTTOM)
        corner.y -= fit.height;
    else if (anchor & MIDP_BASELINE)
        corner.y -= fit.padding + fit.look.design->baseline;

    /* The clip shrinks to the line, in case that is lower than the smallest design. */
    cb_pen pen = cb_graphics_pen(graphics, graphics->colour);
    pen.clip.top = cb_clamp(corner.y, graphics->clip.top, graphics->clip.bottom);
    pen.clip.bottom = cb_clamp(corner.y + fit.height, graphics->clip.top, graphics->clip.bottom);

    int64_t width = 0;
    if (!cb_rect_is_empty(pen.clip)) {
        if (anchor & (MIDP_HCENTER | MIDP_RIGHT))
            corner.x -= cb_text_width(&fit.look, text) / (anchor & MIDP_HCENTER ? 2 : 1);
        width = draw_run(&pen, &fit.look, text, corner.x, corner.y + fit.padding) - corner.x;
    }
    cb_graphics_drew(function, graphics, corner, width, fit.height);
    return MIDP_OK;
}

midp_status midp_graphics_draw_string(midp_graphics *graphics, const char *text, int x, int y,
                                      int anchor)
{
    cb_text run;
    if (!cb_text_of_string(__func__, &run, text))
        return midp_last_error();
    return cb_draw_text(__func__, graphics, run, x, y, anchor);
}

midp_status midp_graphics_draw_substring(midp_graphics *graphics, const char *text, int offset,
                                         int length, int x, int y, int anchor)
{
    cb_text run;
    if (!cb_text_of_substring(__func__, &run, text, offset, length))
        return midp_last_error();
    return cb_draw_text(__func__, graphics, run, x, y, anchor);
}

midp_status midp_graphics_draw_char(midp_graphics *graphics, uint16_t character, int x, int y,
                                    int anchor)
{
    const cb_text run = {.chars = &character, .char_end = 1};
    return cb_draw_text(__func__, graphics, run, x, y, anchor);
}

midp_status midp_graphics_draw_chars(midp_graphics *graphics, const uint16_t *chars, int count,
                                     int offset, int length, int x, int y, int anchor)
{
    cb_text run;
    if (!cb_text_of_chars(__func__, &run, chars, count, offset, length))
        return midp_last_error();
    return cb_draw_text(__func__, graphics, run, x, y, anchor);
}
