/* candybar, as a midlet uses it: public calls into the shared library, checks and clipping too. */
#include <midp/tiled_layer.h>

#include "workload.h"

static midp_image *screen, *sheet, *small[KIND_COUNT][PICTURE_COUNT], *full[KIND_COUNT];
static midp_graphics *g;

static midp_image *image_of(const uint32_t *pixels, int width, int height)
{
    return midp_image_create_rgb_image((const int *)pixels, width * height, width, height, true);
}

void ours_start(void)
{
    screen = midp_image_create_image_with_size(WIDTH, HEIGHT);
    g = midp_image_get_graphics(screen);
    sheet = image_of((const uint32_t *)small_pixels[KEYED], SIDE, SIDE * PICTURE_COUNT);
    for (kind k = 0; k < KIND_COUNT; k++) {
        for (int i = 0; i < PICTURE_COUNT; i++)
            small[k][i] = image_of(small_pixels[k][i], SIDE, SIDE);
        full[k] = image_of(full_pixels[k], WIDTH, HEIGHT);
    }
}

static void fill(const job *j, place at, int width, int height, uint32_t colour)
{
    (void)j;
    midp_graphics_set_color(g, (int)colour);
    midp_graphics_fill_rect(g, at.x, at.y, width, height);
}

static void draw(const job *j, kind k, int i, place at)
{
    (void)j;
    midp_graphics_draw_image(g, small[k][i], at.x, at.y, MIDP_TOP | MIDP_LEFT);
}

static void draw_turned(const job *j, int i, place at)
{
    midp_graphics_draw_region(g, small[j->kind][i], 0, 0, SIDE, SIDE, MIDP_SPRITE_TRANS_ROT90, at.x,
                              at.y, MIDP_TOP | MIDP_LEFT);
}

static void draw_full(const job *j)
{
    midp_graphics_draw_image(g, full[j->kind], 0, 0, MIDP_TOP | MIDP_LEFT);
}

static void draw_part(const job *j, int i, place at)
{
    if (j->task == REGION) {
        midp_graphics_draw_region(g, sheet, 0, i * SIDE, SIDE, SIDE, 0, at.x, at.y, 0);
    } else if (j->task == CLIPPED) {
        midp_graphics_set_clip(g, at.x, at.y, SIDE, SIDE);
        midp_graphics_draw_image(g, sheet, at.x, at.y - i * SIDE, 0);
    } else {
        midp_graphics_draw_rgb(g, (const int *)small_pixels[j->kind][i], SIDE * SIDE, 0, SIDE, at.x,
                               at.y, SIDE, SIDE, true);
    }
}

void ours_run(void *j, long count)
{
    run_job((painter){fill, draw, draw_turned, draw_full, draw_part}, j, count);
    midp_graphics_set_clip(g, 0, 0, WIDTH, HEIGHT);
}

const uint32_t *ours_screen(void)
{
    static int pixels[WIDTH * HEIGHT];
    midp_image_get_rgb(screen, pixels, WIDTH * HEIGHT, 0, WIDTH, 0, 0, WIDTH, HEIGHT);
    return (const uint32_t *)pixels;
}

void *ours_tiled_layer(int columns, int rows)
{
    midp_image *tiles = image_of(small_pixels[OPAQUE][0], SIDE, SIDE * PICTURE_COUNT);
    midp_tiled_layer *layer = midp_tiled_layer_new(columns, rows, tiles, SIDE, SIDE);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            midp_tiled_layer_set_cell(layer, column, row, 1 + (row * 7 + column) % PICTURE_COUNT);
    midp_layer_set_position(layer, (COLUMNS - columns) / 2 * SIDE, (ROWS - rows) / 2 * SIDE);
    return layer;
}

void ours_paint_layer(void *layer, long count)
{
    for (long i = 0; i < count; i++)
        midp_layer_paint(layer, g);
}
