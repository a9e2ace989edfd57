/*
 * Alert: a message that gives way to another screen, after a time or when the user dismisses it.
 *
 * With no listener, any command leads on to that screen. With one, the listener must. When the
 * time is up, the Alert's one command is chosen, or DISMISS_COMMAND if it has none.
 */
#ifndef MIDP_ALERT_H
#define MIDP_ALERT_H

#include <midp/image.h>
#include <midp/item.h>
#include <midp/ticker.h>

MIDP_BEGIN_DECLS

enum { MIDP_ALERT_FOREVER = -2 };

/* AlertType. NONE stands for Java's null. */
enum {
    MIDP_ALERT_TYPE_NONE = 0,
    MIDP_ALERT_TYPE_INFO = 1,
    MIDP_ALERT_TYPE_WARNING = 2,
    MIDP_ALERT_TYPE_ERROR = 3,
    MIDP_ALERT_TYPE_ALARM = 4,
    MIDP_ALERT_TYPE_CONFIRMATION = 5
};

MIDP_CLASS(midp_alert_type);

/* A type as the static object that Java has for it, and back. NONE is NULL. */
MIDP_API midp_alert_type *midp_alert_type_from_int(int type);
MIDP_API int midp_alert_type_to_int(const midp_alert_type *type);

/* Plays the type's beep; true if it did. IllegalArgumentException for NONE or an unknown type. */
MIDP_API bool midp_alert_type_play_sound(int type);

/* An empty Alert that the midlet owns. `title` may be NULL. */
MIDP_API midp_alert *midp_alert_new(const char *title);

/* The same with contents, which may be NULL. IllegalArgumentException for an unknown type. */
MIDP_API midp_alert *midp_alert_new_with_text(const char *title, const char *text,
                                              midp_image *image, int type);

/* The command of an Alert that has no other. It is static, and cannot be added or removed. */
MIDP_API midp_command *midp_alert_dismiss_command(void);
#define MIDP_ALERT_DISMISS_COMMAND (midp_alert_dismiss_command())

/* The timeout of a new Alert: 2,000 ms. */
MIDP_API int midp_alert_get_default_timeout(const midp_alert *alert);

/* Sets the timeout in ms, and restarts it. IllegalArgumentException unless positive or FOREVER. */
MIDP_API midp_status midp_alert_set_timeout(midp_alert *alert, int timeout);

/* The timeout. It is FOREVER while the Alert has two or more commands, or needs scrolling. */
MIDP_API int midp_alert_get_timeout(const midp_alert *alert);

/* Sets the type, whose sign stands in for an image. IllegalArgumentException for an unknown one. */
MIDP_API midp_status midp_alert_set_type(midp_alert *alert, int type);

/* The type. */
MIDP_API int midp_alert_get_type(const midp_alert *alert);

/* Copies the text; NULL removes it. */
MIDP_API midp_status midp_alert_set_string(midp_alert *alert, const char *text);

/* The text, lent until it changes, or NULL. */
MIDP_API const char *midp_alert_get_string(const midp_alert *alert);

/* Sets the image and keeps it alive; NULL removes it. A mutable one is shown as it is now. */
MIDP_API midp_status midp_alert_set_image(midp_alert *alert, midp_image *image);

/* The image, lent, or NULL. */
MIDP_API midp_image *midp_alert_get_image(const midp_alert *alert);

/*
 * Shows a Gauge below the text, and keeps it alive; NULL removes it. IllegalArgumentException if it
 * is interactive, is in use elsewhere, or has a label, layout, locked size, command or listener.
 */
MIDP_API midp_status midp_alert_set_indicator(midp_alert *alert, midp_gauge *indicator);

/* The indicator, lent, or NULL. */
MIDP_API midp_gauge *midp_alert_get_indicator(const midp_alert *alert);

/*
 * Display.setCurrent(alert, next): shows the Alert and then `next`, where a plain set_current goes
 * back to the screen before. IllegalArgumentException if `next` is an Alert.
 */
MIDP_API midp_status midp_display_set_current_alert(midp_alert *alert, midp_displayable *next);

/* The displayable as an Alert, or NULL if it is not one. */
MIDP_API midp_alert *midp_as_alert(const midp_displayable *displayable);

MIDP_END_DECLS

/* Inherited from Displayable. */
#define midp_alert_add_command midp_displayable_add_command
#define midp_alert_remove_command midp_displayable_remove_command
#define midp_alert_set_command_listener midp_displayable_set_command_listener
#define midp_alert_get_width midp_displayable_get_width
#define midp_alert_get_height midp_displayable_get_height
#define midp_alert_is_shown midp_displayable_is_shown
#define midp_alert_set_title midp_displayable_set_title
#define midp_alert_get_title midp_displayable_get_title
#define midp_alert_set_ticker midp_displayable_set_ticker
#define midp_alert_get_ticker midp_displayable_get_ticker

#ifndef __cplusplus
#define midp_as_alert(d) midp_as_alert(midp_as_displayable(d))
#define midp_display_set_current_alert(alert, next)                                                \
    midp_display_set_current_alert(alert, midp_as_displayable(next))
#endif

#endif
