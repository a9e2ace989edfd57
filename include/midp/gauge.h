/* Gauge: a slider or a progress bar. */
#ifndef MIDP_GAUGE_H
#define MIDP_GAUGE_H

#include <midp/item.h>

MIDP_BEGIN_DECLS

enum {
    MIDP_GAUGE_INDEFINITE = -1, /* as a maximum: the work has no known end */

    /* The values of an indefinite gauge. */
    MIDP_GAUGE_CONTINUOUS_IDLE = 0,
    MIDP_GAUGE_INCREMENTAL_IDLE = 1,
    MIDP_GAUGE_CONTINUOUS_RUNNING = 2,  /* moves by itself */
    MIDP_GAUGE_INCREMENTAL_UPDATING = 3 /* moves a step each time that this is set */
};

/* A gauge that the midlet owns. `label` may be NULL. It fails as the setters do. */
MIDP_API midp_gauge *midp_gauge_new(const char *label, bool interactive, int max_value,
                                    int initial_value);

/*
 * Sets the value, clamped to 0..maximum. An indefinite gauge takes only its four values, and any
 * other is an IllegalArgumentException.
 */
MIDP_API midp_status midp_gauge_set_value(midp_gauge *gauge, int value);

/* The value. */
MIDP_API int midp_gauge_get_value(const midp_gauge *gauge);

/*
 * Sets the maximum, and clamps the value; a change to or from INDEFINITE makes it 0.
 * IllegalArgumentException unless positive, or INDEFINITE for a gauge that is not interactive.
 */
MIDP_API midp_status midp_gauge_set_max_value(midp_gauge *gauge, int max_value);

/* The maximum, or INDEFINITE. */
MIDP_API int midp_gauge_get_max_value(const midp_gauge *gauge);

/* True if the user may change the value. */
MIDP_API bool midp_gauge_is_interactive(const midp_gauge *gauge);

/* The item as a Gauge, or NULL if it is not one. */
MIDP_API midp_gauge *midp_as_gauge(const midp_item *item);

MIDP_END_DECLS

/* Inherited from Item. */
#define midp_gauge_set_label midp_item_set_label
#define midp_gauge_get_label midp_item_get_label
#define midp_gauge_set_layout midp_item_set_layout
#define midp_gauge_get_layout midp_item_get_layout
#define midp_gauge_add_command midp_item_add_command
#define midp_gauge_remove_command midp_item_remove_command
#define midp_gauge_set_default_command midp_item_set_default_command
#define midp_gauge_set_item_command_listener midp_item_set_item_command_listener
#define midp_gauge_set_preferred_size midp_item_set_preferred_size
#define midp_gauge_get_preferred_width midp_item_get_preferred_width
#define midp_gauge_get_preferred_height midp_item_get_preferred_height
#define midp_gauge_get_minimum_width midp_item_get_minimum_width
#define midp_gauge_get_minimum_height midp_item_get_minimum_height
#define midp_gauge_notify_state_changed midp_item_notify_state_changed

#ifndef __cplusplus
#define midp_as_gauge(i) midp_as_gauge(midp_as_item(i))
#endif

#endif
