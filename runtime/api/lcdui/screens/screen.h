/*
 * Every standard screen is a page of items that scrolls below a title and a ticker. A Form's items
 * are the midlet's. A List is one ChoiceGroup, a TextBox is one TextField, and an Alert is its
 * type's sign, an ImageItem, a StringItem and perhaps a Gauge.
 */
#ifndef CB_SCREENS_SCREEN_H
#define CB_SCREENS_SCREEN_H

#include <midp/form.h>

#include "api/lcdui/screens/item.h"

typedef enum {
    CB_PAGE_FORM,
    CB_PAGE_LIST,   /* its item reaches the edges, and the focus wraps around */
    CB_PAGE_FILLED, /* its item is at least as tall as the view */
    CB_PAGE_CENTRED
} cb_page;

typedef struct cb_screen {
    midp_displayable displayable;
    cb_page page;
    midp_item **items; /* held */
    int count, capacity;
    int focus;      /* an item that takes it, or -1 if none does */
    bool was_shown; /* or was given a focus; until then it starts at the top */

    struct midp_custom_item *removed; /* held: a list of those that are yet to be told so */

    /* The page is laid out when it is next needed, so that many changes cost one pass. */
    bool is_laid_out;
    midp_item *to_reveal; /* one of the items, or NULL */
    int page_height, scroll;

    struct {
        enum { CB_DRAG_NONE, CB_DRAG_UNDECIDED, CB_DRAG_PAGE, CB_DRAG_BAR, CB_DRAG_ITEM } kind;
        int y, scroll; /* at the start */
    } drag;

    /* Optional: what the screen does about CB_CHANGED and CB_PICKED. It may run a listener. */
    void (*respond)(struct cb_screen *self, midp_item *item, cb_outcome outcome);
} cb_screen;

extern const cb_class cb_screen_class;

/* The items: screen.c */

/* A screen of the midlet's that is `size` bytes long, or NULL. */
void *cb_screen_new(const cb_class *type, size_t size, const cb_displayable_methods *methods,
                    cb_page page, const char *title);

/* Inserting fails only for want of memory, and so never straight after a removal. */
bool cb_screen_insert(cb_screen *screen, int index, midp_item *item);
void cb_screen_remove(cb_screen *screen, int index);

/* Appends and releases an item that has just been made. False if that fails or `item` is NULL. */
bool cb_screen_append_new(cb_screen *screen, void *item);

int cb_screen_index_of(const cb_screen *screen, const midp_item *item);
void cb_screen_item_changed(cb_screen *screen, const midp_item *item);

/* The item with the focus, or NULL; and the way to move it. */
midp_item *cb_screen_focused(const cb_screen *screen);
void cb_screen_set_focus(cb_screen *screen, int index);

/* Scrolls, by the next paint, to show the item's cursor and as much else of it as fits. */
void cb_screen_reveal(cb_screen *screen, midp_item *item);

/* The rows: screen_rows.c */

/* Gives each item its box, and the page its height. */
void cb_screen_place_items(cb_screen *screen);

/* The view: screen_view.c */

/* What lies above the page: the heights of the title and the ticker, or 0 for one not shown. */
typedef struct {
    int title, ticker;
} cb_heading;

cb_heading cb_screen_heading(const cb_screen *screen);

/* The rows of the screen in which the page shows. */
cb_band cb_screen_view(const cb_screen *screen);
int cb_screen_view_height(const cb_screen *screen);

/* The room above the first row and below the last. */
int cb_screen_padding(const cb_screen *screen);

/* Brings the items' boxes and the scroll position up to date. */
void cb_screen_lay_out(cb_screen *screen);

/* These need an up-to-date layout. */
int cb_screen_max_scroll(const cb_screen *screen);
int cb_screen_page_top(const cb_screen *screen); /* as a row of the screen */
void cb_screen_scroll_to(cb_screen *screen, int64_t scroll);

/* Displayable's methods: screen.c, screen_paint.c and screen_input.c */

void cb_screen_prepare(midp_displayable *self);
void cb_screen_hide(midp_displayable *self);
void cb_screen_paint(midp_displayable *self, midp_graphics *g);
void cb_screen_key(midp_displayable *self, cb_touch touch, cb_key key);
void cb_screen_pointer(midp_displayable *self, cb_touch touch, int x, int y);
void cb_screen_type(midp_displayable *self, const char *text);
bool cb_screen_command(midp_displayable *self, midp_command *command);
int cb_screen_own_commands(const midp_displayable *self, midp_command **commands, int room);
bool cb_screen_wants_text(const midp_displayable *self);
int cb_screen_content_height(const midp_displayable *self);

/* All of them but `own_commands`, for the initializer of a kind's methods. */
#define CB_SCREEN_METHODS                                                                          \
    .prepare = cb_screen_prepare, .hide = cb_screen_hide, .paint = cb_screen_paint,                \
    .key = cb_screen_key, .pointer = cb_screen_pointer, .type = cb_screen_type,                    \
    .command = cb_screen_command, .wants_text = cb_screen_wants_text,                              \
    .content_height = cb_screen_content_height

/* The initializer of a command in static storage. */
#define CB_STATIC_COMMAND(text, type_)                                                             \
    {                                                                                              \
        .object = CB_STATIC_OBJECT(cb_command_class), .label = (char[]){text}, .type = (type_)     \
    }

#endif
