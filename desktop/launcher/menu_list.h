/* The menu's scrolling list of midlets: its geometry and its drawing. */
#ifndef CB_LAUNCHER_MENU_LIST_H
#define CB_LAUNCHER_MENU_LIST_H

#include <midp/midp.h>

enum { CB_MENU_ICON_SLOTS = 128 };

/* Starts zeroed, but for the size. */
typedef struct {
    int width, height;
    int selected, first_visible;
    /* Icons are loaded as they scroll into view, each into the slot of its number. */
    struct {
        int index_plus_one;
        midp_image *image;
    } icons[CB_MENU_ICON_SLOTS];
} cb_menu_list;

/* Selects that midlet, and scrolls it into view. */
void cb_menu_list_select(cb_menu_list *list, int index);

/* The midlet whose row is at that height, or -1. */
int cb_menu_list_index_at(const cb_menu_list *list, int y);

int cb_menu_list_visible_rows(const cb_menu_list *list);

void cb_menu_list_paint(cb_menu_list *list, midp_graphics *g);

#endif
