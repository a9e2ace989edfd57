/*
 * A mask is cut into upright strips, 64 pixels wide, so that a row of a strip is one word. Two
 * rows are then compared with a shift and an AND.
 */
#include <midp/pixel_mask.h>

#include <stdlib.h>
#include <string.h>

#include "api/lcdui/graphics/graphics.h"

/* Rows are compared a batch at a time. Clear rows after each strip let a batch run over its end. */
enum { STRIP_WIDTH = 64, BATCH = 16 };

/* Two rows at once, in whatever vector registers the processor has. */
typedef uint64_t two_rows __attribute__((vector_size(16)));

struct midp_pixel_mask {
    cb_object object;
    int width, height;
    uint64_t *rows; /* strip after strip; the leftmost pixel is the lowest bit */
};

static const cb_class mask_class = {.name = "PixelMask", .has_plain_blocks = true};

/* The word that holds a pixel. */
static uint64_t *word_at(const midp_pixel_mask *mask, int64_t x, int64_t y)
{
    return mask->rows + (uint64_t)x / STRIP_WIDTH * ((size_t)mask->height + BATCH) + y;
}

static uint64_t bit_at(int x)
{
    return UINT64_C(1) << x % STRIP_WIDTH;
}

static bool has_pixel(const midp_pixel_mask *mask, int x, int y)
{
    return x >= 0 && x < mask->width && y >= 0 && y < mask->height;
}

midp_pixel_mask *midp_pixel_mask_new(int width, int height)
{
    if (width < 1 || height < 1) {
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the size is %dx%d", width, height);
        return NULL;
    }
    midp_pixel_mask *mask = cb_object_new(&mask_class, sizeof *mask);
    if (!mask)
        return NULL;
    mask->width = width;
    mask->height = height;
    const size_t strips = (size_t)(width - 1) / STRIP_WIDTH + 1;
    mask->rows = cb_alloc(mask, (size_t)height + BATCH, strips * sizeof *mask->rows);
    if (mask->rows)
        return mask;
    midp_release(mask);
    return NULL;
}

midp_pixel_mask *midp_pixel_mask_new_from_image(const midp_image *image)
{
    if (!CB_CHECK(image, cb_image_class))
        return NULL;
    const cb_surface *surface = &image->surface;
    midp_pixel_mask *mask = midp_pixel_mask_new(surface->width, surface->height);
    for (int y = 0; mask && y < surface->height; y++)
        for (int x = 0; x < surface->width; x++)
            if (surface->pixels[y * surface->stride + x] & CB_ALPHA_MASK)
                *word_at(mask, x, y) |= bit_at(x);
    return mask;
}

int midp_pixel_mask_get_width(const midp_pixel_mask *mask)
{
    return CB_CHECK(mask, mask_class) ? mask->width : 0;
}

int midp_pixel_mask_get_height(const midp_pixel_mask *mask)
{
    return CB_CHECK(mask, mask_class) ? mask->height : 0;
}

midp_status midp_pixel_mask_set(midp_pixel_mask *mask, int x, int y, bool solid)
{
    if (!CB_CHECK(mask, mask_class))
        return midp_last_error();
    if (!has_pixel(mask, x, y))
        return CB_FAIL(MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, "(%d, %d) is outside the %dx%d mask", x,
                       y, mask->width, mask->height);
    uint64_t *word = word_at(mask, x, y);
    *word = solid ? *word | bit_at(x) : *word & ~bit_at(x);
    return MIDP_OK;
}

bool midp_pixel_mask_get(const midp_pixel_mask *mask, int x, int y)
{
    return CB_CHECK(mask, mask_class) && has_pixel(mask, x, y) &&
           (*word_at(mask, x, y) & bit_at(x));
}

/* The distance if it is positive, else 0. It has no branch, since either is as likely. */
static int64_t forward(int64_t distance)
{
    return distance & ~(distance >> 63);
}

/* Compares `count` rows of two strips, where b's is less than a strip's width from a's. */
static inline bool strips_overlap(const uint64_t *a, const uint64_t *b, int64_t count, int64_t dx)
{
    /* Swaps them if need be, with no branch, so that only one has to be shifted. */
    const uint64_t *const strips[2] = {a, b};
    a = strips[dx < 0];
    b = strips[dx >= 0];
    const int shift = (int)llabs(dx);
    for (; count > 0; count -= BATCH, a += BATCH, b += BATCH) {
        two_rows shared = {0, 0};
#pragma GCC unroll 8
        for (int i = 0; i < BATCH; i += 2) {
            two_rows of_a, of_b;
            memcpy(&of_a, a + i, sizeof of_a);
            memcpy(&of_b, b + i, sizeof of_b);
            shared |= (of_a >> shift) & of_b;
        }
        const bool hit = shared[0] | shared[1];
        if (hit | (count <= BATCH))
            return hit;
    }
    return false;
}

/* Cuts the columns that the masks share wherever either starts a new strip. */
__attribute__((noinline)) static bool wide_masks_overlap(const midp_pixel_mask *a,
                                                         const midp_pixel_mask *b, int64_t dx,
                                                         int64_t dy, int64_t rows)
{
    for (int64_t x = forward(dx); x < a->width && x - dx < b->width;) {
        const int64_t in_a = x % STRIP_WIDTH, in_b = (x - dx) % STRIP_WIDTH;
        if (strips_overlap(word_at(a, x, forward(dy)), word_at(b, x - dx, forward(-dy)), rows,
                           in_a - in_b))
            return true;
        x += STRIP_WIDTH - cb_max(in_a, in_b);
    }
    return false;
}

__attribute__((cold, noinline)) static bool refuse(const char *function, const midp_pixel_mask *a,
                                                   const midp_pixel_mask *b)
{
    if (cb_check(function, a, &mask_class))
        cb_check(function, b, &mask_class);
    return false;
}

bool midp_pixel_mask_overlaps(const midp_pixel_mask *a, int ax, int ay, const midp_pixel_mask *b,
                              int bx, int by)
{
    if (!a || !b || a->object.type != &mask_class || b->object.type != &mask_class)
        return refuse(__func__, a, b);
    const int64_t dx = (int64_t)bx - ax, dy = (int64_t)by - ay;
    const int64_t a_top = forward(dy), b_top = a_top - dy;
    const int64_t rows = cb_min(a->height - a_top, b->height - b_top);
    if (rows <= 0 || dx >= a->width || -dx >= b->width)
        return false;
    if (a->width > STRIP_WIDTH || b->width > STRIP_WIDTH)
        return wide_masks_overlap(a, b, dx, dy, rows);
    return strips_overlap(a->rows + a_top, b->rows + b_top, rows, dx);
}
