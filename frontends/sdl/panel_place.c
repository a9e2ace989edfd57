#include "frontends/sdl/panel_place.h"

#include <math.h>
#include <string.h>

#include "frontends/sdl/lettering.h"

int cb_panel_em(int width, int height)
{
    return cb_lettering_sharp_size(
        fmin((double)width / CB_PANEL_EMS_WIDE, (double)height / CB_PANEL_EMS_HIGH));
}

void cb_draw_panel(const cb_surface *panel, cb_rect place, const cb_brush *brush)
{
    const cb_rect box = cb_rect_within(brush->clip, place);
    const cb_rect shown = cb_rect_cut(box, place.left, place.top, panel->width, panel->height);
    for (int y = box.top; y < box.bottom; y++) {
        const int count = y < shown.bottom ? shown.right - shown.left : 0;
        if (count > 0)
            memcpy(cb_pixel_at(&brush->target, box.left, y),
                   cb_pixel_at(panel, box.left - place.left, y - place.top),
                   (size_t)count * sizeof *panel->pixels);
        for (int x = box.left + count; x < box.right; x++)
            *cb_pixel_at(&brush->target, x, y) = CB_PANEL_BACKDROP;
    }
}
