#include "desktop/launcher/menu_list.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/lcdui/font/text_layout.h"
#include "api/lcdui/screens/style.h"
#include "base/utf8.h"
#include "desktop/launcher/manager.h"
#include "desktop/launcher/shelf.h"

enum { RUNNING_COLOUR = 0x17843b, BROKEN_COLOUR = 0xb3261e, RULE_COLOUR = 0xdde1e7 };
enum { ICON_SIDE = 16, SCROLL_BAR_WIDTH = 3, MANY_GAMES = 12 };

typedef struct {
    midp_font *name_font, *small_font;
    int header_height, row_height;
    int padding, icon_side;
    int description_lines, text_height;
} metrics;

static metrics measure(const cb_menu_list *list)
{
    const bool is_roomy = list->height >= 140 && list->width >= 160;
    metrics m = {
        .name_font =
            midp_font_get_font(MIDP_FONT_FACE_PROPORTIONAL, MIDP_FONT_STYLE_BOLD,
                               list->height < 96 ? MIDP_FONT_SIZE_SMALL : MIDP_FONT_SIZE_MEDIUM),
        .small_font = midp_font_get_font(MIDP_FONT_FACE_PROPORTIONAL, MIDP_FONT_STYLE_PLAIN,
                                         MIDP_FONT_SIZE_SMALL),
        .padding = is_roomy            ? 5
                   : list->height < 96 ? 1
                                       : 2,
        .icon_side = is_roomy ? 2 * ICON_SIDE : ICON_SIDE,
        .description_lines = is_roomy ? 2 : list->height >= 96,
    };
    const int name_height = midp_font_get_height(m.name_font);
    m.text_height = name_height + m.description_lines * midp_font_get_height(m.small_font);
    m.header_height = name_height + 2 + m.padding / 2 * 2;
    m.row_height = (int)cb_max(m.text_height, m.icon_side) + m.padding + 2;
    return m;
}

int cb_menu_list_visible_rows(const cb_menu_list *list)
{
    const metrics m = measure(list);
    return (int)cb_max(1, (list->height - m.header_height) / m.row_height);
}

void cb_menu_list_filter(cb_menu_list *list)
{
    free(list->rows);
    list->rows = calloc((size_t)cb_shelf_count() + 1, sizeof *list->rows);
    list->row_count = 0;
    for (cb_match match = CB_MATCH_AT_START; list->rows && match > CB_NO_MATCH; match--)
        for (int index = 0; index < cb_shelf_count(); index++)
            if (cb_shelf_match(index, list->query) == match)
                list->rows[list->row_count++] = index;
}

int cb_menu_list_row_of(const cb_menu_list *list, int index)
{
    for (int row = 0; row < list->row_count; row++)
        if (list->rows[row] == index)
            return row;
    return -1;
}

void cb_menu_list_select(cb_menu_list *list, int row)
{
    list->selected = row;
    list->first_visible =
        cb_clamp(list->first_visible, row - cb_menu_list_visible_rows(list) + 1, row);
}

int cb_menu_list_row_at(const cb_menu_list *list, int y)
{
    const metrics m = measure(list);
    const int row = list->first_visible + (y - m.header_height) / m.row_height;
    return y >= m.header_height && row < list->row_count ? row : -1;
}

/* Enlarges by a whole number, so that pixel art stays sharp, or else shrinks to fit. */
static midp_image *fit_icon(const midp_image *icon, int side)
{
    const int width = midp_image_get_width(icon), height = midp_image_get_height(icon);
    const int longest = (int)cb_max(width, height);
    const int fitted = longest <= side ? side / longest * longest : side;
    const int across = (int)cb_max(1, width * fitted / longest),
              down = (int)cb_max(1, height * fitted / longest);
    int pixels[4 * ICON_SIDE * ICON_SIDE];
    for (int y = 0; y < down; y++)
        for (int x = 0; x < across; x++)
            midp_image_get_rgb(icon, &pixels[y * across + x], 1, 0, 1, x * width / across,
                               y * height / down, 1, 1);
    return midp_image_create_rgb_image(pixels, across * down, across, down, true);
}

static midp_image *icon_of(cb_menu_list *list, int index, int side)
{
    const int slot = index % CB_MENU_ICON_SLOTS;
    if (list->icons[slot].index_plus_one != index + 1) {
        midp_image *loaded = cb_shelf_load_icon(index);
        midp_release(list->icons[slot].image);
        list->icons[slot].image = loaded ? fit_icon(loaded, side) : NULL;
        list->icons[slot].index_plus_one = index + 1;
        midp_release(loaded);
    }
    return list->icons[slot].image;
}

static void paint_icon(midp_graphics *g, const metrics *m, const midp_image *icon,
                       const cb_midlet_info *midlet, int x, int y)
{
    const int side = m->icon_side;
    if (icon) {
        midp_graphics_draw_image(g, icon, x + side / 2, y + side / 2, MIDP_HCENTER | MIDP_VCENTER);
        return;
    }
    midp_graphics_set_color(g, midlet->problem ? BROKEN_COLOUR : CB_THEME_FAINT_INK);
    midp_graphics_fill_round_rect(g, x, y, side, side, side / 3, side / 3);
    midp_graphics_set_color(g, CB_THEME_HIGHLIGHT_INK);
    midp_graphics_set_font(g, m->name_font);
    midp_graphics_draw_substring(g, midlet->problem ? "!" : midlet->name, 0, 1, x + (side + 1) / 2,
                                 y + (side - midp_font_get_height(m->name_font) + 1) / 2,
                                 MIDP_TOP | MIDP_HCENTER);
}

static void paint_description(midp_graphics *g, const metrics *m, const char *text, int x, int y,
                              int width)
{
    midp_graphics_set_font(g, m->small_font);
    for (int line = 1; line < m->description_lines; line++) {
        const cb_text_line wrapped = cb_font_wrap(m->small_font, text, width);
        cb_draw_text_bytes(g, text, wrapped.size, x, y, 0);
        text += wrapped.next;
        y += midp_font_get_height(m->small_font);
    }
    if (m->description_lines > 0)
        cb_draw_text_ellipsized(g, text, width, x, y, 0);
}

static void paint_row(cb_menu_list *list, midp_graphics *g, const metrics *m, int row, int top,
                      int width)
{
    const int index = list->rows[row];
    const midp_image *icon = icon_of(list, index, m->icon_side);
    const cb_midlet_info midlet = cb_shelf_describe(index);
    const bool is_selected = row == list->selected;
    const int bottom = top + m->row_height;
    cb_fill_box(g, (cb_rect){0, is_selected ? top : bottom - 1, width, bottom},
                is_selected ? CB_THEME_HIGHLIGHT : RULE_COLOUR);
    paint_icon(g, m, icon, &midlet, m->padding + 1, top + (m->row_height - m->icon_side) / 2);

    const int name_height = midp_font_get_height(m->name_font);
    const int left = m->icon_side + 2 * m->padding + 3, right = width - m->padding - 1;
    const int y = top + (m->row_height - m->text_height + 1) / 2;
    const int mark = cb_manager_is_running(index) ? name_height / 2 : 0;
    if (mark) {
        const int middle = y + name_height / 2 - 1;
        midp_graphics_set_color(g, is_selected ? CB_THEME_HIGHLIGHT_INK : RUNNING_COLOUR);
        midp_graphics_fill_triangle(g, right - mark, middle - mark / 2 - 1, right - mark,
                                    middle + mark / 2 + 1, right - 1, middle);
    }
    midp_graphics_set_font(g, m->name_font);
    midp_graphics_set_color(g, is_selected ? CB_THEME_HIGHLIGHT_INK : CB_THEME_INK);
    cb_draw_text_ellipsized(g, midlet.name, right - left - (mark ? mark + 2 : 0), left, y, 0);
    if (!is_selected)
        midp_graphics_set_color(g, midlet.problem ? BROKEN_COLOUR : CB_THEME_FAINT_INK);
    const char *about = *midlet.description ? midlet.description : midlet.vendor;
    paint_description(g, m, midlet.problem ? midlet.reason : about, left, y + name_height,
                      right - left);
}

static void paint_header(const cb_menu_list *list, midp_graphics *g, const metrics *m)
{
    const int baseline = (m->header_height - midp_font_get_height(m->name_font) + 1) / 2 +
                         midp_font_get_baseline_position(m->name_font);
    char position[32];
    snprintf(position, sizeof position, "%d/%d", list->selected + (list->row_count > 0),
             list->row_count);
    cb_fill_box(g, (cb_rect){0, 0, list->width, m->header_height}, CB_THEME_BAR);
    midp_graphics_set_color(g, CB_THEME_BAR_INK);
    midp_graphics_set_font(g, m->name_font);
    const char *heading = list->row_count > MANY_GAMES ? "Type to find" : "Games";
    char title[2 * CB_QUERY_SIZE];
    snprintf(title, sizeof title, "%s%s", list->query, *list->query ? "_" : heading);
    /* Of a long query, the end is what is being typed. */
    const int room = list->width - 3 * m->padding - midp_font_string_width(m->small_font, position);
    const char *shown = title;
    while (*list->query && *shown && midp_font_string_width(m->name_font, shown) > room)
        cb_utf8_next(&shown);
    midp_graphics_draw_string(g, shown, m->padding + 1, baseline, MIDP_BASELINE | MIDP_LEFT);
    midp_graphics_set_font(g, m->small_font);
    midp_graphics_draw_string(g, position, list->width - m->padding, baseline,
                              MIDP_BASELINE | MIDP_RIGHT);
}

void cb_menu_list_paint(cb_menu_list *list, midp_graphics *g)
{
    const metrics m = measure(list);
    const int count = list->row_count, rows = cb_menu_list_visible_rows(list);
    const int room = list->height - m.header_height;
    const int width = list->width - (count > rows ? SCROLL_BAR_WIDTH + 1 : 0);
    cb_fill_box(g, (cb_rect){0, 0, list->width, list->height}, CB_THEME_PAPER);
    paint_header(list, g, &m);

    for (int row = 0; row <= rows && list->first_visible + row < count; row++)
        paint_row(list, g, &m, list->first_visible + row, m.header_height + row * m.row_height,
                  width);
    midp_graphics_set_color(g, CB_THEME_FAINT_INK);
    if (count == 0)
        midp_graphics_draw_string(g, *list->query ? "Nothing matches" : "No midlets found",
                                  width / 2, list->height / 2, MIDP_TOP | MIDP_HCENTER);
    if (count > rows) {
        const int thumb = (int)cb_max(4, room * rows / count);
        midp_graphics_fill_rect(
            g, width + 1, m.header_height + (room - thumb) * list->first_visible / (count - rows),
            SCROLL_BAR_WIDTH, thumb);
    }
}
