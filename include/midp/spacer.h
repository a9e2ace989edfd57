/* Spacer: empty room in a Form. It takes no label and no commands. */
#ifndef MIDP_SPACER_H
#define MIDP_SPACER_H

#include <midp/item.h>

MIDP_BEGIN_DECLS

/* A spacer that the midlet owns. IllegalArgumentException for a negative size. */
MIDP_API midp_spacer *midp_spacer_new(int min_width, int min_height);

/* Changes its size. IllegalArgumentException for a negative one. */
MIDP_API midp_status midp_spacer_set_minimum_size(midp_spacer *spacer, int min_width,
                                                  int min_height);

/* The item as a Spacer, or NULL if it is not one. */
MIDP_API midp_spacer *midp_as_spacer(const midp_item *item);

MIDP_END_DECLS

/* Inherited from Item. */
#define midp_spacer_set_label midp_item_set_label
#define midp_spacer_get_label midp_item_get_label
#define midp_spacer_set_layout midp_item_set_layout
#define midp_spacer_get_layout midp_item_get_layout
#define midp_spacer_add_command midp_item_add_command
#define midp_spacer_remove_command midp_item_remove_command
#define midp_spacer_set_default_command midp_item_set_default_command
#define midp_spacer_set_item_command_listener midp_item_set_item_command_listener
#define midp_spacer_set_preferred_size midp_item_set_preferred_size
#define midp_spacer_get_preferred_width midp_item_get_preferred_width
#define midp_spacer_get_preferred_height midp_item_get_preferred_height
#define midp_spacer_get_minimum_width midp_item_get_minimum_width
#define midp_spacer_get_minimum_height midp_item_get_minimum_height
#define midp_spacer_notify_state_changed midp_item_notify_state_changed

#ifndef __cplusplus
#define midp_as_spacer(i) midp_as_spacer(midp_as_item(i))
#endif

#endif
