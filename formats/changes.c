#include "formats/changes.h"

#include <string.h>

cb_rect cb_changed_part(const cb_surface *old, const cb_surface *next)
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
