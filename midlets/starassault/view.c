#include "view.h"

#include "level.h"

#include <stdio.h>

enum { FRAMES_ACROSS = 5, SHADOW = 0x100818 };

static midp_image *load(const char *kind, int tile_size)
{
    char name[32];
    snprintf(name, sizeof name, "/%s-%d.png", kind, tile_size);
    return midp_image_create_image(name);
}

/* A white silhouette of the sheet, or a negative where there is no colour. It saves JAR space. */
static midp_image *light_up(const midp_image *sheet, bool is_color)
{
    int width = midp_image_get_width(sheet);
    int height = midp_image_get_height(sheet);
    int count = width * height;
    int *pixels = MIDP_NEW_ARRAY(int, count);
    if (!pixels)
        return NULL;
    midp_image_get_rgb(sheet, MIDP_WITH_LENGTH(pixels), 0, width, 0, 0, width, height);
    for (int i = 0; i < count; i++)
        pixels[i] = is_color ? pixels[i] | 0xffffff : pixels[i] ^ 0xffffff;
    midp_image *lit = midp_image_create_rgb_image(MIDP_WITH_LENGTH(pixels), width, height, true);
    midp_array_release(pixels);
    return lit;
}

bool view_init(view *v, int width, int height)
{
    /* Every screen gets about eleven cells across, so none has an easier game. */
    int side = width < height ? width : height;
    v->width = width;
    v->height = height;
    v->is_color = midp_display_is_color() && side >= 90; /* the smallest art has no colour */
    v->tile_size = !v->is_color ? 8 : side < 160 ? 12 : side < 220 ? 16 : 20;
    v->small_font =
        midp_font_get_font(MIDP_FONT_FACE_SYSTEM, MIDP_FONT_STYLE_PLAIN, MIDP_FONT_SIZE_SMALL);
    v->large_font = midp_font_get_font(MIDP_FONT_FACE_SYSTEM, MIDP_FONT_STYLE_BOLD,
                                       height < 100 ? MIDP_FONT_SIZE_SMALL : MIDP_FONT_SIZE_LARGE);
    v->tiles = load("tiles", v->tile_size);
    v->sprites = load("sprites", v->tile_size);
    if (!v->tiles || !v->sprites)
        return false;
    v->frame_size = midp_image_get_width(v->sprites) / FRAMES_ACROSS;
    v->lit_sprites = light_up(v->sprites, v->is_color);
    return v->lit_sprites != NULL;
}

int view_scale(const view *v, int length)
{
    return length * v->tile_size / TILE;
}

void view_set_ink(const view *v, midp_graphics *g, int color)
{
    midp_graphics_set_color(g, v->is_color ? color : 0x000000);
}

void view_set_paper(const view *v, midp_graphics *g, int color)
{
    midp_graphics_set_color(g, v->is_color ? color : 0xffffff);
}

static void draw_frame(const view *v, midp_graphics *g, int frame, int size, int transform,
                       point at, bool is_lit)
{
    midp_graphics_draw_region(g, is_lit ? v->lit_sprites : v->sprites,
                              frame % FRAMES_ACROSS * v->frame_size,
                              frame / FRAMES_ACROSS * v->frame_size, size, size, transform, at.x,
                              at.y, MIDP_HCENTER | MIDP_VCENTER);
}

void view_draw_sprite(const view *v, midp_graphics *g, int frame, point at, bool is_lit)
{
    draw_frame(v, g, frame, v->frame_size, MIDP_SPRITE_TRANS_NONE, at, is_lit);
}

void view_draw_large(const view *v, midp_graphics *g, int frame, point at, bool is_lit)
{
    draw_frame(v, g, frame, 2 * v->frame_size, MIDP_SPRITE_TRANS_NONE, at, is_lit);
}

/* The sheet has five headings, from right to down-right. Flips and turns make 32 of them. */
void view_draw_turned(const view *v, midp_graphics *g, int first_frame, int heading, point at,
                      bool is_lit)
{
    static const int OCTANTS[] = {MIDP_SPRITE_TRANS_NONE,   MIDP_SPRITE_TRANS_MIRROR_ROT270,
                                  MIDP_SPRITE_TRANS_ROT90,  MIDP_SPRITE_TRANS_MIRROR,
                                  MIDP_SPRITE_TRANS_ROT180, MIDP_SPRITE_TRANS_MIRROR_ROT90,
                                  MIDP_SPRITE_TRANS_ROT270, MIDP_SPRITE_TRANS_MIRROR_ROT180};
    int nearest = ((heading + TURN / 64) & (TURN - 1)) / (TURN / 32);
    int octant = nearest / 4;
    int frame = octant % 2 ? 4 - nearest % 4 : nearest % 4;
    draw_frame(v, g, first_frame + frame, v->frame_size, OCTANTS[octant], at, is_lit);
}

midp_image *view_cut_sprite(const view *v, int frame)
{
    int size = v->frame_size;
    return midp_image_set_get_image_region(v->sprites, frame % FRAMES_ACROSS * size,
                                           frame / FRAMES_ACROSS * size, size, size);
}

void view_fill_disc(const view *v, midp_graphics *g, point at, int radius, int color)
{
    int size = view_scale(v, 2 * radius);
    view_set_ink(v, g, color);
    midp_graphics_fill_arc(g, at.x - size / 2, at.y - size / 2, size, size, 0, 360);
}

void view_draw_ring(const view *v, midp_graphics *g, point at, int radius, int color)
{
    int half = view_scale(v, radius);
    view_set_ink(v, g, color);
    midp_graphics_draw_arc(g, at.x - half, at.y - half, 2 * half - 1, 2 * half - 1, 0, 360);
}

void view_draw_text(const view *v, midp_graphics *g, const midp_font *font, const char *text,
                    point at, int color)
{
    int top = at.y - midp_font_get_height(font) / 2;
    midp_graphics_set_font(g, font);
    view_set_paper(v, g, SHADOW);
    midp_graphics_draw_string(g, text, at.x + 1, top + 1, MIDP_TOP | MIDP_HCENTER);
    view_set_ink(v, g, color);
    midp_graphics_draw_string(g, text, at.x, top, MIDP_TOP | MIDP_HCENTER);
}
