#include "pictures.h"

#include <limits.h>
#include <string.h>

enum { MAX_PIXELS = 4096 };

int pixel_of(char letter)
{
    return letter == '.'   ? -1
           : letter == '_' ? 0
                           : (int)(0xFF000000 | (letter == '#' ? 0 : letter));
}

midp_image *picture(const char *rows)
{
    int pixels[MAX_PIXELS];
    int count = 0;
    for (const char *letter = rows; *letter; letter++)
        if (*letter != '/')
            pixels[count++] = pixel_of(*letter);
    const int width = (int)strcspn(rows, "/");
    return midp_image_create_rgb_image(pixels, count, width, count / width, true);
}

canvas new_canvas(int width, int height)
{
    midp_image *image = midp_image_create_image_with_size(width, height);
    assert_non_null(image);
    return (canvas){image, midp_image_get_graphics(image)};
}

uint32_t pixel_at(const midp_image *image, int x, int y)
{
    int pixel = 0;
    assert_int_equal(midp_image_get_rgb(image, &pixel, 1, 0, 1, x, y, 1, 1), MIDP_OK);
    return (uint32_t)pixel;
}

bool has_ink_at(const midp_image *image, int x, int y)
{
    return pixel_at(image, x, y) != 0xFFFFFFFF;
}

int count_ink(const midp_image *image)
{
    int count = 0;
    for (int y = 0; y < midp_image_get_height(image); y++)
        for (int x = 0; x < midp_image_get_width(image); x++)
            count += has_ink_at(image, x, y);
    return count;
}

static char letter_of(uint32_t pixel)
{
    if (pixel >> 24 == 0)
        return '_';
    for (int letter = ' '; letter <= 'z'; letter++)
        if ((uint32_t)pixel_of((char)letter) == pixel)
            return (char)letter;
    return '?';
}

const char *text_of(const midp_image *image)
{
    static char text[2 * MAX_PIXELS];
    assert_non_null(image);
    size_t length = 0;
    for (int y = 0; y < midp_image_get_height(image); y++) {
        if (y > 0)
            text[length++] = '/';
        for (int x = 0; x < midp_image_get_width(image); x++)
            text[length++] = letter_of(pixel_at(image, x, y));
    }
    text[length] = '\0';
    return text;
}

int wild_number(uint64_t *seed)
{
    switch (test_random(seed) % 16) {
    case 0:
        return INT_MAX - test_random_between(seed, 0, 3);
    case 1:
        return INT_MIN + test_random_between(seed, 0, 3);
    case 2:
        return (int)test_random(seed);
    case 3:
        return test_random_between(seed, -400, 400);
    default:
        return test_random_between(seed, -6, 30);
    }
}
