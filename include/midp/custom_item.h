/* CustomItem: a part of a Form that the midlet paints itself, and that gets the raw keys. */
#ifndef MIDP_CUSTOM_ITEM_H
#define MIDP_CUSTOM_ITEM_H

#include <midp/graphics.h>
#include <midp/item.h>
#include <midp/keys.h>

MIDP_BEGIN_DECLS

enum {
    MIDP_CUSTOM_ITEM_NONE = 0, /* as a direction: the focus did not come by a key */

    /* The bits of midp_custom_item_get_interaction_modes. */
    MIDP_CUSTOM_ITEM_TRAVERSE_HORIZONTAL = 1,
    MIDP_CUSTOM_ITEM_TRAVERSE_VERTICAL = 2,
    MIDP_CUSTOM_ITEM_KEY_PRESS = 4,
    MIDP_CUSTOM_ITEM_KEY_RELEASE = 8,
    MIDP_CUSTOM_ITEM_KEY_REPEAT = 0x10,
    MIDP_CUSTOM_ITEM_POINTER_PRESS = 0x20,
    MIDP_CUSTOM_ITEM_POINTER_RELEASE = 0x40,
    MIDP_CUSTOM_ITEM_POINTER_DRAG = 0x80
};

/* The methods of a CustomItem subclass. Any may be NULL. Places count from the content's corner. */
typedef struct midp_custom_item_callbacks {
    /* The content's size. The argument is the other side's length, or -1 if that is still open. */
    int (*get_min_content_width)(void *self);
    int (*get_min_content_height)(void *self);
    int (*get_pref_content_width)(void *self, int height);
    int (*get_pref_content_height)(void *self, int width);
    /* `g` is lent, and is clipped to the part that is in view. */
    void (*paint)(void *self, midp_graphics *g, int width, int height);
    /*
     * The focus arrives, or a direction key is pressed while the item has it. `direction` is a
     * MIDP_ACTION or NONE. `visible` is an array of x, y, width and height: the part in view, which
     * the item may change to the part that should be. True keeps the focus inside the item.
     */
    bool (*traverse)(void *self, int direction, int view_width, int view_height, int *visible,
                     int count);
    void (*traverse_out)(void *self);
    /* While it has the focus, for all keys but the directions. */
    void (*key_pressed)(void *self, int key_code);
    void (*key_released)(void *self, int key_code);
    void (*key_repeated)(void *self, int key_code);
    void (*pointer_pressed)(void *self, int x, int y);
    void (*pointer_released)(void *self, int x, int y);
    void (*pointer_dragged)(void *self, int x, int y);
    /* Paints come only between these two, while some of it is in view. */
    void (*show_notify)(void *self);
    void (*hide_notify)(void *self);
    void (*size_changed)(void *self, int width, int height);
} midp_custom_item_callbacks;

/* An item that the midlet owns. `callbacks` is copied, and each is given `self`. */
MIDP_API midp_custom_item *
midp_custom_item_new(const char *label, const midp_custom_item_callbacks *callbacks, void *self);

/* Has its size asked for again, and then a paint. */
MIDP_API void midp_custom_item_invalidate(midp_custom_item *item);

/* Ask for a paint, which comes later. Its clip may be larger than the part that was named. */
MIDP_API void midp_custom_item_repaint(midp_custom_item *item);
MIDP_API void midp_custom_item_repaint_region(midp_custom_item *item, int x, int y, int width,
                                              int height);

/* The kinds of input that this handset gives it. */
MIDP_API int midp_custom_item_get_interaction_modes(const midp_custom_item *item);

/* The MIDP_ACTION of a key, or 0. IllegalArgumentException for a code that no key has. */
MIDP_API int midp_custom_item_get_game_action(const midp_custom_item *item, int key_code);

/* The item as a CustomItem, or NULL if it is not one. */
MIDP_API midp_custom_item *midp_as_custom_item(const midp_item *item);

MIDP_END_DECLS

/* Inherited from Item. */
#define midp_custom_item_set_label midp_item_set_label
#define midp_custom_item_get_label midp_item_get_label
#define midp_custom_item_set_layout midp_item_set_layout
#define midp_custom_item_get_layout midp_item_get_layout
#define midp_custom_item_add_command midp_item_add_command
#define midp_custom_item_remove_command midp_item_remove_command
#define midp_custom_item_set_default_command midp_item_set_default_command
#define midp_custom_item_set_item_command_listener midp_item_set_item_command_listener
#define midp_custom_item_set_preferred_size midp_item_set_preferred_size
#define midp_custom_item_get_preferred_width midp_item_get_preferred_width
#define midp_custom_item_get_preferred_height midp_item_get_preferred_height
#define midp_custom_item_get_minimum_width midp_item_get_minimum_width
#define midp_custom_item_get_minimum_height midp_item_get_minimum_height
#define midp_custom_item_notify_state_changed midp_item_notify_state_changed

#ifndef __cplusplus
#define midp_as_custom_item(i) midp_as_custom_item(midp_as_item(i))
#endif

#endif
