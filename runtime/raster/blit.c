#include "raster/blit.h"

#include <string.h>

void cb_view_copy(const cb_view *view, uint32_t *target, ptrdiff_t stride)
{
    for (int y = 0; y < view->height; y++) {
        uint32_t *row = target + y * stride;
        if (view->walk == CB_STRAIGHT)
            memcpy(row, cb_view_at(view, 0, y), (size_t)view->width * sizeof *row);
        else
            for (int x = 0; x < view->width; x++)
                row[x] = *cb_view_at(view, x, y);
    }
}

void cb_scroll(const cb_surface *surface, cb_rect box, int dx, int dy)
{
    const size_t row_bytes = (size_t)(box.right - box.left) * sizeof *surface->pixels;
    for (int i = 0; i < box.bottom - box.top; i++) {
        /* In this order, each row is read before it is overwritten. */
        const int y = dy > 0 ? box.bottom - 1 - i : box.top + i;
        memmove(cb_pixel_at(surface, box.left, y), cb_pixel_at(surface, box.left - dx, y - dy),
                row_bytes);
    }
}

cb_opacity cb_classify(const cb_surface *surface)
{
    cb_opacity opacity = CB_OPAQUE;
    for (int y = 0; y < surface->height; y++) {
        const uint32_t *row = cb_pixel_at(surface, 0, y);
        for (int x = 0; x < surface->width; x++) {
            if (row[x] >> 24 == 0)
                opacity = CB_KEYED;
            else if (row[x] >> 24 != 255)
                return CB_BLENDED;
        }
    }
    return opacity;
}
