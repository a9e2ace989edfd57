#include "workload.h"

#include <stdlib.h>
#include <string.h>

uint32_t small_pixels[KIND_COUNT][PICTURE_COUNT][SIDE * SIDE];
uint32_t full_pixels[KIND_COUNT][WIDTH * HEIGHT];
place places[PLACE_COUNT];

static uint32_t next_random(void)
{
    static uint64_t state = 2004;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(state >> 32);
}

/* Keyed pictures are ragged discs, about 69% opaque. True alpha is anything from 1 to 254. */
static uint32_t make_pixel(kind k, int x, int y)
{
    const int dx = 2 * (x % SIDE) - (SIDE - 1), dy = 2 * (y % SIDE) - (SIDE - 1);
    const uint32_t rgb = next_random() >> 8 | 1; /* never black, which is SDL's colour key */
    if (k == ALPHA)
        return (1 + next_random() % 254) << 24 | rgb;
    if (k == KEYED && dx * dx + dy * dy > 185 + (int)(next_random() % 80))
        return 0;
    return 0xFF000000 | rgb;
}

void make_workload(void)
{
    for (kind k = 0; k < KIND_COUNT; k++) {
        for (int picture = 0; picture < PICTURE_COUNT; picture++)
            for (int i = 0; i < SIDE * SIDE; i++)
                small_pixels[k][picture][i] = make_pixel(k, i % SIDE, i / SIDE);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            full_pixels[k][i] = make_pixel(k, i % WIDTH, i / WIDTH);
    }
    for (int i = 0; i < PLACE_COUNT; i++) {
        places[i].x = (int)(next_random() % (WIDTH - SIDE + 1));
        places[i].y = (int)(next_random() % (HEIGHT - SIDE + 1));
    }
}

uint32_t *aligned_copy(const uint32_t *pixels, int count)
{
    const size_t size = (size_t)count * sizeof *pixels;
    uint32_t *copy = aligned_alloc(64, size);
    if (!copy)
        abort();
    return memcpy(copy, pixels, size);
}
