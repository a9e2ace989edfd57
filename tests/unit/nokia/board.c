#include "board.h"

board new_board(int width, int height, int argb)
{
    board made = {.image = midp_direct_utils_create_image(width, height, argb)};
    made.g = midp_image_get_graphics(made.image);
    made.dg = midp_direct_utils_get_direct_graphics(made.g);
    assert_non_null(made.dg);
    return made;
}

uint32_t pixel_at(board on, int x, int y)
{
    int argb;
    assert_int_equal(midp_image_get_rgb(on.image, &argb, 1, 0, 1, x, y, 1, 1), MIDP_OK);
    return (uint32_t)argb;
}

const char *text_of(board on)
{
    static char text[1024];
    const int width = midp_image_get_width(on.image), height = midp_image_get_height(on.image);
    assert_in_range((width + 1) * height, 1, sizeof text);
    char *next = text;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const int argb = (int)pixel_at(on, x, y);
            *next++ = (char)(argb == WHITE ? '.' : argb == BLACK ? '#' : argb & 0x7f);
        }
        *next++ = y + 1 < height ? '|' : '\0';
    }
    return text;
}

void assert_boards_equal(board a, board b)
{
    for (int y = 0; y < midp_image_get_height(a.image); y++)
        for (int x = 0; x < midp_image_get_width(a.image); x++)
            assert_int_equal(pixel_at(a, x, y), pixel_at(b, x, y));
}
