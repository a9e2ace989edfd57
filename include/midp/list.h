/* List: a screen of choices. Its elements are handled by the functions of choice.h. */
#ifndef MIDP_LIST_H
#define MIDP_LIST_H

#include <midp/choice.h>
#include <midp/ticker.h>

MIDP_BEGIN_DECLS

/* An empty List. IllegalArgumentException unless `type` is IMPLICIT, EXCLUSIVE or MULTIPLE. */
MIDP_API midp_list *midp_list_new(const char *title, int type);

/*
 * The same with `count` elements. `images`, or any of them, may be NULL. NullPointerException for
 * a NULL text, IllegalArgumentException if there are images and the counts differ.
 */
MIDP_API midp_list *midp_list_new_with_elements(const char *title, int type,
                                                const char *const *texts, int count,
                                                midp_image *const *images, int image_count);

/* What the listener gets when the user picks from an IMPLICIT List. It is static. */
MIDP_API midp_command *midp_list_select_command(void);
#define MIDP_LIST_SELECT_COMMAND (midp_list_select_command())

/*
 * Adds a command, and has picking send it instead. With NULL, or once it is removed, picking sends
 * nothing. It does nothing to a List that is not IMPLICIT.
 */
MIDP_API midp_status midp_list_set_select_command(midp_list *list, midp_command *command);

/* The displayable as a List, or NULL if it is not one. */
MIDP_API midp_list *midp_as_list(const midp_displayable *displayable);

MIDP_END_DECLS

/* Inherited from Choice. */
#define MIDP_LIST_EXCLUSIVE MIDP_CHOICE_EXCLUSIVE
#define MIDP_LIST_MULTIPLE MIDP_CHOICE_MULTIPLE
#define MIDP_LIST_IMPLICIT MIDP_CHOICE_IMPLICIT
#define MIDP_LIST_TEXT_WRAP_DEFAULT MIDP_CHOICE_TEXT_WRAP_DEFAULT
#define MIDP_LIST_TEXT_WRAP_ON MIDP_CHOICE_TEXT_WRAP_ON
#define MIDP_LIST_TEXT_WRAP_OFF MIDP_CHOICE_TEXT_WRAP_OFF
#define midp_list_size midp_choice_size
#define midp_list_append midp_choice_append
#define midp_list_insert midp_choice_insert
#define midp_list_set midp_choice_set
#define midp_list_delete midp_choice_delete
#define midp_list_delete_all midp_choice_delete_all
#define midp_list_get_string midp_choice_get_string
#define midp_list_get_image midp_choice_get_image
#define midp_list_is_selected midp_choice_is_selected
#define midp_list_get_selected_index midp_choice_get_selected_index
#define midp_list_set_selected_index midp_choice_set_selected_index
#define midp_list_get_selected_flags midp_choice_get_selected_flags
#define midp_list_set_selected_flags midp_choice_set_selected_flags
#define midp_list_set_fit_policy midp_choice_set_fit_policy
#define midp_list_get_fit_policy midp_choice_get_fit_policy
#define midp_list_set_font midp_choice_set_font
#define midp_list_get_font midp_choice_get_font

/* Inherited from Displayable. */
#define midp_list_add_command midp_displayable_add_command
#define midp_list_remove_command midp_displayable_remove_command
#define midp_list_set_command_listener midp_displayable_set_command_listener
#define midp_list_get_width midp_displayable_get_width
#define midp_list_get_height midp_displayable_get_height
#define midp_list_is_shown midp_displayable_is_shown
#define midp_list_set_title midp_displayable_set_title
#define midp_list_get_title midp_displayable_get_title
#define midp_list_set_ticker midp_displayable_set_ticker
#define midp_list_get_ticker midp_displayable_get_ticker

#ifndef __cplusplus
#define midp_as_list(d) midp_as_list(midp_as_displayable(d))
#endif

#endif
