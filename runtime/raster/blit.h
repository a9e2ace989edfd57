/* Copying a block of pixels: transforms and clipping, on the way to a kernel. */
#ifndef CB_RASTER_BLIT_H
#define CB_RASTER_BLIT_H

#include "base/geometry.h"
#include "raster/kernels.h"

/* A transform is three bits, which act in this order. The sums are MIDP's own numbers. */
enum { CB_FLIP_Y = 1, CB_FLIP_X = 2, CB_SWAP_AXES = 4, CB_TRANSFORM_COUNT = 8 };

/* A block seen through a transform. Its pixel (x, y) is origin[x * step_x + y * step_y]. */
typedef struct {
    const uint32_t *origin;
    ptrdiff_t step_x, step_y;
    int width, height;
    cb_walk walk;
} cb_view;

/* A view of a region that lies inside `surface` and is not empty. */
static inline cb_view cb_view_of(const cb_surface *surface, int x, int y, int width, int height,
                                 int transform)
{
    const bool flip_x = transform & CB_FLIP_X;
    const bool flip_y = transform & CB_FLIP_Y;
    const uint32_t *origin =
        cb_pixel_at(surface, flip_x ? x + width - 1 : x, flip_y ? y + height - 1 : y);
    const ptrdiff_t across = flip_x ? -1 : 1;
    const ptrdiff_t down = flip_y ? -(ptrdiff_t)surface->stride : surface->stride;
    if (transform & CB_SWAP_AXES)
        return (cb_view){origin, down, across, height, width, CB_TURNED};
    return (cb_view){origin, across, down, width, height, flip_x ? CB_MIRRORED : CB_STRAIGHT};
}

static inline cb_view cb_view_of_all(const cb_surface *surface)
{
    return cb_view_of(surface, 0, 0, surface->width, surface->height, 0);
}

static inline const uint32_t *cb_view_at(const cb_view *view, ptrdiff_t x, ptrdiff_t y)
{
    return view->origin + (x * view->step_x + y * view->step_y);
}

/* Paints the part of `view`, placed at (x, y), that lies in `clip`. `kernels` has one per walk. */
CB_KERNEL_INLINE void cb_blit(const cb_surface *target, cb_rect clip, cb_view view, int64_t x,
                              int64_t y, cb_blit_kernel *const kernels[CB_WALK_COUNT])
{
    cb_rect box;
    if (!cb_rect_overlap(clip, x, y, view.width, view.height, &box))
        return;
    const int width = box.right - box.left;
    const int height = box.bottom - box.top;
    const uint32_t *source = cb_view_at(&view, (ptrdiff_t)(box.left - x), (ptrdiff_t)(box.top - y));
    uint32_t *pixels = cb_pixel_at(target, box.left, box.top);
    ptrdiff_t stride = target->stride;
    if (view.walk == CB_TURNED && view.step_y < 0) {
        /* The kernel reads forwards only, so paint from the bottom row up. */
        source -= height - 1;
        pixels += (height - 1) * stride;
        stride = -stride;
    }
    kernels[view.walk](pixels, stride, source, view.walk == CB_TURNED ? view.step_x : view.step_y,
                       width, height);
}

/* Copies a view, alpha and all, to rows that are `stride` apart and do not overlap it. */
void cb_view_copy(const cb_view *view, uint32_t *target, ptrdiff_t stride);

/* Moves pixels within a surface, so that `box` gets those that were (dx, dy) before it. */
void cb_scroll(const cb_surface *surface, cb_rect box, int dx, int dy);

/* The cheapest class of kernel that draws this surface correctly. */
cb_opacity cb_classify(const cb_surface *surface);

#endif
