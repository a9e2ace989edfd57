/* Display: the phone's one screen. Its functions take no object. */
#ifndef MIDP_DISPLAY_H
#define MIDP_DISPLAY_H

#include <midp/displayable.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_display);

/* The static object that stands for the Display, where Java needs one to hold or to compare. */
MIDP_API midp_display *midp_display_get_display(void);

/* For midp_display_get_color. */
enum {
    MIDP_DISPLAY_COLOR_BACKGROUND = 0,
    MIDP_DISPLAY_COLOR_FOREGROUND = 1,
    MIDP_DISPLAY_COLOR_HIGHLIGHTED_BACKGROUND = 2,
    MIDP_DISPLAY_COLOR_HIGHLIGHTED_FOREGROUND = 3,
    MIDP_DISPLAY_COLOR_BORDER = 4,
    MIDP_DISPLAY_COLOR_HIGHLIGHTED_BORDER = 5
};

/* For midp_display_get_best_image_width and _height. */
enum {
    MIDP_DISPLAY_LIST_ELEMENT = 1,
    MIDP_DISPLAY_CHOICE_GROUP_ELEMENT = 2,
    MIDP_DISPLAY_ALERT = 3
};

/*
 * Asks for `next` to be shown, and keeps it alive while it is. This takes effect between
 * callbacks, and a later call replaces one that is still pending. NULL keeps the screen as it is.
 */
MIDP_API midp_status midp_display_set_current(midp_displayable *next);

/* The current displayable, lent, or NULL. It lags behind a set_current that is still pending. */
MIDP_API midp_displayable *midp_display_get_current(void);

/*
 * Has `run(self)` called once, never at the same time as another UI callback, in the order of
 * asking and after any repaint that is pending now. OutOfMemoryError past 65,536 waiting calls.
 */
MIDP_API midp_status midp_display_call_serially(midp_runnable run, void *self);

/* False on a monochrome handset. */
MIDP_API bool midp_display_is_color(void);

/* How many colours the handset shows. */
MIDP_API int midp_display_num_colors(void);

/* Always 256: images blend with full alpha. */
MIDP_API int midp_display_num_alpha_levels(void);

/* A colour of the standard screens, as 0xRRGGBB. IllegalArgumentException for an unknown one. */
MIDP_API int midp_display_get_color(int color_specifier);

/* The stroke style of the standard screens' borders: always MIDP_GRAPHICS_SOLID. */
MIDP_API int midp_display_get_border_style(bool highlighted);

/* The width that suits an image in that role. IllegalArgumentException for an unknown role. */
MIDP_API int midp_display_get_best_image_width(int image_type);

/* The height, likewise. */
MIDP_API int midp_display_get_best_image_height(int image_type);

/*
 * Vibrates for that long, or stops with 0, and returns at once. False, with no effect, while the
 * midlet is paused. IllegalArgumentException for a negative time.
 */
MIDP_API bool midp_display_vibrate(int duration_ms);

/* Flashes the backlight, by the same rules. */
MIDP_API bool midp_display_flash_backlight(int duration_ms);

MIDP_END_DECLS

#ifndef __cplusplus
#define midp_display_set_current(next) midp_display_set_current(midp_as_displayable(next))
#endif

#endif
