#include "road.h"

#include <stdlib.h>

enum { BLACK = 0x000000, WHITE = 0xffffff, LANES_PER_ROAD = 3, LEVELS_PER_LANDSCAPE = 2 };

typedef struct {
    int grass, tuft, flower, tar, grit, line, kerb, kerb_shadow;
} landscape;

static const landscape LANDSCAPES[] = {
    {0x78c050, 0x58a040, 0xfff8d0, 0x606478, 0x585c70, 0xd8dce8, 0xe8e4d8, 0x404458}, /* spring */
    {0xe8b860, 0xc08840, 0xe85038, 0x786870, 0x706068, 0xf8e8b0, 0xf8ecd0, 0x504050}, /* outback */
    {0x387868, 0x285850, 0xf8f090, 0x485078, 0x404870, 0x98a8d8, 0xa8b4d8, 0x283050}, /* night */
    {0xe8f0f8, 0xb0c8e8, 0xffffff, 0x687890, 0x607088, 0xf8e080, 0xc0ccdc, 0x485068}, /* snow */
};

/* On a 1-bit screen, whatever is not needed only hides the traffic. */
static const landscape MONOCHROME = {WHITE, WHITE, WHITE, WHITE, WHITE, BLACK, BLACK, WHITE};

static void fill(midp_graphics *g, int colour, int x, int y, int width, int height)
{
    midp_graphics_set_color(g, colour);
    midp_graphics_fill_rect(g, x, y, width, height);
}

/* A number below `limit` that looks random, but leaves the game's random numbers alone. */
static int scatter(int index, int limit)
{
    const unsigned mixed = (unsigned)index * 2654435761U;
    return (int)(((mixed ^ (mixed >> 15)) * 2246822519U >> 8) % (unsigned)limit);
}

static void paint_grass(midp_graphics *g, const layout *l, const landscape *land)
{
    const int dot = l->zoom;
    const int cell = 9 * dot;
    fill(g, land->grass, 0, 0, l->width, l->height);
    for (int y = 0, i = 0; y < l->height; y += cell) {
        for (int x = 0; x < l->width; x += cell, i += 3) {
            const int left = x + scatter(i, 6) * dot;
            const int top = y + scatter(i + 1, 7) * dot;
            const int kind = scatter(i + 2, 8);
            if (kind < 4) {
                fill(g, land->tuft, left, top, dot, dot);
                fill(g, land->tuft, left + dot, top + dot, dot, dot);
                fill(g, land->tuft, left + 2 * dot, top, dot, dot);
            } else if (kind < 6) {
                fill(g, land->flower, left, top, dot, dot);
                fill(g, land->tuft, left, top + dot, dot, dot);
            }
        }
    }
}

static void paint_lanes(midp_graphics *g, const layout *l, const landscape *land, int first_row)
{
    const int dot = l->zoom;
    const int top = layout_row_y(l, first_row);
    const int height = LANES_PER_ROAD * l->lane;
    fill(g, land->tar, 0, top, l->width, height);
    for (int i = 0; i < l->width * height / (40 * dot * dot); i++)
        fill(g, land->grit, scatter(2 * i, l->width), top + scatter(2 * i + 1, height - dot),
             2 * dot, dot);

    const int dash = midp_display_is_color() ? l->lane / 2 : dot;
    for (int lane = 1; lane < LANES_PER_ROAD; lane++) {
        for (int x = l->lane / 4; x < l->width; x += l->lane)
            fill(g, land->line, x, top + lane * l->lane, dash, dot);
    }
    fill(g, land->kerb, 0, top - dot, l->width, dot);
    fill(g, land->kerb_shadow, 0, top, l->width, dot);
    fill(g, land->kerb, 0, top + height, l->width, dot);
}

void road_paint(midp_graphics *g, const layout *l, const art *pictures, int level)
{
    const int count = sizeof LANDSCAPES / sizeof *LANDSCAPES;
    const landscape *land = &LANDSCAPES[(level - 1) / LEVELS_PER_LANDSCAPE % count];
    if (!midp_display_is_color())
        land = &MONOCHROME;

    paint_grass(g, l, land);
    paint_lanes(g, l, land, HOME_ROW + 1);
    paint_lanes(g, l, land, STRIP_ROW + 1);

    const int reach = layout_column_reach(l) + 1;
    for (int column = -reach; column <= reach; column++) {
        const int prop = abs(column) % 2 ? PROP_BUSH : PROP_BURROW;
        sheet_draw(g, &pictures->props, prop, layout_column_x(l, column),
                   layout_stand_y(l, HOME_ROW, l->size) - 2 * l->zoom);
    }
}
