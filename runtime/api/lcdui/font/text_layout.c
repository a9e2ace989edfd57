#include "api/lcdui/font/text_layout.h"

#include <string.h>

#include "api/lcdui/font/font.h"

enum { ELLIPSIS = 0x2026 };

static bool is_among(uint32_t character, const char *characters)
{
    while (*characters)
        if (cb_utf8_next(&characters) == character)
            return true;
    return false;
}

static bool is_blank(uint32_t character)
{
    return character == ' ' || character == '\t';
}

static bool may_break_between(uint32_t before, uint32_t after)
{
    if (is_blank(before))
        return true;
    if (cb_is_ideographic(before) || cb_is_ideographic(after))
        return !is_among(before, "(（「『《【“") &&
               !is_among(after, ",.!?:;)，。、！？：；）」』》】”…ー");
    /* Not before a digit, where the hyphen may be a minus. */
    return before == '-' && after > '9';
}

cb_text_line cb_font_wrap(const midp_font *font, const char *text, int width)
{
    const cb_font_fit fit = cb_font_fit_device(font);
    cb_text_line line = {0};  /* all that has been read */
    cb_text_line words = {0}; /* up to the last place where it may break */
    int64_t pen = 0;
    uint32_t previous = 0;

    for (const char *cursor = text; *cursor;) {
        if (*cursor == '\n' || *cursor == '\r') {
            const int length = cursor[0] == '\r' && cursor[1] == '\n' ? 2 : 1;
            line.next += length;
            line.chars += length;
            return line;
        }
        const uint32_t character = cb_utf8_next(&cursor);
        pen += cb_glyph_of(&fit.look, character)->advance;
        /* Blanks may hang over the edge, since they are not drawn at the end of a line. */
        if (!is_blank(character)) {
            if (line.size > 0 && may_break_between(previous, character))
                words = line;
            if (pen > width && line.next > 0)
                return words.next > 0 ? words : line;
            line.size = (size_t)(cursor - text);
            line.width = (int)pen;
        }
        line.next = (size_t)(cursor - text);
        line.chars += character > UINT16_MAX ? 2 : 1;
        previous = character;
    }
    line.is_last = true;
    return line;
}

void cb_draw_text_bytes(midp_graphics *graphics, const char *text, size_t size, int x, int y,
                        int anchor)
{
    cb_draw_text(__func__, graphics, cb_text_of_bytes(text, size), x, y, anchor);
}

void cb_draw_text_ellipsized(midp_graphics *graphics, const char *text, int width, int x, int y,
                             int anchor)
{
    const cb_font_fit fit = cb_font_fit_device(midp_graphics_get_font(graphics));
    cb_text run = cb_text_of_bytes(text, strlen(text));
    if (cb_text_width(&fit.look, run) > width) {
        int64_t pen = cb_glyph_of(&fit.look, ELLIPSIS)->advance;
        if (pen > width)
            return;
        run = (cb_text){.bytes = text, .bytes_end = text, .last = ELLIPSIS};
        while (*text) {
            const uint32_t character = cb_utf8_next(&text);
            pen += cb_glyph_of(&fit.look, character)->advance;
            if (pen > width)
                break;
            if (!is_blank(character))
                run.bytes_end = text;
        }
    }
    cb_draw_text(__func__, graphics, run, x, y, anchor);
}
