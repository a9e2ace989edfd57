/* ImageItem: a picture in a Form. With a command, it can be a link or a button. */
#ifndef MIDP_IMAGE_ITEM_H
#define MIDP_IMAGE_ITEM_H

#include <midp/image.h>
#include <midp/item.h>

MIDP_BEGIN_DECLS

/* A plain item that the midlet owns. Any pointer may be NULL. It fails as set_layout does. */
MIDP_API midp_image_item *midp_image_item_new(const char *label, midp_image *image, int layout,
                                              const char *alt_text);

/* The same as PLAIN, HYPERLINK or BUTTON. IllegalArgumentException for another mode. */
MIDP_API midp_image_item *midp_image_item_new_with_appearance(const char *label, midp_image *image,
                                                              int layout, const char *alt_text,
                                                              int appearance_mode);

/* Sets the image and keeps it alive; NULL removes it. A mutable one is shown as it is now. */
MIDP_API midp_status midp_image_item_set_image(midp_image_item *item, midp_image *image);

/* The image, lent, or NULL. */
MIDP_API midp_image *midp_image_item_get_image(const midp_image_item *item);

/* Copies the text that stands in for an image wider than the screen; NULL removes it. */
MIDP_API midp_status midp_image_item_set_alt_text(midp_image_item *item, const char *alt_text);

/* That text, lent until it changes, or NULL. */
MIDP_API const char *midp_image_item_get_alt_text(const midp_image_item *item);

/* The mode that it was made with. */
MIDP_API int midp_image_item_get_appearance_mode(const midp_image_item *item);

/* The item as an ImageItem, or NULL if it is not one. */
MIDP_API midp_image_item *midp_as_image_item(const midp_item *item);

MIDP_END_DECLS

/* MIDP 1.0 had these in ImageItem. */
#define MIDP_IMAGE_ITEM_LAYOUT_DEFAULT MIDP_ITEM_LAYOUT_DEFAULT
#define MIDP_IMAGE_ITEM_LAYOUT_LEFT MIDP_ITEM_LAYOUT_LEFT
#define MIDP_IMAGE_ITEM_LAYOUT_RIGHT MIDP_ITEM_LAYOUT_RIGHT
#define MIDP_IMAGE_ITEM_LAYOUT_CENTER MIDP_ITEM_LAYOUT_CENTER
#define MIDP_IMAGE_ITEM_LAYOUT_NEWLINE_BEFORE MIDP_ITEM_LAYOUT_NEWLINE_BEFORE
#define MIDP_IMAGE_ITEM_LAYOUT_NEWLINE_AFTER MIDP_ITEM_LAYOUT_NEWLINE_AFTER

/* Inherited from Item. */
#define midp_image_item_set_label midp_item_set_label
#define midp_image_item_get_label midp_item_get_label
#define midp_image_item_set_layout midp_item_set_layout
#define midp_image_item_get_layout midp_item_get_layout
#define midp_image_item_add_command midp_item_add_command
#define midp_image_item_remove_command midp_item_remove_command
#define midp_image_item_set_default_command midp_item_set_default_command
#define midp_image_item_set_item_command_listener midp_item_set_item_command_listener
#define midp_image_item_set_preferred_size midp_item_set_preferred_size
#define midp_image_item_get_preferred_width midp_item_get_preferred_width
#define midp_image_item_get_preferred_height midp_item_get_preferred_height
#define midp_image_item_get_minimum_width midp_item_get_minimum_width
#define midp_image_item_get_minimum_height midp_item_get_minimum_height
#define midp_image_item_notify_state_changed midp_item_notify_state_changed

#ifndef __cplusplus
#define midp_as_image_item(i) midp_as_image_item(midp_as_item(i))
#endif

#endif
