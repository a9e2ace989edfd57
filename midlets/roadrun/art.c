#include "art.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_FRAMES = DIGIT_COUNT, SMALLEST_OUTLINED_SIZE = 8 };

/* MIDP cannot scale an image, so each pixel is repeated here, once, at the start. */
static midp_image *enlarged(const midp_image *source, int zoom)
{
    const int width = midp_image_get_width(source) * zoom;
    const int height = midp_image_get_height(source) * zoom;
    int *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    if (!pixels)
        return NULL;
    for (int y = 0; y < height; y++) {
        int *row = &pixels[y * width];
        midp_image_get_rgb(source, row, width, 0, width, 0, y / zoom, width / zoom, 1);
        for (int x = width - 1; x > 0; x--)
            row[x] = row[x / zoom];
    }
    midp_image *image = midp_image_create_rgb_image(pixels, width * height, width, height, true);
    free(pixels);
    return image;
}

static bool cut_frames(sheet *s, const midp_image *image, int across, int down)
{
    const int count = across * down;
    midp_image *frames[MAX_FRAMES];
    midp_image *mirrored[MAX_FRAMES];
    s->width = midp_image_get_width(image) / across;
    s->height = midp_image_get_height(image) / down;
    if (midp_image_set_extract_frames(image, 0, 0, across, down, s->width, s->height, frames,
                                      MAX_FRAMES) != MIDP_OK)
        return false;
    for (int i = 0; i < count; i++)
        mirrored[i] = midp_image_create_image_region(frames[i], 0, 0, s->width, s->height,
                                                     MIDP_SPRITE_TRANS_MIRROR);
    s->frames = midp_image_set_new(2);
    return midp_image_set_add_state(s->frames, frames, count, 0) == MIDP_OK &&
           midp_image_set_add_state(s->frames, mirrored, count, 0) == MIDP_OK;
}

bool sheet_load(sheet *s, const char *name, int across, int down, int zoom)
{
    midp_image *file = midp_image_create_image(name);
    midp_image *image = file ? enlarged(file, zoom) : NULL;
    const bool is_loaded = image && cut_frames(s, image, across, down);
    s->zoom = zoom;
    midp_release(image);
    midp_release(file);
    return is_loaded;
}

static bool load_variant(sheet *s, const char *subject, const char *variant, int across, int down,
                         int zoom)
{
    char name[64];
    snprintf(name, sizeof name, "/%s-%s.png", subject, variant);
    return sheet_load(s, name, across, down, zoom);
}

bool art_load(art *pictures, const layout *l)
{
    /* An outline is enough on a 1-bit screen; the smallest art has none, and so has a stand-in. */
    char size[16] = "mono";
    char digit_size[16];
    if (midp_display_is_color() || l->art_size >= SMALLEST_OUTLINED_SIZE)
        snprintf(size, sizeof size, "%d", l->art_size);
    snprintf(digit_size, sizeof digit_size, "%d", l->digit_size);

    return load_variant(&pictures->wombat, "wombat", size, POSE_COUNT, 1, l->zoom) &&
           load_variant(&pictures->car, "car", size, 1, PAINT_COUNT, l->zoom) &&
           load_variant(&pictures->truck, "truck", size, 1, PAINT_COUNT, l->zoom) &&
           load_variant(&pictures->props, "props", size, PROP_COUNT, 1, l->zoom) &&
           load_variant(&pictures->digits, "digits", digit_size, DIGIT_COUNT, 1, l->zoom) &&
           load_variant(&pictures->badges, "badges", digit_size, BADGE_COUNT, 1, l->zoom);
}

void sheet_draw(midp_graphics *g, const sheet *s, int frame, int x, int y)
{
    midp_image_set_draw(s->frames, g, AS_DRAWN, frame, x, y);
}
