#include "hud.h"

#include <stdio.h>

enum { PANEL = 0x100c24, EDGE = 0x585890, GOLD = 0xffd850, PALE = 0xd0d8f8, RED = 0xff4860 };

int hud_height(const view *v)
{
    return midp_font_get_height(v->small_font) + (v->is_color ? 2 : 0);
}

/* A strip across the screen, with a line above and below. */
static void render_panel(const view *v, midp_graphics *g, int top, int height)
{
    view_set_paper(v, g, PANEL);
    midp_graphics_fill_rect(g, 0, top, v->width, height);
    view_set_ink(v, g, EDGE);
    midp_graphics_draw_rect(g, -1, top - 1, v->width + 1, height + 1);
}

static void render_meter(const view *v, midp_graphics *g, midp_box box, int value, int full,
                         int color)
{
    view_set_paper(v, g, PANEL);
    midp_graphics_fill_rect(g, box.x, box.y, box.width, box.height);
    view_set_ink(v, g, EDGE);
    midp_graphics_draw_rect(g, box.x, box.y, box.width - 1, box.height - 1);
    view_set_ink(v, g, color);
    midp_graphics_fill_rect(g, box.x + 1, box.y + 1, ((box.width - 2) * value + full - 1) / full,
                            box.height - 2);
}

static void render_warden_health(const world *w, midp_graphics *g)
{
    const view *v = w->view;
    int height = view_scale(v, 4) + 2;
    midp_box box = {v->width / 6, v->height - height - 2, v->width * 2 / 3, height};
    for (const enemy *e = entity_first(w->enemies); e; e = entity_next(&e->base)) {
        if (e->kind == ENEMY_WARDEN && e->alert_time > 0 && e->health > 0)
            render_meter(v, g, box, e->health, e->full_health, RED);
    }
}

void hud_render(const world *w, midp_graphics *g)
{
    const view *v = w->view;
    int height = hud_height(v);
    int text_top = (height - midp_font_get_height(v->small_font)) / 2;
    int heart = v->frame_size / 2 + 2;
    char text[16];
    render_panel(v, g, 0, height);
    midp_graphics_set_font(g, v->small_font);

    view_draw_sprite(v, g, SPRITE_HEART, (point){heart / 2 + 1, height / 2}, false);
    snprintf(text, sizeof text, "%d", w->lives);
    view_set_ink(v, g, PALE);
    midp_graphics_draw_string(g, text, heart + 2, text_top, MIDP_TOP | MIDP_LEFT);

    int shield = w->ship.shield;
    int thickness = height / 2 + 1;
    midp_box meter = {heart + midp_font_char_width(v->small_font, '0') + 5,
                      (height - thickness) / 2, v->width * 2 / 7, thickness};
    bool is_low = shield <= FULL_SHIELD / 4;
    render_meter(v, g, meter, is_low && w->time / 6 % 2 ? 0 : shield, FULL_SHIELD,
                 is_low                      ? RED
                 : shield <= FULL_SHIELD / 2 ? GOLD
                                             : 0x48d8f0);

    if (w->chain > 1) {
        snprintf(text, sizeof text, "x%d", w->chain);
        view_set_ink(v, g, w->chain == MAX_CHAIN && w->time / 4 % 2 ? 0xffffff : 0x70f090);
        midp_graphics_draw_string(g, text, meter.x + meter.width + 3, text_top,
                                  MIDP_TOP | MIDP_LEFT);
    }
    snprintf(text, sizeof text, "%d", w->score);
    view_set_ink(v, g, GOLD);
    midp_graphics_draw_string(g, text, v->width - 2, text_top, MIDP_TOP | MIDP_RIGHT);
    render_warden_health(w, g);
}

void hud_render_banner(const view *v, midp_graphics *g, const char *title, const char *detail)
{
    int large = midp_font_get_height(v->large_font);
    int small = midp_font_get_height(v->small_font);
    int margin = v->height / 64;
    int height = large + small + 2 * margin;
    int top = v->height - height - (v->height < 150 ? 0 : v->height / 12);
    render_panel(v, g, top, height);
    view_draw_text(v, g, v->large_font, title, (point){v->width / 2, top + margin + large / 2},
                   GOLD);
    view_draw_text(v, g, v->small_font, detail,
                   (point){v->width / 2, top + margin + large + small / 2}, PALE);
}

/* The smallest box of cells that holds every room. */
static midp_box find_extent(const level *l)
{
    point low = {LEVEL_SIDE, LEVEL_SIDE};
    point high = {0, 0};
    for (int row = 0; row < LEVEL_SIDE; row++) {
        for (int column = 0; column < LEVEL_SIDE; column++) {
            if (level_is_open(l, column, row)) {
                low = (point){clamp(column, 0, low.x), clamp(row, 0, low.y)};
                high = (point){clamp(column, high.x, LEVEL_SIDE), row};
            }
        }
    }
    return (midp_box){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

void hud_render_map(const world *w, midp_graphics *g)
{
    const view *v = w->view;
    const level *l = &w->level;
    int line = hud_height(v);
    render_panel(v, g, line + 1, v->height);
    view_draw_text(v, g, v->small_font, "Paused: press fire",
                   (point){v->width / 2, v->height - line / 2 - 1}, GOLD);

    /* `zoom` is the screen's pixels for TILE cells, so that it can be below one a cell. */
    midp_box cells = find_extent(l);
    int zoom = clamp((v->width - 8) * TILE / cells.width, 1, 4 * TILE);
    zoom = clamp((v->height - 2 * line - 8) * TILE / cells.height, 1, zoom);
    point origin = {(v->width - (2 * cells.x + cells.width) * zoom / TILE) / 2,
                    (v->height - (2 * cells.y + cells.height) * zoom / TILE) / 2};
    int dot = (zoom + TILE - 1) / TILE;
    for (int row = 0; row < LEVEL_SIDE; row++) {
        for (int column = 0; column < LEVEL_SIDE; column++) {
            cell here = level_get_cell(l, column, row);
            if (here == CELL_WALL)
                view_set_ink(v, g, 0x98a8e0);
            else
                view_set_paper(v, g, 0x283058);
            if (here == CELL_WALL || (here != CELL_SPACE && v->is_color))
                midp_graphics_fill_rect(g, origin.x + column * zoom / TILE,
                                        origin.y + row * zoom / TILE, dot, dot);
        }
    }
    const point marks[] = {l->gateway, entity_center(&w->ship.base)};
    point at[2];
    for (int i = 0; i < 2; i++)
        at[i] = (point){origin.x + marks[i].x * zoom / (TILE * TILE),
                        origin.y + marks[i].y * zoom / (TILE * TILE)};
    view_draw_ring(v, g, at[0], 6, 0x70f090);
    view_fill_disc(v, g, at[0], 3, 0x70f090);
    view_draw_turned(v, g, SPRITE_SHIP, w->ship.heading, at[1], false);
}
