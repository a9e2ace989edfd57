#include "api/lcdui/display/command_bar.h"

#include <string.h>
#include <strings.h>

#include <midp/canvas.h>
#include <midp/midlet.h>

#include "api/lcdui/display/options_menu.h"
#include "api/lcdui/display/theme.h"
#include "api/lcdui/font/text_layout.h"

bool cb_command_bar_press(midp_displayable *displayable, cb_key key)
{
    if (displayable->is_full_screen && !displayable->listener)
        return false;
    cb_placement placement;
    cb_command_bar_place(displayable, &placement);
    if (key == CB_KEY_SOFT2 && placement.right)
        cb_displayable_run_command(displayable, placement.right);
    else if (key == CB_KEY_SOFT1 && placement.left_count == 1)
        cb_displayable_run_command(displayable, placement.left[0]);
    else if (key == CB_KEY_SOFT1 && placement.left_count > 1)
        cb_options_menu_open();
    else
        return false;
    return true;
}

bool cb_command_bar_choose(midp_displayable *displayable, const char *label)
{
    cb_placement placement;
    cb_command_bar_place(displayable, &placement);
    midp_command *match = NULL;
    for (int i = placement.left_count; i >= 0; i--) {
        midp_command *command = i < placement.left_count ? placement.left[i] : placement.right;
        if (!command)
            continue;
        const bool is_near = strcasecmp(command->label, label) == 0 ||
                             (command->long_label && strcasecmp(command->long_label, label) == 0);
        if (strcmp(command->label, label) == 0 || (is_near && !match))
            match = command;
    }
    if (match) {
        cb_options_menu_close();
        cb_displayable_run_command(displayable, match);
    }
    return match != NULL;
}

static void draw_labels(midp_graphics *g, const char *left, const char *right)
{
    const cb_device *device = cb_device_current();
    const int margin = device->width < 128 ? 2 : 4;
    const int room = device->width - 3 * margin;
    midp_font *font =
        midp_font_get_font(MIDP_FONT_FACE_PROPORTIONAL, MIDP_FONT_STYLE_BOLD, MIDP_FONT_SIZE_SMALL);
    if (midp_font_string_width(font, left) + midp_font_string_width(font, right) > room)
        font = midp_font_get_font(MIDP_FONT_FACE_PROPORTIONAL, MIDP_FONT_STYLE_PLAIN,
                                  MIDP_FONT_SIZE_SMALL);

    /* Each label has half the bar, and whatever the other leaves of its half. */
    const int right_width = midp_font_string_width(font, right);
    const int left_room = room - (right_width < room / 2 ? right_width : room / 2);
    const int left_width = midp_font_string_width(font, left);
    const int right_room = room - (left_width < left_room ? left_width : left_room);

    const int bar = cb_command_bar_height(device);
    const int y = cb_command_bar_top(device) + (bar - midp_font_get_height(font) + 1) / 2;
    midp_graphics_set_font(g, font);
    midp_graphics_set_color(g, CB_THEME_BAR_INK);
    cb_draw_text_ellipsized(g, left, left_room, margin, y, MIDP_TOP | MIDP_LEFT);
    cb_draw_text_ellipsized(g, right, right_room, device->width - margin, y, MIDP_TOP | MIDP_RIGHT);
}

/* Some handsets leave far more room below a Canvas than the labels need. */
static void draw_title_if_it_fits(midp_graphics *g, const char *title, int top, int bottom)
{
    midp_font *font = midp_font_get_default_font();
    const int spare = bottom - top - midp_font_get_height(font);
    const int width = cb_device_current()->width;
    if (spare < 2)
        return;
    midp_graphics_set_font(g, font);
    midp_graphics_set_color(g, CB_THEME_BAR_INK);
    cb_draw_text_ellipsized(g, title, width - 8, width / 2, top + spare / 2,
                            MIDP_TOP | MIDP_HCENTER);
}

/* On some handsets a full-screen Canvas stops short of the bar, whose keys may still act. */
bool cb_command_bar_has_labels(const midp_displayable *displayable)
{
    const cb_device *device = cb_device_current();
    if (!displayable->is_full_screen)
        return true;
    if (device->full_height > cb_command_bar_top(device) || !displayable->listener)
        return false;
    cb_placement placement;
    cb_command_bar_place(displayable, &placement);
    const char *wish = midp_get_app_property(CB_FULL_SCREEN_LABELS_PROPERTY);
    return (placement.left_count > 0 || placement.right) && !(wish && strcasecmp(wish, "no") == 0);
}

void cb_command_bar_draw(midp_graphics *g, const midp_displayable *displayable, int top)
{
    const cb_device *device = cb_device_current();
    const int labels_top = cb_command_bar_top(device);
    const int bottom = labels_top + cb_command_bar_height(device);
    const bool has_menu = cb_options_menu_is_open();
    if (has_menu && top > labels_top)
        top = labels_top;
    midp_graphics_set_color(g, CB_THEME_BAR);
    midp_graphics_fill_rect(g, 0, top, device->width, bottom - top);
    if (!displayable || (!has_menu && !cb_command_bar_has_labels(displayable)))
        return;

    midp_graphics_set_color(g, CB_THEME_BAR_EDGE);
    midp_graphics_fill_rect(g, 0, labels_top, device->width, 1);
    if (has_menu) {
        draw_labels(g, "Select", "Cancel");
        return;
    }
    cb_placement placement;
    cb_command_bar_place(displayable, &placement);
    const char *only_left = placement.left_count == 1 ? placement.left[0]->label : "";
    draw_labels(g, placement.left_count > 1 ? "Options" : only_left,
                placement.right ? placement.right->label : "");
    const bool has_unseen_title = displayable->title && midp_as_canvas(displayable);
    const char *title =
        has_unseen_title ? displayable->title : midp_get_app_property("MIDlet-Name");
    if (title)
        draw_title_if_it_fits(g, title, top, labels_top);
}
