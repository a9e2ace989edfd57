/*
 * The loops that all vector kernels share. A file includes this once, after it has defined:
 *
 *   vector, LANES     a register, and how many pixels it holds
 *   load, store, splat, reverse, transpose
 *   make_opaque, choose_keyed, blend     the three ways to combine pixels
 *   NARROWER          the kernel set for whatever is too small for a vector
 */
#ifndef CB_RASTER_KERNELS_VECTOR_H
#define CB_RASTER_KERNELS_VECTOR_H

CB_KERNEL_INLINE vector combine(cb_opacity opacity, const uint32_t *target, vector source)
{
    if (opacity == CB_OPAQUE)
        return make_opaque(source);
    return opacity == CB_KEYED ? choose_keyed(load(target), source) : blend(load(target), source);
}

/* A fourth walk, for fills: every pixel is the first of the source. */
enum { REPEATED = CB_WALK_COUNT };

CB_KERNEL_INLINE vector result_at(cb_opacity opacity, int walk, const uint32_t *target,
                                  const uint32_t *source, vector colour, ptrdiff_t x)
{
    if (walk == REPEATED)
        return opacity == CB_OPAQUE ? colour : combine(opacity, target + x, colour);
    return combine(opacity, target + x,
                   walk == CB_MIRRORED ? reverse(load(source - x - (LANES - 1)))
                                       : load(source + x));
}

/*
 * A store that straddles two cache lines waits for them one after the other. Kernels that never
 * load the target are quicker if they ask for all its lines first.
 */
CB_KERNEL_INLINE void prefetch_rows(const uint32_t *target, ptrdiff_t stride, ptrdiff_t width,
                                    int height)
{
#pragma GCC unroll 4
    for (int y = 0; y < height; y++) {
        __builtin_prefetch(target + y * stride);
        __builtin_prefetch(target + y * stride + width - 1);
    }
}

/* Rows of one or two vectors, as most sprites and tiles have, need no inner loop. */
CB_KERNEL_INLINE void paint_short_rows(cb_opacity opacity, int walk, bool looks_ahead,
                                       uint32_t *target, ptrdiff_t stride, const uint32_t *source,
                                       ptrdiff_t source_stride, ptrdiff_t width, int height)
{
    const vector colour = splat(*source);
#pragma GCC unroll 4
    for (int y = 0; y < height; y++) {
        uint32_t *row = target + y * stride;
        const uint32_t *from = source + y * source_stride;
        if (looks_ahead)
            __builtin_prefetch(row + width);
        const vector first = result_at(opacity, walk, row, from, colour, 0);
        const vector last = result_at(opacity, walk, row, from, colour, width - LANES);
        store(row, first);
        store(row + width - LANES, last);
    }
}

/*
 * A row's last vector may overlap the one before it. It is worked out before that one is stored,
 * so the shared pixels get the same value twice, and no row needs a scalar tail.
 */
CB_KERNEL_INLINE void paint_rows(cb_opacity opacity, int walk, uint32_t *target, ptrdiff_t stride,
                                 const uint32_t *source, ptrdiff_t source_stride, ptrdiff_t width,
                                 int height)
{
    if (opacity == CB_OPAQUE && width == 2 * LANES && (uintptr_t)target % sizeof(vector) == 0) {
        /* Probably a tile, so the one to its right comes next: fetch its place now. */
        paint_short_rows(opacity, walk, true, target, stride, source, source_stride, 2 * LANES,
                         height);
        return;
    }
    if (width <= 2 * LANES) {
        if (opacity == CB_OPAQUE)
            prefetch_rows(target, stride, width, height);
        paint_short_rows(opacity, walk, false, target, stride, source, source_stride, width,
                         height);
        return;
    }
    const vector colour = splat(*source);
    const ptrdiff_t end = width - LANES;
    for (int y = 0; y < height; y++) {
        uint32_t *row = target + y * stride;
        const uint32_t *from = source + y * source_stride;
        const vector last = result_at(opacity, walk, row, from, colour, end);
#pragma GCC unroll 4
        for (ptrdiff_t x = 0; x < end; x += LANES)
            store(row + x, result_at(opacity, walk, row, from, colour, x));
        store(row + end, last);
    }
}

/* Turns whole squares of LANES by LANES pixels in registers. */
CB_KERNEL_INLINE void paint_squares(cb_opacity opacity, uint32_t *target, ptrdiff_t stride,
                                    const uint32_t *source, ptrdiff_t source_stride, int width,
                                    int height)
{
    for (ptrdiff_t y = 0; y < height; y += LANES) {
        for (ptrdiff_t x = 0; x < width; x += LANES) {
            vector square[LANES];
#pragma GCC unroll 8
            for (int i = 0; i < LANES; i++)
                square[i] = load(source + ((x + i) * source_stride + y));
            transpose(square);
#pragma GCC unroll 8
            for (int i = 0; i < LANES; i++) {
                uint32_t *pixels = target + ((y + i) * stride + x);
                store(pixels, combine(opacity, pixels, square[i]));
            }
        }
    }
}

CB_KERNEL_INLINE void blit(cb_opacity opacity, cb_walk walk, uint32_t *target, ptrdiff_t stride,
                           const uint32_t *source, ptrdiff_t source_stride, int width, int height)
{
    cb_blit_kernel *narrower = NARROWER.blit[opacity][walk];
    if (width < LANES || (walk == CB_TURNED && height < LANES)) {
        narrower(target, stride, source, source_stride, width, height);
    } else if (walk != CB_TURNED) {
        paint_rows(opacity, walk, target, stride, source, source_stride, width, height);
    } else {
        const int across = width / LANES * LANES, down = height / LANES * LANES;
        paint_squares(opacity, target, stride, source, source_stride, across, down);
        if (across < width)
            narrower(target + across, stride, source + across * source_stride, source_stride,
                     width - across, down);
        if (down < height)
            narrower(target + down * stride, stride, source + down, source_stride, width,
                     height - down);
    }
}

static void fill(uint32_t *target, ptrdiff_t stride, uint32_t colour, int width, int height)
{
    if (width < LANES)
        NARROWER.fill(target, stride, colour, width, height);
    else
        paint_rows(CB_OPAQUE, REPEATED, target, stride, &colour, 0, width, height);
}

static void tint(uint32_t *target, ptrdiff_t stride, uint32_t colour, int width, int height)
{
    if (width < LANES)
        NARROWER.tint(target, stride, colour, width, height);
    else
        paint_rows(CB_BLENDED, REPEATED, target, stride, &colour, 0, width, height);
}

#endif
