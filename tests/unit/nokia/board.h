/* A small image to draw on, with both views of its Graphics. */
#ifndef TESTS_NOKIA_BOARD_H
#define TESTS_NOKIA_BOARD_H

#include <midp/nokia.h>

#include "support.h"

#define ARGB(value) ((int)(uint32_t)(value))
#define WHITE ARGB(0xffffffff)
#define BLACK ARGB(0xff000000)

typedef struct {
    midp_image *image;
    midp_graphics *g;
    midp_direct_graphics *dg;
} board;

board new_board(int width, int height, int argb);
uint32_t pixel_at(board on, int x, int y);

/* The rows, joined by '|': '.' for white, '#' for black, else the blue part as a character. */
const char *text_of(board on);

void assert_boards_equal(board a, board b);

#endif
