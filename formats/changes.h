/* Keeping a picture, and finding what differs in the next, so that only that is drawn or stored. */
#ifndef CB_FORMATS_CHANGES_H
#define CB_FORMATS_CHANGES_H

#include <string.h>

#include "base/geometry.h"

/*
 * For a surface that starts zeroed and whose pixels the caller frees. No size may be 0. False,
 * with nothing changed, if memory ran out.
 */
bool cb_surface_resize(cb_surface *surface, int width, int height);
bool cb_surface_copy(cb_surface *copy, const cb_surface *original);

/* The smallest rectangle outside which the two are the same; all of `next` if the sizes differ. */
static inline cb_rect cb_changed_part(const cb_surface *old, const cb_surface *next)
{
    if (old->width != next->width || old->height != next->height)
        return cb_surface_rect(next);
    cb_rect changed = {0};
    for (int y = 0; y < next->height; y++) {
        const uint32_t *before = cb_pixel_at(old, 0, y), *after = cb_pixel_at(next, 0, y);
        if (memcmp(before, after, (size_t)next->width * sizeof *after) == 0)
            continue;
        cb_rect row = {0, y, next->width, y + 1};
        while (before[row.left] == after[row.left])
            row.left++;
        while (before[row.right - 1] == after[row.right - 1])
            row.right--;
        changed = cb_rect_around(changed, row);
    }
    return changed;
}

#endif
