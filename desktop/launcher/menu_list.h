/* The menu's scrolling list of midlets: which it shows, its geometry and its drawing. */
#ifndef CB_LAUNCHER_MENU_LIST_H
#define CB_LAUNCHER_MENU_LIST_H

#include <midp/midp.h>

enum { CB_MENU_ICON_SLOTS = 128, CB_QUERY_SIZE = 64 };

/* Starts zeroed, but for the size, and is filtered before it is used. */
typedef struct {
    int width, height;
    char query[CB_QUERY_SIZE]; /* what has been typed */
    int *rows;                 /* the number of the midlet in each; free it at the end */
    int row_count;
    int selected, first_visible; /* rows */
    /* Icons are loaded as they scroll into view, each into the slot of its midlet's number. */
    struct {
        int index_plus_one;
        midp_image *image;
    } icons[CB_MENU_ICON_SLOTS];
} cb_menu_list;

/* Lists the midlets that match the query, the better matches first. */
void cb_menu_list_filter(cb_menu_list *list);

/* The row of that midlet, or -1. */
int cb_menu_list_row_of(const cb_menu_list *list, int index);

/* Selects that row, and scrolls it into view. */
void cb_menu_list_select(cb_menu_list *list, int row);

/* The row at that height, or -1. */
int cb_menu_list_row_at(const cb_menu_list *list, int y);

/* How many whole rows fit below the header; at least 1. */
int cb_menu_list_visible_rows(const cb_menu_list *list);

void cb_menu_list_paint(cb_menu_list *list, midp_graphics *g);

#endif
