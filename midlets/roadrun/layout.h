/* Where the book's nine rows lie on a screen of any size, and which size of art suits them. */
#ifndef LAYOUT_H
#define LAYOUT_H

enum { HOME_ROW = 0, STRIP_ROW = 4, START_ROW = 8, ROW_COUNT = 9 };

typedef struct {
    int width, height;
    int status_height;
    int top;        /* of HOME_ROW */
    int lane;       /* a row's height, and the length of a hop */
    int art_size;   /* the number in the names of the pictures to load */
    int zoom;       /* how many times they are enlarged */
    int size;       /* of the wombat on the screen: art_size * zoom */
    int digit_size; /* like art_size, for the status bar */
} layout;

layout layout_for_screen(int width, int height);

/* The top of a row. */
int layout_row_y(const layout *l, int row);

/* The top of something `height` tall that stands in a row. */
int layout_stand_y(const layout *l, int row, int height);

/* The wombat's x in a column. Column 0 is the middle one, and the last on each side is +-reach. */
int layout_column_x(const layout *l, int column);
int layout_column_reach(const layout *l);

static inline int min(int a, int b)
{
    return a < b ? a : b;
}

static inline int max(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int low, int high)
{
    return max(low, min(value, high));
}

#endif
