/* The inside of Item: what a kind of item must provide, and what all kinds share. */
#ifndef CB_SCREENS_ITEM_H
#define CB_SCREENS_ITEM_H

#include <midp/item.h>

#include "api/lcdui/display/displayable.h"
#include "api/lcdui/screens/style.h"

enum {
    CB_HORIZONTAL_LAYOUT = MIDP_ITEM_LAYOUT_CENTER,
    CB_VERTICAL_LAYOUT = MIDP_ITEM_LAYOUT_VCENTER
};

typedef struct {
    int top, bottom;
} cb_band;

/* What an item made of some input. It calls no listener itself: its screen does, afterwards. */
typedef enum {
    CB_IGNORED,
    CB_MOVED,   /* it looks different, but its value is the same */
    CB_CHANGED, /* the user has changed its value */
    CB_PICKED   /* the user has picked from a menu */
} cb_outcome;

/* A key that a screen can offer as a command. */
typedef enum {
    CB_SOFT_NONE,
    CB_SOFT_SELECT,
    CB_SOFT_MARK,
    CB_SOFT_UNMARK,
    CB_SOFT_CLEAR
} cb_soft_key;

/* These deal with the content, without the label. Only `height` is required. */
typedef struct {
    int (*width)(const midp_item *self);       /* what it would like; without this, a whole row */
    int (*least_width)(const midp_item *self); /* below which it would break a word */
    int (*height)(midp_item *self, int width);
    void (*paint)(midp_item *self, midp_graphics *g, cb_rect box, bool has_focus);

    bool (*is_interactive)(const midp_item *self);
    /* The focus arrives from above (1) or from below (-1), or leaves (0). */
    void (*focus_moved)(midp_item *self, int direction);
    cb_outcome (*key)(midp_item *self, cb_key key, bool is_held);
    cb_outcome (*point)(midp_item *self, int x, int y);
    cb_band (*cursor)(const midp_item *self); /* the part to keep in view; without this, all */
    cb_soft_key (*soft_key)(const midp_item *self);

    bool is_rigid;      /* it has one size, and shares a row without LAYOUT_2 */
    bool is_text;       /* it may stand beside its label, and may lose lines to a locked height */
    bool follows_drags; /* a drag that starts on it points at it, instead of scrolling */
} cb_item_methods;

struct midp_item {
    cb_object object;
    const cb_item_methods *methods;
    struct cb_screen *screen; /* which holds the item, or NULL */
    char *label;
    int layout, appearance;
    int locked_width, locked_height; /* or -1 */
    struct {
        bool at_start, inside, at_end; /* a lone newline is both at the start and at the end */
    } newline;                         /* in a StringItem's text */

    midp_command **commands; /* held */
    int command_count, command_capacity;
    midp_command *default_command; /* one of them, or NULL */
    midp_item_command_listener listener;
    void *listener_self;

    bool has_new_size; /* so that a CustomItem must be asked again */

    /* Measurements, kept until the item changes. The first two are then -1. */
    int natural_width, measured_width, measured_height;
    int content_x, content_y;

    /* Its place on the screen's page. */
    cb_rect box;
    int alignment;
};

extern const cb_class cb_item_class, cb_gauge_class, cb_spacer_class;

/* An item of the midlet's that is `size` bytes long, or NULL. */
void *cb_item_new(const cb_class *type, size_t size, const cb_item_methods *methods,
                  const char *label);

/* Each is false after refusing `function`. The last checks that `index` is below `limit`. */
bool cb_check_layout(const char *function, int layout);
bool cb_check_appearance(const char *function, int appearance);
bool cb_check_index(const char *function, int index, int limit);

/* Its size may have changed; or only its looks. */
void cb_item_changed(midp_item *item);
void cb_item_repaint(const midp_item *item);

bool cb_item_takes_focus(const midp_item *item);

/* The command that the fire key or a click chooses, or NULL. */
midp_command *cb_item_fire_command(const midp_item *item);

/* Sizes with the label. Widths are at most the screen's, and heights at most CB_TALLEST. */
int cb_item_least_width(midp_item *item);
int cb_item_preferred_width(midp_item *item);
int cb_item_least_height(midp_item *item, int width);
int cb_item_preferred_height(midp_item *item, int width);

/* Draws the label and the content, with the page's top at row `page_top` of the screen. */
void cb_item_paint(midp_item *item, midp_graphics *g, int page_top, bool has_focus);

/* The rows of the page to keep in view while it has the focus. */
cb_band cb_item_cursor(const midp_item *item);

#endif
