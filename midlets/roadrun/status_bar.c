#include "status_bar.h"

#include <stdio.h>

enum { GOLD = 0xffe878, PALE = 0xd8dce8 };

static int digit_advance(const art *pictures)
{
    return pictures->digits.width + pictures->digits.zoom;
}

static int number_width(const art *pictures, int number)
{
    return snprintf(NULL, 0, "%d", number) * digit_advance(pictures) - pictures->digits.zoom;
}

static void number_paint(midp_graphics *g, const art *pictures, int number, int x, int y)
{
    x += number_width(pictures, number) - pictures->digits.width;
    do {
        sheet_draw(g, &pictures->digits, number % 10, x, y);
        x -= digit_advance(pictures);
        number /= 10;
    } while (number > 0);
}

static int badge_advance(const art *pictures)
{
    return pictures->badges.width + 2 * pictures->badges.zoom;
}

int figure_width(const art *pictures, int number)
{
    return badge_advance(pictures) + number_width(pictures, number);
}

void figure_paint(midp_graphics *g, const art *pictures, int badge, int number, int x, int y)
{
    sheet_draw(g, &pictures->badges, badge, x, y);
    number_paint(g, pictures, number, x + badge_advance(pictures), y);
}

void status_bar_paint(midp_graphics *g, const layout *l, const art *pictures, int lives, int level,
                      int score)
{
    const int y = (l->status_height - pictures->digits.height) / 2;
    const int margin = y + l->zoom;
    midp_graphics_set_color(g, INK);
    midp_graphics_fill_rect(g, 0, 0, l->width, l->status_height);

    for (int i = 0; i < FULL_LIVES; i++)
        sheet_draw(g, &pictures->badges, i < lives ? BADGE_LIFE : BADGE_LOST_LIFE,
                   margin + i * badge_advance(pictures), y);
    figure_paint(g, pictures, BADGE_LEVEL, level, (l->width - figure_width(pictures, level)) / 2,
                 y);
    number_paint(g, pictures, score, l->width - margin - number_width(pictures, score), y);
}

/* A rectangle without its corner pixels. */
static void fill_plate(midp_graphics *g, int colour, midp_box box, int corner)
{
    midp_graphics_set_color(g, colour);
    midp_graphics_fill_rect(g, box.x + corner, box.y, box.width - 2 * corner, box.height);
    midp_graphics_fill_rect(g, box.x, box.y + corner, box.width, box.height - 2 * corner);
}

static midp_box grown(midp_box box, int by)
{
    return (midp_box){box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

void points_paint(midp_graphics *g, const layout *l, const art *pictures, int points, int center_x,
                  int y)
{
    const int margin = (l->digit_size > 5 ? 2 : 1) * l->zoom;
    const int width = digit_advance(pictures) + number_width(pictures, points);
    const int x = clamp(center_x - width / 2, margin, l->width - margin - width);
    y += margin;
    fill_plate(g, INK, grown((midp_box){x, y, width, pictures->digits.height}, margin), l->zoom);
    sheet_draw(g, &pictures->digits, DIGIT_PLUS, x, y);
    number_paint(g, pictures, points, x + digit_advance(pictures), y);
}

const midp_font *prompt_font(void)
{
    return midp_font_get_font(MIDP_FONT_FACE_PROPORTIONAL, MIDP_FONT_STYLE_PLAIN,
                              MIDP_FONT_SIZE_SMALL);
}

const char *prompt_text(int room)
{
    const char *full = "Press 5 or Fire";
    return midp_font_string_width(prompt_font(), full) <= room ? full : "Press 5";
}

/* The largest bold font in which `text` fits. */
static const midp_font *heading_font(const char *text, int width, int height)
{
    const int sizes[] = {MIDP_FONT_SIZE_LARGE, MIDP_FONT_SIZE_MEDIUM, MIDP_FONT_SIZE_SMALL};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        const midp_font *font =
            midp_font_get_font(MIDP_FONT_FACE_PROPORTIONAL, MIDP_FONT_STYLE_BOLD, sizes[i]);
        if (midp_font_string_width(font, text) <= width && midp_font_get_height(font) <= height)
            return font;
    }
    return prompt_font();
}

static void line_paint(midp_graphics *g, const layout *l, const midp_font *font, int colour,
                       const char *text, int y)
{
    midp_graphics_set_font(g, font);
    midp_graphics_set_color(g, colour);
    midp_graphics_draw_string(g, text, l->width / 2, y, MIDP_TOP | MIDP_HCENTER);
}

void panel_paint(midp_graphics *g, const layout *l, const art *pictures, const char *heading,
                 int best_score, int center_y)
{
    const int gap = l->lane / 4 + 1;
    const int room = l->width - 6 * gap;
    const midp_font *font = heading_font(heading, room, l->height / 5);
    const char *prompt = prompt_text(room);

    const int figure_y = midp_font_get_height(font) + gap;
    const int prompt_y = figure_y + pictures->digits.height + gap + l->zoom;
    const int height = prompt_y + midp_font_get_height(prompt_font());
    const int width =
        max(midp_font_string_width(font, heading), midp_font_string_width(prompt_font(), prompt)) +
        2 * gap;
    const int border = gap + 3 * l->zoom;
    const int y =
        clamp(center_y - height / 2, l->status_height + border, l->height - border - height);

    const midp_box inside = grown((midp_box){(l->width - width) / 2, y, width, height}, gap);
    fill_plate(g, INK, grown(inside, 2 * l->zoom), l->zoom);
    fill_plate(g, GOLD, grown(inside, l->zoom), l->zoom);
    fill_plate(g, INK, inside, l->zoom);

    line_paint(g, l, font, GOLD, heading, y);
    figure_paint(g, pictures, BADGE_BEST, best_score,
                 (l->width - figure_width(pictures, best_score)) / 2, y + figure_y);
    line_paint(g, l, prompt_font(), PALE, prompt, y + prompt_y);
}
