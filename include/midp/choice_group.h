/* ChoiceGroup: choices in a Form. Its elements are handled by the functions of choice.h. */
#ifndef MIDP_CHOICE_GROUP_H
#define MIDP_CHOICE_GROUP_H

#include <midp/choice.h>

MIDP_BEGIN_DECLS

/* An empty group of the midlet's. IllegalArgumentException unless EXCLUSIVE, MULTIPLE or POPUP. */
MIDP_API midp_choice_group *midp_choice_group_new(const char *label, int type);

/*
 * The same with `count` elements. `images`, or any of them, may be NULL. NullPointerException for
 * a NULL text, IllegalArgumentException if there are images and the counts differ.
 */
MIDP_API midp_choice_group *midp_choice_group_new_with_elements(const char *label, int type,
                                                                const char *const *texts, int count,
                                                                midp_image *const *images,
                                                                int image_count);

/* The item as a ChoiceGroup, or NULL if it is not one. */
MIDP_API midp_choice_group *midp_as_choice_group(const midp_item *item);

MIDP_END_DECLS

/* Inherited from Choice. */
#define MIDP_CHOICE_GROUP_EXCLUSIVE MIDP_CHOICE_EXCLUSIVE
#define MIDP_CHOICE_GROUP_MULTIPLE MIDP_CHOICE_MULTIPLE
#define MIDP_CHOICE_GROUP_POPUP MIDP_CHOICE_POPUP
#define MIDP_CHOICE_GROUP_TEXT_WRAP_DEFAULT MIDP_CHOICE_TEXT_WRAP_DEFAULT
#define MIDP_CHOICE_GROUP_TEXT_WRAP_ON MIDP_CHOICE_TEXT_WRAP_ON
#define MIDP_CHOICE_GROUP_TEXT_WRAP_OFF MIDP_CHOICE_TEXT_WRAP_OFF
#define midp_choice_group_size midp_choice_size
#define midp_choice_group_append midp_choice_append
#define midp_choice_group_insert midp_choice_insert
#define midp_choice_group_set midp_choice_set
#define midp_choice_group_delete midp_choice_delete
#define midp_choice_group_delete_all midp_choice_delete_all
#define midp_choice_group_get_string midp_choice_get_string
#define midp_choice_group_get_image midp_choice_get_image
#define midp_choice_group_is_selected midp_choice_is_selected
#define midp_choice_group_get_selected_index midp_choice_get_selected_index
#define midp_choice_group_set_selected_index midp_choice_set_selected_index
#define midp_choice_group_get_selected_flags midp_choice_get_selected_flags
#define midp_choice_group_set_selected_flags midp_choice_set_selected_flags
#define midp_choice_group_set_fit_policy midp_choice_set_fit_policy
#define midp_choice_group_get_fit_policy midp_choice_get_fit_policy
#define midp_choice_group_set_font midp_choice_set_font
#define midp_choice_group_get_font midp_choice_get_font

/* Inherited from Item. */
#define midp_choice_group_set_label midp_item_set_label
#define midp_choice_group_get_label midp_item_get_label
#define midp_choice_group_set_layout midp_item_set_layout
#define midp_choice_group_get_layout midp_item_get_layout
#define midp_choice_group_add_command midp_item_add_command
#define midp_choice_group_remove_command midp_item_remove_command
#define midp_choice_group_set_default_command midp_item_set_default_command
#define midp_choice_group_set_item_command_listener midp_item_set_item_command_listener
#define midp_choice_group_set_preferred_size midp_item_set_preferred_size
#define midp_choice_group_get_preferred_width midp_item_get_preferred_width
#define midp_choice_group_get_preferred_height midp_item_get_preferred_height
#define midp_choice_group_get_minimum_width midp_item_get_minimum_width
#define midp_choice_group_get_minimum_height midp_item_get_minimum_height
#define midp_choice_group_notify_state_changed midp_item_notify_state_changed

#ifndef __cplusplus
#define midp_as_choice_group(i) midp_as_choice_group(midp_as_item(i))
#endif

#endif
