/* Small pictures as text: rows of letters with slashes between them, such as "ABC/DEF". */
#ifndef TESTS_PICTURES_H
#define TESTS_PICTURES_H

#include <midp/graphics.h>

#include "support.h"

/* '.' is white, '#' black and '_' transparent. Any other letter is an opaque colour of its own. */
int pixel_of(char letter);
midp_image *picture(const char *rows);

/* A white image, and a Graphics on it. */
typedef struct {
    midp_image *image;
    midp_graphics *g;
} canvas;
canvas new_canvas(int width, int height);

uint32_t pixel_at(const midp_image *image, int x, int y);
bool has_ink_at(const midp_image *image, int x, int y);
int count_ink(const midp_image *image);

/* The image as text, which lasts until the next call. */
const char *text_of(const midp_image *image);
#define assert_picture(image, rows) assert_string_equal(text_of(image), rows)

/* A number for property tests: usually near a small canvas, and sometimes extreme. */
int wild_number(uint64_t *seed);

#endif
