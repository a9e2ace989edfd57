#include "lcdui/display/picture.h"

#include <string.h>

#include "core/reset.h"
#include "lcdui/display/command_bar.h"
#include "lcdui/display/display.h"
#include "lcdui/display/options_menu.h"
#include "lcdui/graphics/graphics.h"

/* The two shades of a monochrome LCD. */
#define LCD_DARK 0xff222d1cU
#define LCD_LIGHT 0xff9fbf83U

static midp_graphics *screen, *picture;
static cb_repaint_observer repaint_observer;

static void forget_pixels(void)
{
    screen = picture = NULL;
    repaint_observer = NULL;
}

void cb_picture_observe(cb_repaint_observer observer)
{
    repaint_observer = observer;
    cb_on_reset(forget_pixels);
}

static midp_graphics *new_layer(int height)
{
    midp_image *image = cb_image_new_held(cb_device_current()->width, height);
    midp_graphics *g = image ? cb_graphics_new_held(image) : NULL;
    cb_drop(image);
    cb_on_reset(forget_pixels);
    return g;
}

static bool have_screen(void)
{
    if (!screen && (screen = new_layer(cb_device_current()->full_height)))
        screen->is_screen = true;
    return screen != NULL;
}

static void copy_part(const cb_surface *to, const cb_surface *from, cb_rect part)
{
    for (int y = part.top; y < part.bottom; y++)
        memcpy(to->pixels + y * to->stride + part.left, from->pixels + y * from->stride + part.left,
               (size_t)(part.right - part.left) * sizeof *to->pixels);
}

int cb_picture_height(const cb_device *device)
{
    return cb_command_bar_top(device) + cb_command_bar_height(device);
}

midp_graphics *cb_picture_begin_drawing(const midp_displayable *displayable, cb_rect dirty)
{
    if (!have_screen())
        return NULL;
    const int width = cb_device_current()->width;
    cb_graphics_reset(screen, (cb_rect){0, 0, width, cb_displayable_outer_height(displayable)});
    midp_graphics_clip_rect(screen, dirty.left, dirty.top, dirty.right - dirty.left,
                            dirty.bottom - dirty.top);
    if (repaint_observer)
        repaint_observer(screen->target, dirty, false);
    return screen;
}

void cb_picture_copy_in(const midp_image *buffer, cb_rect part)
{
    if (!have_screen())
        return;
    copy_part(&screen->target->surface, &buffer->surface, part);
    if (repaint_observer)
        repaint_observer(screen->target, part, true);
}

static void reduce_depth(const cb_surface *surface, int bits)
{
    for (int y = 0; y < surface->height; y++) {
        uint32_t *row = surface->pixels + y * surface->stride;
        /* Most pixels have their left neighbour's colour. */
        uint32_t from = 0, to = 0;
        for (int x = 0; x < surface->width; x++) {
            if (row[x] != from) {
                from = row[x];
                to = 0xff000000U | cb_quantize_colour(from & 0xffffff, bits);
                if (bits == 1)
                    to = to & 0xffffff ? LCD_LIGHT : LCD_DARK;
            }
            row[x] = to;
        }
    }
}

const cb_surface *cb_picture_compose(void)
{
    const cb_device *device = cb_device_current();
    if (!picture)
        picture = new_layer(cb_picture_height(device));
    if (!picture || !have_screen())
        return NULL;
    const cb_surface *surface = &picture->target->surface;
    const midp_displayable *shown = cb_display_shown();
    const int bottom = shown ? cb_displayable_outer_height(shown) : device->height;

    copy_part(surface, &screen->target->surface, (cb_rect){0, 0, device->width, bottom});
    cb_graphics_reset(picture, (cb_rect){0, 0, surface->width, surface->height});
    /* The bar and the menu are the phone's drawing, not the midlet's. */
    const cb_draw_observer observer = cb_graphics_observer;
    cb_graphics_observer = NULL;
    cb_command_bar_draw(picture, shown, bottom);
    cb_options_menu_draw(picture);
    cb_graphics_observer = observer;
    if (device->colour_bits < 24)
        reduce_depth(surface, device->colour_bits);
    return surface;
}

static uint64_t mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

uint64_t cb_picture_hash(const cb_surface *surface)
{
    /* Four sums side by side, two pixels at a time, keep the multiplier busy. */
    uint64_t a = 1, b = 2, c = (uint64_t)surface->width, d = (uint64_t)surface->height;
    for (int y = 0; y < surface->height; y++) {
        const uint32_t *pixel = surface->pixels + y * surface->stride;
        const uint32_t *end = pixel + surface->width;
        for (; end - pixel >= 8; pixel += 8) {
            a = mix(a, (uint64_t)pixel[1] << 32 | pixel[0]);
            b = mix(b, (uint64_t)pixel[3] << 32 | pixel[2]);
            c = mix(c, (uint64_t)pixel[5] << 32 | pixel[4]);
            d = mix(d, (uint64_t)pixel[7] << 32 | pixel[6]);
        }
        while (pixel < end)
            a = mix(a, *pixel++);
    }
    return mix(mix(mix(mix(0, a), b), c), d);
}
