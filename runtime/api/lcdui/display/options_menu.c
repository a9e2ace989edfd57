#include "api/lcdui/display/options_menu.h"

#include <midp/font.h>
#include <midp/keys.h>

#include "api/lcdui/display/command_layout.h"
#include "api/lcdui/display/painter.h"
#include "api/lcdui/display/shown.h"
#include "api/lcdui/display/theme.h"
#include "api/lcdui/font/text_layout.h"
#include "core/reset.h"

enum { MARGIN = 2, BORDER = 2, TEXT_INSET = 4, SCROLL_BAR_WIDTH = 3 };

static struct {
    bool is_open;
    int selected;
    int first_visible;
} menu;

/* Worked out afresh each time, since the midlet may change its commands under an open menu. */
typedef struct {
    cb_placement commands;
    midp_font *font;
    int row_height, rows;
    int left, top, width; /* of the rows, inside the border */
} layout;

static const char *label_for(const layout *at, const midp_command *command, int room)
{
    if (command->long_label && midp_font_string_width(at->font, command->long_label) <= room)
        return command->long_label;
    return command->label;
}

static void lay_out(layout *at)
{
    const cb_device *device = cb_device_current();
    const int bottom = cb_command_bar_top(device) - MARGIN - BORDER;
    cb_command_bar_place(cb_display_shown(), &at->commands);
    const int count = at->commands.left_count;

    at->font = midp_font_get_font(MIDP_FONT_FACE_PROPORTIONAL, MIDP_FONT_STYLE_PLAIN,
                                  bottom < 100 ? MIDP_FONT_SIZE_SMALL : MIDP_FONT_SIZE_MEDIUM);
    at->row_height = midp_font_get_height(at->font) + 2;
    at->rows = cb_clamp((bottom - MARGIN - BORDER) / at->row_height, 1, count);
    at->left = MARGIN + BORDER;
    at->top = bottom - at->rows * at->row_height;

    const int widest = device->width - 2 * at->left;
    const int padding = 2 * TEXT_INSET + SCROLL_BAR_WIDTH;
    at->width = widest * 3 / 5;
    for (int i = 0; i < count; i++) {
        const char *label = label_for(at, at->commands.left[i], widest - padding);
        at->width =
            cb_clamp((int64_t)midp_font_string_width(at->font, label) + padding, at->width, widest);
    }

    menu.selected = cb_clamp(menu.selected, 0, count - 1);
    menu.first_visible = cb_clamp(menu.first_visible, menu.selected - at->rows + 1, menu.selected);
    menu.first_visible = cb_clamp(menu.first_visible, 0, count - at->rows);
}

void cb_options_menu_reset(void)
{
    menu.is_open = false;
}

void cb_options_menu_open(void)
{
    menu.is_open = true;
    menu.selected = menu.first_visible = 0;
    cb_painter_refresh_bar(cb_display_shown());
}

void cb_options_menu_close(void)
{
    if (menu.is_open)
        cb_painter_refresh_bar(cb_display_shown());
    menu.is_open = false;
}

bool cb_options_menu_is_open(void)
{
    return menu.is_open && cb_display_shown();
}

static void choose(const layout *at, int index)
{
    cb_options_menu_close();
    if (index >= 0 && index < at->commands.left_count)
        cb_displayable_run_command(cb_display_shown(), at->commands.left[index]);
}

void cb_options_menu_press(cb_key key)
{
    layout at;
    lay_out(&at);
    const int count = at.commands.left_count;
    const int action = cb_device_current()->game_actions[key];
    if (key == CB_KEY_SOFT2 || key == CB_KEY_CLEAR || count == 0) {
        cb_options_menu_close();
    } else if (key == CB_KEY_SOFT1 || action == MIDP_ACTION_FIRE) {
        choose(&at, menu.selected);
    } else if (action == MIDP_ACTION_UP || action == MIDP_ACTION_DOWN) {
        menu.selected = (menu.selected + (action == MIDP_ACTION_UP ? count - 1 : 1)) % count;
        lay_out(&at); /* scrolls now, whether or not anyone looks at the pictures */
        cb_painter_refresh_bar(cb_display_shown());
    }
}

void cb_options_menu_click(int x, int y)
{
    layout at;
    lay_out(&at);
    const bool is_inside = x >= at.left && x < at.left + at.width && y >= at.top &&
                           y < at.top + at.rows * at.row_height;
    choose(&at, is_inside ? menu.first_visible + (y - at.top) / at.row_height : -1);
}

void cb_options_menu_draw(midp_graphics *g)
{
    if (!cb_options_menu_is_open())
        return;
    layout at;
    lay_out(&at);
    const int count = at.commands.left_count;
    const int height = at.rows * at.row_height;
    if (count == 0)
        return;
    midp_graphics_set_color(g, CB_THEME_BAR);
    midp_graphics_fill_rect(g, at.left - BORDER, at.top - BORDER, at.width + 2 * BORDER,
                            height + 2 * BORDER);
    midp_graphics_set_color(g, CB_THEME_PAPER);
    midp_graphics_fill_rect(g, at.left - 1, at.top - 1, at.width + 2, height + 2);

    const int row_width = at.width - (at.rows < count ? SCROLL_BAR_WIDTH : 0);
    const int room = row_width - 2 * TEXT_INSET;
    midp_graphics_set_font(g, at.font);
    for (int row = 0; row < at.rows; row++) {
        const int index = menu.first_visible + row;
        const int y = at.top + row * at.row_height;
        if (index == menu.selected) {
            midp_graphics_set_color(g, CB_THEME_HIGHLIGHT);
            midp_graphics_fill_rect(g, at.left, y, row_width, at.row_height);
        }
        midp_graphics_set_color(g, index == menu.selected ? CB_THEME_HIGHLIGHT_INK : CB_THEME_INK);
        cb_draw_text_ellipsized(g, label_for(&at, at.commands.left[index], room), room,
                                at.left + TEXT_INSET, y + 1, MIDP_TOP | MIDP_LEFT);
    }
    if (at.rows < count) {
        midp_graphics_set_color(g, CB_THEME_BORDER);
        midp_graphics_fill_rect(g, at.left + row_width + 1,
                                at.top + height * menu.first_visible / count, SCROLL_BAR_WIDTH - 1,
                                height * at.rows / count + 1);
    }
}
