#include "api/lcdui/display/picture.h"

#include "api/lcdui/display/command_bar.h"
#include "api/lcdui/display/options_menu.h"
#include "api/lcdui/display/screen_pixels.h"
#include "api/lcdui/display/shown.h"
#include "api/lcdui/graphics/graphics.h"
#include "core/reset.h"

/* The two shades of a monochrome LCD. */
#define LCD_DARK 0xff222d1cU
#define LCD_LIGHT 0xff9fbf83U

static midp_graphics *picture;

void cb_picture_reset(void)
{
    picture = NULL;
}

int cb_picture_height(const cb_device *device)
{
    return cb_command_bar_top(device) + cb_command_bar_height(device);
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
        picture = cb_screen_new_layer(cb_picture_height(device));
    if (!picture || !cb_screen_pixels())
        return NULL;
    const cb_surface *surface = &picture->target->surface;
    const midp_displayable *shown = cb_display_shown();
    const int bottom = shown ? cb_displayable_outer_height(shown) : device->height;

    cb_copy_rect(surface, cb_screen_pixels(), (cb_rect){0, 0, device->width, bottom});
    cb_graphics_reset(picture, (cb_rect){0, 0, surface->width, surface->height});
    /* The bar and the menu are the phone's drawing, not the midlet's. */
    const uint64_t observed = cb_observed_kinds;
    cb_observed_kinds = 0;
    cb_command_bar_draw(picture, shown, bottom);
    cb_options_menu_draw(picture);
    cb_observed_kinds = observed;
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
