/*
 * Form: a screen of items, which it keeps alive.
 *
 * An index that names no item is an IndexOutOfBoundsException. Adding an item that is already in a
 * Form or an Alert is an IllegalStateException.
 */
#ifndef MIDP_FORM_H
#define MIDP_FORM_H

#include <midp/image.h>
#include <midp/item.h>
#include <midp/ticker.h>

MIDP_BEGIN_DECLS

/* ItemStateListener.itemStateChanged: the user has changed the item, which is lent. */
typedef void (*midp_item_state_listener)(void *self, midp_item *item);

/* An empty Form that the midlet owns. `title` may be NULL. */
MIDP_API midp_form *midp_form_new(const char *title);

/* The same with `count` items. `items` may be NULL, but none of its elements. */
MIDP_API midp_form *midp_form_new_with_items(const char *title, midp_item *const *items, int count);

/* Adds an item at the end and returns its index, or -1. */
MIDP_API int midp_form_append(midp_form *form, midp_item *item);

/* The same for a new StringItem, which the Form owns. NullPointerException for NULL. */
MIDP_API int midp_form_append_string(midp_form *form, const char *text);

/* The same for a new ImageItem. */
MIDP_API int midp_form_append_image(midp_form *form, midp_image *image);

/* Adds an item before the one at `index`, which may also be the size. */
MIDP_API midp_status midp_form_insert(midp_form *form, int index, midp_item *item);

/* Replaces an item. */
MIDP_API midp_status midp_form_set(midp_form *form, int index, midp_item *item);

/* Removes an item, which may then join another Form. */
MIDP_API midp_status midp_form_delete(midp_form *form, int index);

/* Removes every item. */
MIDP_API void midp_form_delete_all(midp_form *form);

/* An item, lent. */
MIDP_API midp_item *midp_form_get(const midp_form *form, int index);

/* The number of items. */
MIDP_API int midp_form_size(const midp_form *form);

/* Replaces the one listener. NULL removes it. */
MIDP_API void midp_form_set_item_state_listener(midp_form *form, midp_item_state_listener listener,
                                                void *self);

/* The displayable as a Form, or NULL if it is not one. */
MIDP_API midp_form *midp_as_form(const midp_displayable *displayable);

MIDP_END_DECLS

/* Inherited from Displayable. */
#define midp_form_add_command midp_displayable_add_command
#define midp_form_remove_command midp_displayable_remove_command
#define midp_form_set_command_listener midp_displayable_set_command_listener
#define midp_form_get_width midp_displayable_get_width
#define midp_form_get_height midp_displayable_get_height
#define midp_form_is_shown midp_displayable_is_shown
#define midp_form_set_title midp_displayable_set_title
#define midp_form_get_title midp_displayable_get_title
#define midp_form_set_ticker midp_displayable_set_ticker
#define midp_form_get_ticker midp_displayable_get_ticker

#ifndef __cplusplus
#define midp_as_form(d) midp_as_form(midp_as_displayable(d))
#define midp_form_append(form, item) midp_form_append(form, midp_as_item(item))
#define midp_form_insert(form, index, item) midp_form_insert(form, index, midp_as_item(item))
#define midp_form_set(form, index, item) midp_form_set(form, index, midp_as_item(item))
#endif

#endif
