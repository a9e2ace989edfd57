/*
 * Item: a part of a Form. Its functions accept every subclass.
 *
 * An item is in at most one Form or Alert, which keeps it alive. While it is an Alert's indicator,
 * setting its label, layout, size, commands or listener is an IllegalStateException.
 */
#ifndef MIDP_ITEM_H
#define MIDP_ITEM_H

#include <midp/command.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_item);
MIDP_SUBCLASS(midp_choice_group, midp_item);
MIDP_SUBCLASS(midp_custom_item, midp_item);
MIDP_SUBCLASS(midp_date_field, midp_item);
MIDP_SUBCLASS(midp_gauge, midp_item);
MIDP_SUBCLASS(midp_image_item, midp_item);
MIDP_SUBCLASS(midp_spacer, midp_item);
MIDP_SUBCLASS(midp_string_item, midp_item);
MIDP_SUBCLASS(midp_text_field, midp_item);

/* Layout directives combine with `|`. */
enum {
    MIDP_ITEM_LAYOUT_DEFAULT = 0,
    MIDP_ITEM_LAYOUT_LEFT = 1,
    MIDP_ITEM_LAYOUT_RIGHT = 2,
    MIDP_ITEM_LAYOUT_CENTER = 3,
    MIDP_ITEM_LAYOUT_TOP = 0x10,
    MIDP_ITEM_LAYOUT_BOTTOM = 0x20,
    MIDP_ITEM_LAYOUT_VCENTER = 0x30,
    MIDP_ITEM_LAYOUT_NEWLINE_BEFORE = 0x100,
    MIDP_ITEM_LAYOUT_NEWLINE_AFTER = 0x200,
    MIDP_ITEM_LAYOUT_SHRINK = 0x400,
    MIDP_ITEM_LAYOUT_EXPAND = 0x800,
    MIDP_ITEM_LAYOUT_VSHRINK = 0x1000,
    MIDP_ITEM_LAYOUT_VEXPAND = 0x2000,
    MIDP_ITEM_LAYOUT_2 = 0x4000
};

/* Appearance modes of StringItem and ImageItem. */
enum { MIDP_ITEM_PLAIN = 0, MIDP_ITEM_HYPERLINK = 1, MIDP_ITEM_BUTTON = 2 };

/* ItemCommandListener.commandAction. Both objects are lent. */
typedef void (*midp_item_command_listener)(void *self, midp_command *command, midp_item *item);

/* Copies the label; NULL removes it. IllegalStateException for a Spacer. */
MIDP_API midp_status midp_item_set_label(midp_item *item, const char *label);

/* The label, lent until it changes, or NULL. */
MIDP_API const char *midp_item_get_label(const midp_item *item);

/* Sets the layout directives. IllegalArgumentException for a bit that is not one. */
MIDP_API midp_status midp_item_set_layout(midp_item *item, int layout);

/* The layout directives. */
MIDP_API int midp_item_get_layout(const midp_item *item);

/*
 * Offers a command while the item has the focus, and keeps it alive. Adding it again does
 * nothing. IllegalStateException for a Spacer, and past 255 commands.
 */
MIDP_API midp_status midp_item_add_command(midp_item *item, midp_command *command);

/* Withdraws a command, also as the default. One that is absent or NULL is ignored. */
MIDP_API void midp_item_remove_command(midp_item *item, midp_command *command);

/* Adds a command, as the one that the fire key or a click chooses. NULL leaves no default. */
MIDP_API midp_status midp_item_set_default_command(midp_item *item, midp_command *command);

/* Replaces the one listener for the item's commands. NULL removes it. */
MIDP_API midp_status midp_item_set_item_command_listener(midp_item *item,
                                                         midp_item_command_listener listener,
                                                         void *self);

/* Locks the preferred size, or unlocks a side with -1. IllegalArgumentException below -1. */
MIDP_API midp_status midp_item_set_preferred_size(midp_item *item, int width, int height);

/* The locked width, though never below the minimum; else what the label and the content need. */
MIDP_API int midp_item_get_preferred_width(const midp_item *item);

/* The height, likewise. */
MIDP_API int midp_item_get_preferred_height(const midp_item *item);

/* The least width at which the item is of use. */
MIDP_API int midp_item_get_minimum_width(const midp_item *item);

/* The height, likewise. */
MIDP_API int midp_item_get_minimum_height(const midp_item *item);

/*
 * Has the Form's item state listener called, between callbacks. IllegalStateException if the item
 * is not in a Form.
 */
MIDP_API midp_status midp_item_notify_state_changed(midp_item *item);

/*
 * Display.setCurrentItem: makes the item's Form current, with the item in view and in focus.
 * IllegalStateException if it is not in a Form.
 */
MIDP_API midp_status midp_display_set_current_item(midp_item *item);

MIDP_END_DECLS

/* midp_as_item(x) upcasts, for comparisons and arrays. Any other pointer does not compile. */
#ifdef __cplusplus
inline midp_item *midp_as_item(midp_item *item)
{
    return item;
}
template <typename = void> inline const midp_item *midp_as_item(const midp_item *item)
{
    return item;
}
#else
MIDP_DEFINE_UPCAST(midp_item)
/* clang-format off */
#define midp_as_item(x) _Generic((x),                                                              \
    MIDP_ACCEPT(midp_item, midp_item),                                                             \
    MIDP_ACCEPT(midp_choice_group, midp_item),                                                     \
    MIDP_ACCEPT(midp_custom_item, midp_item),                                                      \
    MIDP_ACCEPT(midp_date_field, midp_item),                                                       \
    MIDP_ACCEPT(midp_gauge, midp_item),                                                            \
    MIDP_ACCEPT(midp_image_item, midp_item),                                                       \
    MIDP_ACCEPT(midp_spacer, midp_item),                                                           \
    MIDP_ACCEPT(midp_string_item, midp_item),                                                      \
    MIDP_ACCEPT(midp_text_field, midp_item),                                                       \
    MIDP_ACCEPT(void, midp_item))(x)
/* clang-format on */

#define midp_item_set_label(i, ...) midp_item_set_label(midp_as_item(i), __VA_ARGS__)
#define midp_item_get_label(i) midp_item_get_label(midp_as_item(i))
#define midp_item_set_layout(i, ...) midp_item_set_layout(midp_as_item(i), __VA_ARGS__)
#define midp_item_get_layout(i) midp_item_get_layout(midp_as_item(i))
#define midp_item_add_command(i, ...) midp_item_add_command(midp_as_item(i), __VA_ARGS__)
#define midp_item_remove_command(i, ...) midp_item_remove_command(midp_as_item(i), __VA_ARGS__)
#define midp_item_set_default_command(i, ...)                                                      \
    midp_item_set_default_command(midp_as_item(i), __VA_ARGS__)
#define midp_item_set_item_command_listener(i, ...)                                                \
    midp_item_set_item_command_listener(midp_as_item(i), __VA_ARGS__)
#define midp_item_set_preferred_size(i, ...)                                                       \
    midp_item_set_preferred_size(midp_as_item(i), __VA_ARGS__)
#define midp_item_get_preferred_width(i) midp_item_get_preferred_width(midp_as_item(i))
#define midp_item_get_preferred_height(i) midp_item_get_preferred_height(midp_as_item(i))
#define midp_item_get_minimum_width(i) midp_item_get_minimum_width(midp_as_item(i))
#define midp_item_get_minimum_height(i) midp_item_get_minimum_height(midp_as_item(i))
#define midp_item_notify_state_changed(i) midp_item_notify_state_changed(midp_as_item(i))
#define midp_display_set_current_item(i) midp_display_set_current_item(midp_as_item(i))
#endif

#endif
