/* DateField: a date, a time of day or both, in a Form. It counts whole minutes. */
#ifndef MIDP_DATE_FIELD_H
#define MIDP_DATE_FIELD_H

#include <midp/calendar.h>
#include <midp/item.h>

MIDP_BEGIN_DECLS

enum { MIDP_DATE_FIELD_DATE = 1, MIDP_DATE_FIELD_TIME = 2, MIDP_DATE_FIELD_DATE_TIME = 3 };

/* An empty field that the midlet owns. IllegalArgumentException for an unknown mode. */
MIDP_API midp_date_field *midp_date_field_new(const char *label, int mode);

/* The same in a zone other than the default. `zone` may be NULL. */
MIDP_API midp_date_field *midp_date_field_new_with_zone(const char *label, int mode,
                                                        midp_time_zone *zone);

/*
 * The value as a new Date of the midlet's own, or NULL if the field is empty. A DATE is at
 * midnight, and a TIME on 1 January 1970.
 */
MIDP_API midp_date *midp_date_field_get_date(const midp_date_field *field);

/* Sets the value. NULL empties the field, and so does a TIME on any other day. */
MIDP_API void midp_date_field_set_date(midp_date_field *field, const midp_date *date);

/* The mode. Setting it drops the parts that it does not show, and fails as `new` does. */
MIDP_API int midp_date_field_get_input_mode(const midp_date_field *field);
MIDP_API midp_status midp_date_field_set_input_mode(midp_date_field *field, int mode);

/* The item as a DateField, or NULL if it is not one. */
MIDP_API midp_date_field *midp_as_date_field(const midp_item *item);

MIDP_END_DECLS

/* Inherited from Item. */
#define midp_date_field_set_label midp_item_set_label
#define midp_date_field_get_label midp_item_get_label
#define midp_date_field_set_layout midp_item_set_layout
#define midp_date_field_get_layout midp_item_get_layout
#define midp_date_field_add_command midp_item_add_command
#define midp_date_field_remove_command midp_item_remove_command
#define midp_date_field_set_default_command midp_item_set_default_command
#define midp_date_field_set_item_command_listener midp_item_set_item_command_listener
#define midp_date_field_set_preferred_size midp_item_set_preferred_size
#define midp_date_field_get_preferred_width midp_item_get_preferred_width
#define midp_date_field_get_preferred_height midp_item_get_preferred_height
#define midp_date_field_get_minimum_width midp_item_get_minimum_width
#define midp_date_field_get_minimum_height midp_item_get_minimum_height
#define midp_date_field_notify_state_changed midp_item_notify_state_changed

#ifndef __cplusplus
#define midp_as_date_field(i) midp_as_date_field(midp_as_item(i))
#endif

#endif
