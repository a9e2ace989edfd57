/* TextBox: a screen of text that the user can edit, with TextField's constraints and rules. */
#ifndef MIDP_TEXT_BOX_H
#define MIDP_TEXT_BOX_H

#include <midp/text_field.h>
#include <midp/ticker.h>

MIDP_BEGIN_DECLS

/* A TextBox that the midlet owns. Either text may be NULL. It fails as the setters do. */
MIDP_API midp_text_box *midp_text_box_new(const char *title, const char *text, int max_size,
                                          int constraints);

/* The text, never NULL, lent until it changes. */
MIDP_API const char *midp_text_box_get_string(const midp_text_box *box);

/* Replaces the text; NULL empties it. The caret goes to the end. */
MIDP_API midp_status midp_text_box_set_string(midp_text_box *box, const char *text);

/* Copies the text out and returns its size. ArrayIndexOutOfBoundsException if it does not fit. */
MIDP_API int midp_text_box_get_chars(const midp_text_box *box, uint16_t *chars, int count);

/* set_string, from a part of an array. ArrayIndexOutOfBoundsException for a bad range. */
MIDP_API midp_status midp_text_box_set_chars(midp_text_box *box, const uint16_t *chars, int count,
                                             int offset, int length);

/* Inserts text before `position`, which is clamped. NullPointerException for NULL. */
MIDP_API midp_status midp_text_box_insert(midp_text_box *box, const char *text, int position);

/* insert, from a part of an array. ArrayIndexOutOfBoundsException for a bad range. */
MIDP_API midp_status midp_text_box_insert_chars(midp_text_box *box, const uint16_t *chars,
                                                int count, int offset, int length, int position);

/* Removes chars. StringIndexOutOfBoundsException for a bad range. */
MIDP_API midp_status midp_text_box_delete(midp_text_box *box, int offset, int length);

/* The number of chars. */
MIDP_API int midp_text_box_size(const midp_text_box *box);

/* The most chars that it takes. */
MIDP_API int midp_text_box_get_max_size(const midp_text_box *box);

/* Sets and returns that limit, cutting longer text short. IllegalArgumentException below 1. */
MIDP_API int midp_text_box_set_max_size(midp_text_box *box, int max_size);

/* The number of chars before the caret. */
MIDP_API int midp_text_box_get_caret_position(const midp_text_box *box);

/* Sets the constraints, and empties text that breaks them. IllegalArgumentException if unknown. */
MIDP_API midp_status midp_text_box_set_constraints(midp_text_box *box, int constraints);

/* The constraints. */
MIDP_API int midp_text_box_get_constraints(const midp_text_box *box);

/* Starts the keypad in "MIDP_UPPERCASE_LATIN", "IS_LATIN_DIGITS", or else in lower case. */
MIDP_API void midp_text_box_set_initial_input_mode(midp_text_box *box,
                                                   const char *character_subset);

/* The displayable as a TextBox, or NULL if it is not one. */
MIDP_API midp_text_box *midp_as_text_box(const midp_displayable *displayable);

MIDP_END_DECLS

/* Inherited from Displayable. */
#define midp_text_box_add_command midp_displayable_add_command
#define midp_text_box_remove_command midp_displayable_remove_command
#define midp_text_box_set_command_listener midp_displayable_set_command_listener
#define midp_text_box_get_width midp_displayable_get_width
#define midp_text_box_get_height midp_displayable_get_height
#define midp_text_box_is_shown midp_displayable_is_shown
#define midp_text_box_set_title midp_displayable_set_title
#define midp_text_box_get_title midp_displayable_get_title
#define midp_text_box_set_ticker midp_displayable_set_ticker
#define midp_text_box_get_ticker midp_displayable_get_ticker

#ifndef __cplusplus
#define midp_as_text_box(d) midp_as_text_box(midp_as_displayable(d))
#endif

#endif
