/* pixman, with its sources premultiplied in advance. */
#include <pixman.h>

#include "workload.h"

static uint32_t *screen_pixels, *opaque_pixels[PICTURE_COUNT];
static pixman_image_t *screen, *sheet, *full[KIND_COUNT];
static pixman_image_t *small[KIND_COUNT][PICTURE_COUNT], *turned[KIND_COUNT][PICTURE_COUNT];

static uint32_t premultiply(uint32_t pixel)
{
    uint32_t result = pixel & 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8)
        result |= ((pixel >> shift & 0xFF) * (pixel >> 24) + 127) / 255 << shift;
    return result;
}

static pixman_image_t *image_of(const uint32_t *pixels, int width, int height, kind k)
{
    uint32_t *copy = aligned_copy(pixels, width * height);
    for (int i = 0; i < width * height; i++)
        copy[i] = premultiply(copy[i]);
    return pixman_image_create_bits(k == OPAQUE ? PIXMAN_x8r8g8b8 : PIXMAN_a8r8g8b8, width, height,
                                    copy, width * 4);
}

void pixman_start(void)
{
    const pixman_transform_t quarter_turn = {{{0, pixman_fixed_1, 0},
                                              {-pixman_fixed_1, 0, SIDE * pixman_fixed_1},
                                              {0, 0, pixman_fixed_1}}};
    screen = image_of(full_pixels[OPAQUE], WIDTH, HEIGHT, OPAQUE);
    screen_pixels = pixman_image_get_data(screen);
    sheet = image_of((const uint32_t *)small_pixels[KEYED], SIDE, SIDE * PICTURE_COUNT, KEYED);
    for (kind k = 0; k < KIND_COUNT; k++) {
        for (int i = 0; i < PICTURE_COUNT; i++) {
            small[k][i] = image_of(small_pixels[k][i], SIDE, SIDE, k);
            turned[k][i] = image_of(small_pixels[k][i], SIDE, SIDE, k);
            pixman_image_set_transform(turned[k][i], &quarter_turn);
            pixman_image_set_filter(turned[k][i], PIXMAN_FILTER_NEAREST, NULL, 0);
            opaque_pixels[i] = pixman_image_get_data(small[OPAQUE][i]);
        }
        full[k] = image_of(full_pixels[k], WIDTH, HEIGHT, k);
    }
}

static void composite(pixman_image_t *image, kind k, place at, int width, int height)
{
    pixman_image_composite32(k == OPAQUE ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, image, NULL, screen, 0,
                             0, 0, 0, at.x, at.y, width, height);
}

static void fill(const job *j, place at, int width, int height, uint32_t colour)
{
    (void)j;
    pixman_fill(screen_pixels, WIDTH, 32, at.x, at.y, width, height, colour);
}

static void draw(const job *j, kind k, int i, place at)
{
    if (k == OPAQUE && j->mode == PIXMAN_DIRECT)
        pixman_blt(opaque_pixels[i], screen_pixels, SIDE, WIDTH, 32, 32, 0, 0, at.x, at.y, SIDE,
                   SIDE);
    else
        composite(small[k][i], k, at, SIDE, SIDE);
}

static void draw_turned(const job *j, int i, place at)
{
    composite(turned[j->kind][i], j->kind, at, SIDE, SIDE);
}

static void draw_full(const job *j)
{
    composite(full[j->kind], j->kind, (place){0, 0}, WIDTH, HEIGHT);
}

/* It is spared the clip, and has no way to draw pixels that are not premultiplied. */
static void draw_part(const job *j, int i, place at)
{
    (void)j;
    pixman_image_composite32(PIXMAN_OP_OVER, sheet, NULL, screen, 0, i * SIDE, 0, 0, at.x, at.y,
                             SIDE, SIDE);
}

void pixman_run(void *j, long count)
{
    run_job((painter){fill, draw, draw_turned, draw_full, draw_part}, j, count);
}

const uint32_t *pixman_screen(void)
{
    return screen_pixels;
}
