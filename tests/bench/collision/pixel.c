/* Pixel masks beside a loop over the pixels that both boxes cover, which stops at the first hit. */
#include <math.h>
#include <stdio.h>

#include <midp/pixel_mask.h>
#include <midp/random.h>

#include "harness.h"
#include "rows.h"

/* Too many offsets for a branch predictor to learn them by heart. */
enum { MAX_SIZE = 64, SHAPES = 16, CASES = 16384 };

typedef struct {
    uint8_t solid[MAX_SIZE * MAX_SIZE];
    midp_pixel_mask *mask;
} shape;

typedef struct {
    const shape *a, *b;
    int dx, dy;
} test_case;

static int side;
static shape shapes[SHAPES];
static test_case cases[CASES];
static volatile long hits; /* keeps the compiler from dropping the work */

static bool by_mask(const test_case *c)
{
    return midp_pixel_mask_overlaps(c->a->mask, 0, 0, c->b->mask, c->dx, c->dy);
}

static bool by_pixel(const test_case *c)
{
    const int left = c->dx > 0 ? c->dx : 0, right = c->dx > 0 ? side : side + c->dx;
    const int top = c->dy > 0 ? c->dy : 0, bottom = c->dy > 0 ? side : side + c->dy;
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++)
            if (c->a->solid[y * side + x] && c->b->solid[(y - c->dy) * side + x - c->dx])
                return true;
    return false;
}

static inline void run(bool (*test)(const test_case *), long count)
{
    long sum = 0;
    for (long i = 0; i < count; i++)
        sum += test(&cases[i & (CASES - 1)]);
    hits = sum;
}

static void run_masks(void *context, long count)
{
    (void)context;
    run(by_mask, count);
}

static void run_pixels(void *context, long count)
{
    (void)context;
    run(by_pixel, count);
}

/* 69% solid, like the sprites of the raster benchmark. */
static void draw_disc(shape *disc, midp_random *random)
{
    disc->mask = midp_pixel_mask_new(side, side);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const double radius = 0.469 * side + midp_random_next_double(random) - 0.5;
            const bool solid = hypot(x + 0.5 - side / 2.0, y + 0.5 - side / 2.0) <= radius;
            disc->solid[y * side + x] = solid;
            midp_pixel_mask_set(disc->mask, x, y, solid);
        }
    }
}

bool bench_pixels(const char *row, int size)
{
    midp_random *random = midp_random_new_with_seed(1);
    side = size;
    for (int i = 0; i < SHAPES; i++)
        draw_disc(&shapes[i], random);
    int hit_count = 0;
    for (test_case *c = cases; c < cases + CASES; c++) {
        c->a = &shapes[midp_random_next_int_with_bound(random, SHAPES)];
        c->b = &shapes[midp_random_next_int_with_bound(random, SHAPES)];
        c->dx = midp_random_next_int_with_bound(random, 2 * size - 1) - (size - 1);
        c->dy = midp_random_next_int_with_bound(random, 2 * size - 1) - (size - 1);
        if (by_mask(c) != by_pixel(c))
            return false;
        hit_count += by_mask(c);
    }
    fprintf(stderr, "%-14s %d%% of the tests hit\n", row, 100 * hit_count / CASES);

    const bench_entry entries[] = {{"candybar", run_masks, NULL},
                                   {"per-pixel loop", run_pixels, NULL}};
    bench_compare((bench_plan){.row = row, .min_count = CASES}, entries, 2);
    return true;
}
