#include "page.h"

#include <string.h>

#include "core/device.h"

#define WHITE 0xFFFFFFFFu
#define PAGE_BYTES (sizeof(uint32_t) * PAGE_WIDTH)

void use_heights(int small, int medium, int large)
{
    cb_device device = cb_device_generic(CB_DEFAULT_WIDTH, CB_DEFAULT_HEIGHT);
    device.font_heights[CB_FONT_SMALL] = small;
    device.font_heights[CB_FONT_MEDIUM] = medium;
    device.font_heights[CB_FONT_LARGE] = large;
    cb_device_use(&device);
}

midp_font *font_of_height(int height, int face, int style)
{
    use_heights(height, height, height);
    return midp_font_get_font(face, style, MIDP_FONT_SIZE_MEDIUM);
}

midp_graphics *new_page(const midp_font *font)
{
    midp_graphics *page = cb_graphics_new_held(cb_image_new_held(PAGE_WIDTH, PAGE_HEIGHT));
    midp_graphics_set_font(page, font);
    return page;
}

static uint32_t *page_row(const midp_graphics *page, int y)
{
    return cb_pixel_at(&page->target->surface, 0, y);
}

void clear_page(const midp_graphics *page)
{
    for (int y = 0; y < PAGE_HEIGHT; y++)
        memset(page_row(page, y), 0xFF, PAGE_BYTES);
}

midp_graphics *page_with(const midp_font *font, const char *text)
{
    midp_graphics *page = new_page(font);
    assert_int_equal(midp_graphics_draw_string(page, text, PAGE_MARGIN, PAGE_MARGIN, 0), MIDP_OK);
    return page;
}

uint32_t page_pixel(const midp_graphics *page, int x, int y)
{
    return page_row(page, y)[x];
}

cb_rect ink_box(const midp_graphics *page)
{
    cb_rect box = {PAGE_WIDTH, PAGE_HEIGHT, 0, 0};
    for (int y = 0; y < PAGE_HEIGHT; y++) {
        const uint32_t *row = page_row(page, y);
        if (row[0] == WHITE && memcmp(row, row + 1, PAGE_BYTES - sizeof *row) == 0)
            continue;
        for (int x = 0; x < PAGE_WIDTH; x++)
            if (row[x] != WHITE)
                box = (cb_rect){(int)cb_min(box.left, x), (int)cb_min(box.top, y),
                                (int)cb_max(box.right, x + 1), y + 1};
    }
    return box;
}

bool pages_match(const midp_graphics *a, const midp_graphics *b)
{
    for (int y = 0; y < PAGE_HEIGHT; y++)
        if (memcmp(page_row(a, y), page_row(b, y), PAGE_BYTES) != 0)
            return false;
    return true;
}
