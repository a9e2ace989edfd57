#include "kernel_check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "raster/colour.h"

enum { MAX_SIDE = 43, MAX_GAP = 3 };

static uint32_t next_random(void)
{
    static uint64_t state = 1;
    state = state * 2862933555777941757u + 3037000493u;
    return (uint32_t)(state >> 32);
}

/* Rows with gaps between them and nothing around them, so that ASan sees any stray access. */
typedef struct {
    uint32_t *memory, *first_row;
    ptrdiff_t stride;
    size_t count;
} block;

static block new_block(int width, int height, cb_opacity opacity, uint32_t forced_bits)
{
    const int stride = width + (int)(next_random() % (MAX_GAP + 1));
    block b = {.count = (size_t)stride * (height - 1) + width};
    b.memory = malloc(b.count * sizeof *b.memory);
    if (!b.memory)
        abort();
    for (size_t i = 0; i < b.count; i++) {
        const uint32_t pixel = next_random() | forced_bits;
        const uint32_t keyed = pixel >> 31 ? pixel | CB_ALPHA_MASK : pixel & ~CB_ALPHA_MASK;
        b.memory[i] = opacity == CB_KEYED ? keyed : pixel;
    }
    const bool is_upside_down = next_random() % 2;
    b.first_row = is_upside_down ? b.memory + b.count - width : b.memory;
    b.stride = is_upside_down ? -stride : stride;
    return b;
}

/* Kernels are numbered: the blits, then fill and tint. */
enum { FILL = CB_OPACITY_COUNT * CB_WALK_COUNT, TINT, KERNEL_COUNT };

static void run(const cb_kernel_set *set, int kernel, block target, block source, int width,
                int height)
{
    const cb_walk walk = kernel % CB_WALK_COUNT;
    if (kernel >= FILL)
        (kernel == FILL ? set->fill : set->tint)(target.first_row, target.stride, *source.first_row,
                                                 width, height);
    else
        set->blit[kernel / CB_WALK_COUNT][walk](
            target.first_row, target.stride,
            source.first_row + (walk == CB_MIRRORED ? width - 1 : 0), source.stride, width, height);
}

static bool match_on_block(const cb_kernel_set *set, int kernel, int width, int height)
{
    const bool is_turned = kernel < FILL && kernel % CB_WALK_COUNT == CB_TURNED;
    const block source = new_block(is_turned ? height : width, is_turned ? width : height,
                                   kernel < FILL ? kernel / CB_WALK_COUNT : CB_BLENDED, 0);
    const block target = new_block(width, height, CB_OPAQUE, CB_ALPHA_MASK);
    static uint32_t before[(MAX_SIDE + MAX_GAP) * MAX_SIDE], expected[sizeof before / 4];
    const size_t size = target.count * sizeof *before;
    memcpy(before, target.memory, size);
    run(&cb_plain_kernels, kernel, target, source, width, height);
    memcpy(expected, target.memory, size);
    memcpy(target.memory, before, size);
    run(set, kernel, target, source, width, height);
    const bool match = memcmp(expected, target.memory, size) == 0;
    if (!match)
        fprintf(stderr, "%s: kernel %d differs at %dx%d\n", set->name, kernel, width, height);
    free(source.memory);
    free(target.memory);
    return match;
}

bool kernels_match_on_blocks(const cb_kernel_set *set)
{
    for (int kernel = 0; kernel < KERNEL_COUNT; kernel++)
        for (int width = 1; width <= MAX_SIDE; width++)
            for (int height = 1; height <= MAX_SIDE; height += height < 18 ? 1 : 5)
                if (!match_on_block(set, kernel, width, height))
                    return false;
    return true;
}

bool kernels_match_on_all_blends(const cb_kernel_set *set)
{
    for (uint32_t alpha_and_value = 0; alpha_and_value <= 0xFFFF; alpha_and_value++) {
        uint32_t source[256], expected[256], actual[256];
        for (uint32_t i = 0; i < 256; i++) {
            source[i] = alpha_and_value << 16 | (alpha_and_value & 0xFF) * 0x0101;
            actual[i] = CB_ALPHA_MASK | i << 16 | (255 - i) << 8 | i;
            expected[i] = cb_blend(actual[i], source[i]);
        }
        set->blit[CB_BLENDED][CB_STRAIGHT](actual, 0, source, 0, 256, 1);
        if (memcmp(expected, actual, sizeof actual) != 0) {
            fprintf(stderr, "%s: blending %08x differs\n", set->name, (unsigned)source[0]);
            return false;
        }
    }
    return true;
}
