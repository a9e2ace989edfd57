/* The reference kernels: one pixel at a time. */
#include "raster/colour.h"
#include "raster/kernels.h"

static void fill(uint32_t *target, ptrdiff_t stride, uint32_t colour, int width, int height)
{
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            target[y * stride + x] = colour;
}

static void tint(uint32_t *target, ptrdiff_t stride, uint32_t colour, int width, int height)
{
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            target[y * stride + x] = cb_blend(target[y * stride + x], colour);
}

void cb_compose_fill(uint32_t *target, ptrdiff_t stride, uint32_t colour, int width, int height)
{
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            target[y * stride + x] = cb_compose(target[y * stride + x], colour);
}

/* A fourth way to combine pixels, beside the three of cb_opacity. */
enum { COMPOSED = CB_OPACITY_COUNT };

CB_KERNEL_INLINE uint32_t combine(int opacity, uint32_t target, uint32_t source)
{
    switch (opacity) {
    case CB_OPAQUE:
        return source | CB_ALPHA_MASK;
    case CB_KEYED:
        return source & CB_ALPHA_MASK ? source : target;
    case CB_BLENDED:
        return cb_blend(target, source);
    default:
        return cb_compose(target, source);
    }
}

CB_KERNEL_INLINE void blit(int opacity, cb_walk walk, uint32_t *target, ptrdiff_t stride,
                           const uint32_t *source, ptrdiff_t source_stride, int width, int height)
{
    const ptrdiff_t step_x = walk == CB_TURNED ? source_stride : walk == CB_MIRRORED ? -1 : 1;
    const ptrdiff_t step_y = walk == CB_TURNED ? 1 : source_stride;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            uint32_t *pixel = &target[y * stride + x];
            *pixel = combine(opacity, *pixel, source[y * step_y + x * step_x]);
        }
    }
}

CB_DEFINE_KERNEL_SET(cb_plain_kernels, "plain");

CB_DEFINE_BLITS(composed, COMPOSED)
cb_blit_kernel *const cb_compose_blit[] = {composed_straight, composed_mirrored, composed_turned};
