/* StringItem: text in a Form. With a command, it can be a link or a button. */
#ifndef MIDP_STRING_ITEM_H
#define MIDP_STRING_ITEM_H

#include <midp/font.h>
#include <midp/item.h>

MIDP_BEGIN_DECLS

/* A plain item that the midlet owns. Either text may be NULL. */
MIDP_API midp_string_item *midp_string_item_new(const char *label, const char *text);

/* The same as PLAIN, HYPERLINK or BUTTON. IllegalArgumentException for another mode. */
MIDP_API midp_string_item *midp_string_item_new_with_appearance(const char *label, const char *text,
                                                                int appearance_mode);

/* Copies the text; NULL removes it. */
MIDP_API midp_status midp_string_item_set_text(midp_string_item *item, const char *text);

/* The text, lent until it changes, or NULL. */
MIDP_API const char *midp_string_item_get_text(const midp_string_item *item);

/* Sets the text's font. NULL restores the default. */
MIDP_API midp_status midp_string_item_set_font(midp_string_item *item, const midp_font *font);

/* The font that was set, or else the default font. */
MIDP_API midp_font *midp_string_item_get_font(const midp_string_item *item);

/* The mode that it was made with. */
MIDP_API int midp_string_item_get_appearance_mode(const midp_string_item *item);

/* The item as a StringItem, or NULL if it is not one. */
MIDP_API midp_string_item *midp_as_string_item(const midp_item *item);

MIDP_END_DECLS

/* Inherited from Item. */
#define midp_string_item_set_label midp_item_set_label
#define midp_string_item_get_label midp_item_get_label
#define midp_string_item_set_layout midp_item_set_layout
#define midp_string_item_get_layout midp_item_get_layout
#define midp_string_item_add_command midp_item_add_command
#define midp_string_item_remove_command midp_item_remove_command
#define midp_string_item_set_default_command midp_item_set_default_command
#define midp_string_item_set_item_command_listener midp_item_set_item_command_listener
#define midp_string_item_set_preferred_size midp_item_set_preferred_size
#define midp_string_item_get_preferred_width midp_item_get_preferred_width
#define midp_string_item_get_preferred_height midp_item_get_preferred_height
#define midp_string_item_get_minimum_width midp_item_get_minimum_width
#define midp_string_item_get_minimum_height midp_item_get_minimum_height
#define midp_string_item_notify_state_changed midp_item_notify_state_changed

#ifndef __cplusplus
#define midp_as_string_item(i) midp_as_string_item(midp_as_item(i))
#endif

#endif
