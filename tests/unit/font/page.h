/* A white image to write on, and ways to read what was written. */
#ifndef TESTS_FONT_PAGE_H
#define TESTS_FONT_PAGE_H

#include <midp/font.h>

#include "api/lcdui/graphics/graphics.h"
#include "support.h"

enum { PAGE_WIDTH = 96, PAGE_HEIGHT = 56, PAGE_MARGIN = 4 };

/* Makes the device's three line heights these. */
void use_heights(int small, int medium, int large);

/* The medium font of a device whose lines are all of that height. */
midp_font *font_of_height(int height, int face, int style);

midp_graphics *new_page(const midp_font *font);
void clear_page(const midp_graphics *page);

/* A new page with the text at (PAGE_MARGIN, PAGE_MARGIN). */
midp_graphics *page_with(const midp_font *font, const char *text);

uint32_t page_pixel(const midp_graphics *page, int x, int y);

/* The smallest box around all that is not white; empty on a blank page. */
cb_rect ink_box(const midp_graphics *page);

bool pages_match(const midp_graphics *a, const midp_graphics *b);

#endif
