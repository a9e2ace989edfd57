/* Display's answers about the handset and the look of its standard screens. */
#include <midp/display.h>

#include "api/lcdui/display/displayable.h"
#include "api/lcdui/display/theme.h"

bool midp_display_is_color(void)
{
    return cb_device_current()->colour_bits > 1;
}

int midp_display_num_colors(void)
{
    return 1 << cb_device_current()->colour_bits;
}

int midp_display_num_alpha_levels(void)
{
    return 256;
}

int midp_display_get_color(int color_specifier)
{
    static const int colours[] = {
        [MIDP_DISPLAY_COLOR_BACKGROUND] = CB_THEME_PAPER,
        [MIDP_DISPLAY_COLOR_FOREGROUND] = CB_THEME_INK,
        [MIDP_DISPLAY_COLOR_HIGHLIGHTED_BACKGROUND] = CB_THEME_HIGHLIGHT,
        [MIDP_DISPLAY_COLOR_HIGHLIGHTED_FOREGROUND] = CB_THEME_HIGHLIGHT_INK,
        [MIDP_DISPLAY_COLOR_BORDER] = CB_THEME_BORDER,
        [MIDP_DISPLAY_COLOR_HIGHLIGHTED_BORDER] = CB_THEME_HIGHLIGHT,
    };
    if (color_specifier >= 0 && color_specifier < CB_COUNT(colours))
        return colours[color_specifier];
    CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a colour specifier", color_specifier);
    return 0;
}

int midp_display_get_border_style(bool highlighted)
{
    (void)highlighted;
    return MIDP_GRAPHICS_SOLID;
}

static int best_image_side(const char *function, int image_type)
{
    const int line = cb_device_current()->font_heights[CB_FONT_MEDIUM];
    if (image_type == MIDP_DISPLAY_LIST_ELEMENT || image_type == MIDP_DISPLAY_CHOICE_GROUP_ELEMENT)
        return line;
    if (image_type == MIDP_DISPLAY_ALERT)
        return 2 * line;
    cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not an image type", image_type);
    return 0;
}

int midp_display_get_best_image_width(int image_type)
{
    return best_image_side(__func__, image_type);
}

int midp_display_get_best_image_height(int image_type)
{
    return best_image_side(__func__, image_type);
}

midp_display *midp_display_get_display(void)
{
    static const cb_class display_class = {.name = "Display", .java = &midp_display_class};
    static cb_object display = CB_STATIC_OBJECT(display_class);
    return (midp_display *)&display;
}
