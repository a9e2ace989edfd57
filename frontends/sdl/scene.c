#include "frontends/sdl/scene.h"

#include "raster/colour.h"

#define BACKDROP_TOP 0xff35425cu
#define BACKDROP_BOTTOM 0xff161b28u
#define UNLIT_SCREEN 0xff05070bu

/* How much of the picture is left out, in 256ths. */
enum { DARKNESS_UNLIT = 170, DARKNESS_PAUSED = 150 };

bool cb_scene_key_name(const cb_scene *scene, int action, char name[CB_KEY_NAME_SIZE])
{
    cb_bindings_describe(scene->bindings, CB_KEYBOARD, action, 1, name, CB_KEY_NAME_SIZE);
    return *name;
}

static cb_slab slab_of(cb_rect rect)
{
    return (cb_slab){.area = cb_area_of(rect)};
}

static void stretch_row(uint32_t *out, const uint32_t *row, int first, int count, int from_width,
                        int to_width, uint32_t darkness)
{
    /* x * from_width / to_width, without a division for each pixel. */
    int source = first * from_width / to_width, remainder = first * from_width % to_width;
    for (int i = 0; i < count; i++) {
        out[i] = darkness ? cb_mix_colours(row[source], UNLIT_SCREEN, darkness) : row[source];
        for (remainder += from_width; remainder >= to_width; remainder -= to_width)
            source++;
    }
}

static void draw_screen(const cb_scene *scene, cb_rect screen, const cb_brush *brush)
{
    const cb_surface *picture = scene->overlay.pixels ? &scene->overlay : &scene->picture;
    const int width = screen.right - screen.left, height = screen.bottom - screen.top;
    cb_rect box;
    if (!picture->pixels)
        cb_brush_fill(brush, slab_of(screen), UNLIT_SCREEN, UNLIT_SCREEN);
    if (!picture->pixels ||
        !cb_rect_overlap(brush->clip, screen.left, screen.top, width, height, &box))
        return;
    const int darkness = scene->is_paused ? DARKNESS_PAUSED : scene->dimming * DARKNESS_UNLIT / 100;
    const int count = box.right - box.left;
    for (int y = box.top, previous = -1; y < box.bottom; y++) {
        const int source = (y - screen.top) * picture->height / height;
        uint32_t *out = cb_pixel_at(&brush->target, box.left, y);
        if (source == previous)
            memcpy(out, out - brush->target.stride, (size_t)count * sizeof *out);
        else
            stretch_row(out, cb_pixel_at(picture, 0, source), box.left - screen.left, count,
                        picture->width, width, (uint32_t)darkness);
        previous = source;
    }
}

static cb_layout shaken(const cb_scene *scene)
{
    cb_layout layout = scene->layout;
    const int shift = scene->shake * (int)cb_max(layout.scale, 1);
    layout.screen.left += shift;
    layout.screen.right += shift;
    layout.body.x += shift;
    layout.glass.x += shift;
    layout.direction_pad.x += shift;
    for (int action = 0; action < CB_ACTION_COUNT; action++)
        layout.keys[action].x += shift;
    return layout;
}

void cb_scene_draw(const cb_scene *scene, const cb_brush *brush)
{
    const cb_layout layout = shaken(scene);
    const cb_rect screen = layout.screen, clip = brush->clip;
    const bool is_screen_alone = clip.left >= screen.left && clip.right <= screen.right &&
                                 clip.top >= screen.top && clip.bottom <= screen.bottom;
    if (!is_screen_alone && layout.has_body) {
        cb_brush_fill(brush, slab_of(layout.room), BACKDROP_TOP, BACKDROP_BOTTOM);
        cb_draw_body(scene, &layout, brush);
    } else if (!is_screen_alone) {
        cb_brush_fill(brush, slab_of(layout.room), CB_ALPHA_MASK, CB_ALPHA_MASK);
    }
    if (!is_screen_alone && scene->is_frozen)
        cb_brush_fill(brush, cb_slab_inset(slab_of(screen), -2.0 * layout.scale), CB_FROST,
                      CB_FROST);
    draw_screen(scene, screen, brush);
    if (scene->help_page)
        cb_draw_help(scene, brush);
    cb_draw_notices(scene, brush);
}

static cb_rect on_screen(const cb_layout *layout, cb_rect part)
{
    const int scale = layout->scale, left = layout->screen.left, top = layout->screen.top;
    if (scale == 0 && !cb_rect_is_empty(part))
        return layout->screen;
    return (cb_rect){left + part.left * scale, top + part.top * scale, left + part.right * scale,
                     top + part.bottom * scale};
}

cb_rect cb_scene_changes(const cb_scene *old, const cb_scene *scene, cb_rect picture_change)
{
    if (old->shake != scene->shake || old->is_paused != scene->is_paused ||
        old->is_frozen != scene->is_frozen || !old->overlay.pixels != !scene->overlay.pixels ||
        old->is_muted != scene->is_muted || old->is_recording != scene->is_recording ||
        old->speed != scene->speed || old->help_page != scene->help_page ||
        strcmp(old->toast, scene->toast) != 0)
        return scene->layout.room;

    const cb_layout layout = shaken(scene);
    cb_rect changes =
        old->dimming != scene->dimming ? layout.screen : on_screen(&layout, picture_change);
    for (int action = 0; action < CB_ACTION_COUNT; action++)
        if (old->is_lit[action] != scene->is_lit[action] && layout.keys[action].width > 0)
            changes = cb_rect_around(changes, cb_area_pixels(layout.keys[action], 4 * layout.rise));
    return changes;
}
