#include <string.h>

#include "lab.h"

void fill_box(midp_graphics *g, int color, midp_box box)
{
    midp_graphics_set_color(g, color);
    midp_graphics_fill_rect(g, box.x, box.y, box.width, box.height);
}

void outline_box(midp_graphics *g, int color, midp_box box)
{
    midp_graphics_set_color(g, color);
    midp_graphics_draw_rect(g, box.x, box.y, box.width - 1, box.height - 1);
}

void dotted_box(midp_graphics *g, int color, midp_box box)
{
    midp_graphics_set_stroke_style(g, MIDP_GRAPHICS_DOTTED);
    outline_box(g, color, box);
    midp_graphics_set_stroke_style(g, MIDP_GRAPHICS_SOLID);
}

const midp_font *lab_font(void)
{
    return midp_font_get_font(MIDP_FONT_FACE_PROPORTIONAL, MIDP_FONT_STYLE_PLAIN,
                              MIDP_FONT_SIZE_SMALL);
}

int line_height(void)
{
    return midp_font_get_height(lab_font());
}

int text_width(const char *text)
{
    return midp_font_string_width(lab_font(), text);
}

void draw_text(midp_graphics *g, int color, const char *text, int x, int y, int anchor)
{
    midp_graphics_set_color(g, color);
    midp_graphics_draw_string(g, text, x, y, MIDP_TOP | anchor);
}

/* How much goes on a line: whole sentences if one fits, or else words, and always one at least. */
static int line_length(const char *text, int width)
{
    int length = (int)strcspn(text, " \n"), sentences = 0;
    while (text[length] == ' ') {
        if (length > 0 && text[length - 1] == '.')
            sentences = length;
        const int longer = length + 1 + (int)strcspn(text + length + 1, " \n");
        if (midp_font_substring_width(lab_font(), text, 0, longer) > width)
            return sentences ? sentences : length;
        length = longer;
    }
    return length;
}

int draw_wrapped(midp_graphics *g, const char *text, midp_box area, int first, int count)
{
    int line = 0;
    for (int color = TEXT; *text; line++) {
        const int length = line_length(text, area.width);
        if (line >= first && line < first + count) {
            midp_graphics_set_color(g, color);
            midp_graphics_draw_substring(g, text, 0, length, area.x,
                                         area.y + (line - first) * line_height(),
                                         MIDP_TOP | MIDP_LEFT);
        }
        if (text[length] == '\n')
            color = OBSTACLE;
        text += length + (text[length] != '\0');
    }
    return line;
}

void extend_trail(trail *t, midp_box box)
{
    t->places[t->next] = (midp_box){box.x + box.width / 2, box.y + box.height / 2, 1, 1};
    t->next = (t->next + 1) % TRAIL_LENGTH;
}

void draw_trail(midp_graphics *g, const trail *t)
{
    for (int i = 0; i < TRAIL_LENGTH; i += 2)
        fill_box(g, FAINT, t->places[i]);
}
