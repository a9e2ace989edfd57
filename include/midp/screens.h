/* The standard screens, which the runtime draws, and the items of a Form. */
#ifndef MIDP_SCREENS_H
#define MIDP_SCREENS_H

#include <midp/alert.h>
#include <midp/choice.h>
#include <midp/choice_group.h>
#include <midp/custom_item.h>
#include <midp/date_field.h>
#include <midp/form.h>
#include <midp/gauge.h>
#include <midp/image_item.h>
#include <midp/item.h>
#include <midp/list.h>
#include <midp/spacer.h>
#include <midp/string_item.h>
#include <midp/text_box.h>
#include <midp/text_field.h>
#include <midp/ticker.h>

/* MIDP 1.0 had these in Screen, the base of Alert, Form, List and TextBox. */
#define midp_screen_set_title midp_displayable_set_title
#define midp_screen_get_title midp_displayable_get_title
#define midp_screen_set_ticker midp_displayable_set_ticker
#define midp_screen_get_ticker midp_displayable_get_ticker

/* Inherited from Displayable. */
#define midp_screen_add_command midp_displayable_add_command
#define midp_screen_remove_command midp_displayable_remove_command
#define midp_screen_set_command_listener midp_displayable_set_command_listener
#define midp_screen_get_width midp_displayable_get_width
#define midp_screen_get_height midp_displayable_get_height
#define midp_screen_is_shown midp_displayable_is_shown

#endif
