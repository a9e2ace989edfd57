#include "api/lcdui/display/screen_pixels.h"

#include "api/lcdui/graphics/graphics.h"
#include "core/device.h"
#include "core/reset.h"

static midp_graphics *screen;

void cb_screen_pixels_reset(void)
{
    screen = NULL;
}

midp_graphics *cb_screen_new_layer(int height)
{
    midp_image *image = cb_image_new_held(cb_device_current()->width, height);
    midp_graphics *g = image ? cb_graphics_new_held(image) : NULL;
    cb_drop(image);
    return g;
}

const cb_surface *cb_screen_pixels(void)
{
    if (!screen && (screen = cb_screen_new_layer(cb_device_current()->full_height)))
        screen->is_screen = true;
    return screen ? &screen->target->surface : NULL;
}

midp_graphics *cb_screen_begin_drawing(cb_rect bounds, cb_rect dirty)
{
    if (!cb_screen_pixels())
        return NULL;
    cb_graphics_reset(screen, bounds);
    midp_graphics_clip_rect(screen, dirty.left, dirty.top, dirty.right - dirty.left,
                            dirty.bottom - dirty.top);
    CB_SEE(CB_SAW_REPAINT, .object = screen->target, .box = dirty);
    return screen;
}

void cb_screen_copy_in(const midp_image *buffer, cb_rect part)
{
    if (!cb_screen_pixels())
        return;
    cb_copy_rect(cb_screen_pixels(), &buffer->surface, part);
    CB_SEE(CB_SAW_FLUSH, .object = screen->target, .box = part);
}
