/* The ops that make and read images, and the data array. */
#include <stdio.h>
#include <string.h>

#include "runner.h"

static const char letters[] = ".#rgbcmy_";
static const uint32_t palette[] = {0xFFFFFFFF, 0xFF000000, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF,
                                   0xFF00FFFF, 0xFFFF00FF, 0xFFFFFF00, 0x00FF00FF};

static char letter_of(int pixel)
{
    for (int i = 0; letters[i]; i++)
        if (palette[i] == (uint32_t)pixel)
            return letters[i];
    return (uint32_t)pixel >> 24 == 0 ? '_' : '?';
}

/* Turns the words from `first` on into pixels, and counts them. */
static int parse_pixels(const operation *op, int first, int pixels[MAX_PIXELS])
{
    int count = 0;
    for (int i = first; i < op->count; i++) {
        for (const char *letter = op->words[i]; *letter; letter++) {
            const char *known = strchr(letters, *letter);
            if (!known || count == MAX_PIXELS)
                reject(known ? "too many pixels" : "a pixel is not in the palette");
            pixels[count++] = (int)palette[known - letters];
        }
    }
    return count;
}

static int pixel_at(const midp_image *image, int x, int y)
{
    int pixel = 0;
    midp_image_get_rgb(image, &pixel, 1, 0, 1, x, y, 1, 1);
    return pixel;
}

static void dump(const operation *op, const midp_image *image, bool in_hex)
{
    const int width = midp_image_get_width(image), height = midp_image_get_height(image);
    ANSWER(op, width, height);
    for (int y = 0; y < height; y++) {
        putchar('|');
        for (int x = 0; x < width; x++) {
            if (in_hex)
                printf("%s%08x", x ? " " : "", (unsigned)pixel_at(image, x, y));
            else
                putchar(letter_of(pixel_at(image, x, y)));
        }
        putchar('\n');
    }
}

static bool are_same(const midp_image *a, const midp_image *b)
{
    if (midp_image_get_width(a) != midp_image_get_width(b) ||
        midp_image_get_height(a) != midp_image_get_height(b))
        return false;
    for (int y = 0; y < midp_image_get_height(a); y++)
        for (int x = 0; x < midp_image_get_width(a); x++)
            if (pixel_at(a, x, y) != pixel_at(b, x, y))
                return false;
    return true;
}

static void target(world *w, midp_image *image)
{
    midp_graphics *g = midp_image_get_graphics(image);
    if (g) {
        midp_release(w->g);
        w->g = g;
    }
}

static bool run_data_op(world *w, const operation *op)
{
    if (is(op, "data", 0)) {
        w->data_count = parse_pixels(op, 0, w->data);
    } else if (is(op, "argb", 0)) {
        w->data_count = op->count;
        memcpy(w->data, op->numbers, sizeof op->numbers);
    } else if (is(op, "getdata", 0)) {
        fputs("getdata ", stdout);
        for (int i = 0; i < w->data_count; i++)
            putchar(letter_of(w->data[i]));
        putchar('\n');
    } else {
        return false;
    }
    return true;
}

bool run_image_op(world *w, const operation *op)
{
    const int *n = op->numbers;
    midp_image **images = w->images;
    midp_image *made = NULL;
    if (is(op, "canvas", 3)) {
        made = midp_image_create_image_with_size(n[1], n[2]);
        if (made)
            target(w, made);
    } else if (is(op, "image", 2)) {
        int pixels[MAX_PIXELS];
        made = midp_image_create_rgb_image(pixels, parse_pixels(op, 1, pixels),
                                           (int)strlen(op->words[1]), op->count - 1, true);
    } else if (is(op, "rgbimage", 4))
        made = midp_image_create_rgb_image(w->data, w->data_count, n[1], n[2], n[3]);
    else if (is(op, "subimage", 7))
        made = midp_image_create_image_region(images[slot(op, 1)], n[2], n[3], n[4], n[5], n[6]);
    else if (is(op, "copyimage", 2))
        made = midp_image_create_image_copy(images[slot(op, 1)]);
    else if (is(op, "target", 1))
        target(w, images[slot(op, 0)]);
    else if (is(op, "getrgb", 7))
        midp_image_get_rgb(images[slot(op, 0)], w->data, w->data_count, n[1], n[2], n[3], n[4],
                           n[5], n[6]);
    else if (is(op, "imageinfo", 1)) {
        const midp_image *image = images[slot(op, 0)];
        ANSWER(op, midp_image_get_width(image), midp_image_get_height(image),
               midp_image_is_mutable(image));
    } else if (is(op, "dump", 1) || is(op, "dumphex", 1))
        dump(op, images[slot(op, 0)], is(op, "dumphex", 1));
    else if (is(op, "same", 2))
        ANSWER(op, are_same(images[slot(op, 0)], images[slot(op, 1)]));
    else
        return run_data_op(w, op);
    if (made)
        images[slot(op, 0)] = made;
    return true;
}
