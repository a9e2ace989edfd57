#include "api/lcdui/screens/style.h"

#include <string.h>

#include <midp/item.h>

#include "api/lcdui/font/font.h"
#include "api/lcdui/font/text_layout.h"
#include "core/device.h"

/* A screen with fewer lines than this in the medium font uses the small one. */
enum { FEWEST_LINES = 7, FEWEST_LINE_HEIGHTS_ACROSS = 7 };

cb_style cb_style_current(void)
{
    const cb_device *device = cb_device_current();
    const int medium = device->font_heights[CB_FONT_MEDIUM];
    const bool is_cramped = device->height < FEWEST_LINES * medium ||
                            device->width < FEWEST_LINE_HEIGHTS_ACROSS * medium;
    const int size = is_cramped ? MIDP_FONT_SIZE_SMALL : MIDP_FONT_SIZE_MEDIUM;
    const int64_t side = cb_min(device->width, device->height);
    const int roominess = (side >= 120) + (side >= 220);
    const int margin = 4 + 2 * roominess;
    return (cb_style){
        .font = midp_font_get_font(MIDP_FONT_FACE_SYSTEM, MIDP_FONT_STYLE_PLAIN, size),
        .bold = midp_font_get_font(MIDP_FONT_FACE_SYSTEM, MIDP_FONT_STYLE_BOLD, size),
        .line = is_cramped ? device->font_heights[CB_FONT_SMALL] : medium,
        .margin = margin,
        .width = device->width - 2 * margin,
        .gap = 2 + 2 * roominess,
        .inset = 1 + roominess,
    };
}

void cb_fill_box(midp_graphics *g, cb_rect box, int colour)
{
    midp_graphics_set_color(g, colour);
    midp_graphics_fill_rect(g, box.left, box.top, box.right - box.left, box.bottom - box.top);
}

void cb_fill_disc(midp_graphics *g, cb_rect square, int colour)
{
    const int side = square.right - square.left;
    midp_graphics_set_color(g, colour);
    for (int row = 0; row < side; row++) {
        const int dy = 2 * row + 1 - side; /* in half pixels, as is dx */
        int dx = side - 1;
        while (dx > 1 && dx * dx + dy * dy > side * side - 1)
            dx -= 2;
        midp_graphics_fill_rect(g, square.left + (side - 1 - dx) / 2, square.top + row, dx + 1, 1);
    }
}

void cb_draw_frame(midp_graphics *g, cb_rect box, int edge_colour, int fill_colour)
{
    cb_fill_box(g, cb_rect_grown(box, -1, 0), edge_colour);
    cb_fill_box(g, cb_rect_grown(box, 0, -1), edge_colour);
    cb_fill_box(g, cb_rect_grown(box, -1, -1), fill_colour);
}

void cb_draw_field_frame(midp_graphics *g, cb_rect box, bool has_focus)
{
    const int edge = has_focus ? CB_THEME_HIGHLIGHT : CB_THEME_BORDER;
    if (has_focus)
        cb_draw_frame(g, cb_rect_grown(box, 1, 1), edge, edge);
    cb_draw_frame(g, box, edge, CB_THEME_FIELD);
}

cb_rect cb_clip_of(const midp_graphics *g)
{
    const int x = midp_graphics_get_clip_x(g), y = midp_graphics_get_clip_y(g);
    return (cb_rect){x, y, x + midp_graphics_get_clip_width(g),
                     y + midp_graphics_get_clip_height(g)};
}

void cb_set_clip(midp_graphics *g, cb_rect box)
{
    midp_graphics_set_clip(g, box.left, box.top, box.right - box.left, box.bottom - box.top);
}

cb_rect cb_narrow_clip(midp_graphics *g, cb_rect box)
{
    const cb_rect before = cb_clip_of(g);
    midp_graphics_clip_rect(g, box.left, box.top, box.right - box.left, box.bottom - box.top);
    return before;
}

int cb_paragraph_width(const midp_font *font, const char *text, int width)
{
    int64_t widest = 0;
    while (text && *text) {
        const cb_text_line line = cb_font_wrap(font, text, width);
        widest = cb_max(widest, line.width);
        text += line.next;
    }
    return (int)widest;
}

int cb_paragraph_height(const midp_font *font, const char *text, int width)
{
    int64_t lines = 0;
    for (; text && *text; lines++)
        text += cb_font_wrap(font, text, width).next;
    return cb_clamp(lines * midp_font_get_height(font), 0, CB_TALLEST);
}

int cb_widest_word(const midp_font *font, const char *text)
{
    static const char blanks[] = " \t\r\n";
    const cb_font_fit fit = cb_font_fit_device(font);
    int64_t widest = 0;
    while (text && *text) {
        const size_t size = strcspn(text, blanks);
        widest = cb_max(widest, cb_text_width(&fit.look, cb_text_of_bytes(text, size)));
        text += size + strspn(text + size, blanks);
    }
    return (int)cb_min(widest, CB_SCREEN_MAX);
}

void cb_draw_paragraph(midp_graphics *g, const char *text, cb_rect box, int alignment, int colour)
{
    const midp_font *font = midp_graphics_get_font(g);
    const int height = midp_font_get_height(font), width = box.right - box.left;
    const cb_rect clip = cb_clip_of(g);
    midp_graphics_set_color(g, colour);
    for (int y = box.top; text && *text && y < clip.bottom && y + height <= box.bottom;
         y += height) {
        const cb_text_line line = cb_font_wrap(font, text, width);
        if (y + height > clip.top)
            cb_draw_text_bytes(g, text, line.size,
                               box.left + cb_indent(alignment, width - line.width), y, 0);
        text += line.next;
    }
}

int cb_indent(int alignment, int spare)
{
    if (alignment == MIDP_ITEM_LAYOUT_CENTER)
        return spare / 2;
    return alignment == MIDP_ITEM_LAYOUT_RIGHT ? spare : 0;
}
