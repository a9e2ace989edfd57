/*
 * TextField: text in a Form that the user can edit.
 *
 * Sizes and positions count Java chars. A change that would break the constraints or pass the
 * maximum size is an IllegalArgumentException.
 */
#ifndef MIDP_TEXT_FIELD_H
#define MIDP_TEXT_FIELD_H

#include <midp/item.h>

MIDP_BEGIN_DECLS

enum {
    MIDP_TEXT_FIELD_ANY = 0,
    MIDP_TEXT_FIELD_EMAILADDR = 1,
    MIDP_TEXT_FIELD_NUMERIC = 2,     /* empty, or an int */
    MIDP_TEXT_FIELD_PHONENUMBER = 3, /* digits, spaces and + * # p w - ( ) */
    MIDP_TEXT_FIELD_URL = 4,
    MIDP_TEXT_FIELD_DECIMAL = 5, /* empty, or digits with an optional minus and point */
    MIDP_TEXT_FIELD_CONSTRAINT_MASK = 0xffff,

    /* Flags to add with `|`. */
    MIDP_TEXT_FIELD_PASSWORD = 0x10000,
    MIDP_TEXT_FIELD_UNEDITABLE = 0x20000,
    MIDP_TEXT_FIELD_SENSITIVE = 0x40000,
    MIDP_TEXT_FIELD_NON_PREDICTIVE = 0x80000,
    MIDP_TEXT_FIELD_INITIAL_CAPS_WORD = 0x100000,
    MIDP_TEXT_FIELD_INITIAL_CAPS_SENTENCE = 0x200000
};

/* A field that the midlet owns. Either text may be NULL. It fails as the setters do. */
MIDP_API midp_text_field *midp_text_field_new(const char *label, const char *text, int max_size,
                                              int constraints);

/* The text, never NULL, lent until it changes. */
MIDP_API const char *midp_text_field_get_string(const midp_text_field *field);

/* Replaces the text; NULL empties it. The caret goes to the end. */
MIDP_API midp_status midp_text_field_set_string(midp_text_field *field, const char *text);

/* Copies the text out and returns its size. ArrayIndexOutOfBoundsException if it does not fit. */
MIDP_API int midp_text_field_get_chars(const midp_text_field *field, uint16_t *chars, int count);

/* set_string, from a part of an array. ArrayIndexOutOfBoundsException for a bad range. */
MIDP_API midp_status midp_text_field_set_chars(midp_text_field *field, const uint16_t *chars,
                                               int count, int offset, int length);

/* Inserts text before `position`, which is clamped. NullPointerException for NULL. */
MIDP_API midp_status midp_text_field_insert(midp_text_field *field, const char *text, int position);

/* insert, from a part of an array. ArrayIndexOutOfBoundsException for a bad range. */
MIDP_API midp_status midp_text_field_insert_chars(midp_text_field *field, const uint16_t *chars,
                                                  int count, int offset, int length, int position);

/* Removes chars. StringIndexOutOfBoundsException for a bad range. */
MIDP_API midp_status midp_text_field_delete(midp_text_field *field, int offset, int length);

/* The number of chars. */
MIDP_API int midp_text_field_size(const midp_text_field *field);

/* The most chars that it takes. */
MIDP_API int midp_text_field_get_max_size(const midp_text_field *field);

/* Sets and returns that limit, cutting longer text short. IllegalArgumentException below 1. */
MIDP_API int midp_text_field_set_max_size(midp_text_field *field, int max_size);

/* The number of chars before the caret. */
MIDP_API int midp_text_field_get_caret_position(const midp_text_field *field);

/* Sets the constraints, and empties text that breaks them. IllegalArgumentException if unknown. */
MIDP_API midp_status midp_text_field_set_constraints(midp_text_field *field, int constraints);

/* The constraints. */
MIDP_API int midp_text_field_get_constraints(const midp_text_field *field);

/* Starts the keypad in "MIDP_UPPERCASE_LATIN", "IS_LATIN_DIGITS", or else in lower case. */
MIDP_API void midp_text_field_set_initial_input_mode(midp_text_field *field,
                                                     const char *character_subset);

/* The item as a TextField, or NULL if it is not one. */
MIDP_API midp_text_field *midp_as_text_field(const midp_item *item);

MIDP_END_DECLS

/* Inherited from Item. */
#define midp_text_field_set_label midp_item_set_label
#define midp_text_field_get_label midp_item_get_label
#define midp_text_field_set_layout midp_item_set_layout
#define midp_text_field_get_layout midp_item_get_layout
#define midp_text_field_add_command midp_item_add_command
#define midp_text_field_remove_command midp_item_remove_command
#define midp_text_field_set_default_command midp_item_set_default_command
#define midp_text_field_set_item_command_listener midp_item_set_item_command_listener
#define midp_text_field_set_preferred_size midp_item_set_preferred_size
#define midp_text_field_get_preferred_width midp_item_get_preferred_width
#define midp_text_field_get_preferred_height midp_item_get_preferred_height
#define midp_text_field_get_minimum_width midp_item_get_minimum_width
#define midp_text_field_get_minimum_height midp_item_get_minimum_height
#define midp_text_field_notify_state_changed midp_item_notify_state_changed

#ifndef __cplusplus
#define midp_as_text_field(i) midp_as_text_field(midp_as_item(i))
#endif

#endif
