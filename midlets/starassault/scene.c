#include "scene.h"

/* A row of the tile sheet. Each row is one colour scheme. */
enum {
    TILE_FLOOR = 1,
    TILE_PLATE,
    TILE_VENT,
    TILE_WINDOW,
    TILE_SHADOW,
    TILE_WALL_TOP,
    TILE_WALL_FRONT,
    TILE_LAMP_OFF,
    TILE_LAMP_ON,
    TILES_ACROSS = TILE_LAMP_ON
};

enum { LEAD = FP(22), LEAD_LAG = 20, PIXELS_PER_STAR = 450, COMPASS_RADIUS = 22 };

/* The same scrambled bits for the same two numbers: decoration that needs no memory. */
static int scramble(int a, int b)
{
    unsigned bits = (unsigned)a * 374761393U + (unsigned)b * 668265263U;
    bits = (bits ^ bits >> 13) * 1274126177U;
    return (int)((bits ^ bits >> 16) >> 1);
}

bool scene_init(scene *s, const world *w)
{
    const view *v = w->view;
    s->world = w;
    s->tiles = midp_tiled_layer_new(LEVEL_SIDE, LEVEL_SIDE, v->tiles, v->tile_size, v->tile_size);
    if (!s->tiles)
        return false;
    s->lamp = midp_tiled_layer_create_animated_tile(s->tiles, TILE_LAMP_OFF);
    return s->lamp < 0;
}

static int choose_tile(const scene *s, int column, int row)
{
    const level *l = &s->world->level;
    cell here = level_get_cell(l, column, row);
    if (here == CELL_SPACE)
        return 0;
    if (here == CELL_WALL && level_get_cell(l, column, row + 1) == CELL_WALL)
        return s->theme + TILE_WALL_TOP;
    if (here == CELL_WALL)
        return column % 3 == 0 ? s->lamp : s->theme + TILE_WALL_FRONT;
    if (!level_is_open(l, column, row - 1))
        return s->theme + TILE_SHADOW;
    if (column % 7 == 0 && row % 7 == 0)
        return s->theme + TILE_WINDOW;
    int luck = scramble(column, row) % 24;
    return s->theme + (luck == 0 ? TILE_VENT : luck < 6 ? TILE_PLATE : TILE_FLOOR);
}

void scene_start_level(scene *s)
{
    const view *v = s->world->view;
    int themes = midp_image_get_height(v->tiles) / v->tile_size;
    s->theme = (s->world->level.number - 1) % themes * TILES_ACROSS;
    s->lead = (point){0, 0};
    for (int row = 0; row < LEVEL_SIDE; row++) {
        for (int column = 0; column < LEVEL_SIDE; column++)
            midp_tiled_layer_set_cell(s->tiles, column, row, choose_tile(s, column, row));
    }
    scene_cycle(s);
}

void scene_cycle(scene *s)
{
    point wanted = heading_vector(s->world->ship.heading, LEAD);
    s->lead.x += (wanted.x - s->lead.x) / LEAD_LAG;
    s->lead.y += (wanted.y - s->lead.y) / LEAD_LAG;
    int lamp = s->world->time / SECOND % 2 ? TILE_LAMP_OFF : TILE_LAMP_ON;
    midp_tiled_layer_set_animated_tile(s->tiles, s->lamp, s->theme + lamp);
}

/* The place that is shown at the screen's top left corner. */
static point camera(const scene *s, int top)
{
    const world *w = s->world;
    const view *v = w->view;
    point at = entity_view_center(&w->ship.base);
    int shake = view_scale(v, (w->shake + 3) / 4);
    at.x += midp_mathfp_to_int(view_scale(v, s->lead.x)) - v->width / 2;
    at.y += midp_mathfp_to_int(view_scale(v, s->lead.y)) - (v->height + top) / 2;
    at.x += scramble(w->time, 0) % (2 * shake + 1) - shake;
    at.y += scramble(w->time, 1) % (2 * shake + 1) - shake;
    return at;
}

/* Parallax: the farther a star, the dimmer it is and the less the camera moves it. */
static void render_stars(const view *v, midp_graphics *g, point corner)
{
    static const int COLORS[] = {0xffffff, 0x98a8e0, 0x585890};
    view_set_paper(v, g, 0x080618);
    midp_graphics_fill_rect(g, 0, 0, v->width, v->height);
    for (int i = 0; i < v->width * v->height / PIXELS_PER_STAR; i++) {
        int depth = i % 3;
        view_set_ink(v, g, COLORS[depth]);
        midp_graphics_fill_rect(g, (scramble(i, 2) / 2 - corner.x / (2 << depth)) % v->width,
                                (scramble(i, 3) / 2 - corner.y / (2 << depth)) % v->height, 1, 1);
    }
}

/* Shut, it is a dark pad. Open, it is a whirlpool of rings that spin at different speeds. */
static void render_gateway(const world *w, midp_graphics *g)
{
    static const int COLORS[] = {0x2048b0, 0x2890e0, 0x40e0d0, 0xb0ffe8, 0xffffff};
    const view *v = w->view;
    point at = {view_scale(v, w->level.gateway.x), view_scale(v, w->level.gateway.y)};
    if (v->is_color)
        view_fill_disc(v, g, at, 19, 0x100c28);
    view_draw_ring(v, g, at, 20, w->is_gateway_open ? 0xb0ffe8 : 0x8890b8);
    for (int i = 0; i < 8; i++) {
        int color = !w->is_gateway_open ? 0xe03858 : w->time / 3 % 4 == i % 4 ? 0xffffff : 0x40e080;
        view_fill_disc(v, g, point_ahead(at, i * EIGHTH_TURN, view_scale(v, 20)), 2, color);
    }
    for (int ring = 0; w->is_gateway_open && ring < 5; ring++) {
        int half = view_scale(v, 17 - 3 * ring);
        if (ring % 2)
            view_set_paper(v, g, COLORS[ring]);
        else
            view_set_ink(v, g, COLORS[ring]);
        for (int arm = 0; arm < 3; arm++) {
            midp_graphics_fill_arc(g, at.x - half, at.y - half, 2 * half, 2 * half,
                                   w->time % 360 * (6 + ring) + 120 * arm + 25 * ring, 75);
        }
    }
}

/* An arrow beside the ship shows the way, around corners. */
static void render_compass(const world *w, midp_graphics *g)
{
    point here = entity_center(&w->ship.base);
    if (point_is_near(here, w->level.gateway, w->is_gateway_open ? 2 * TILE : 5 * TILE))
        return;
    int heading = heading_between(here, level_next_waypoint(&w->level, here, SHIP_SIZE));
    int radius = view_scale(w->view, COMPASS_RADIUS + w->time / 8 % 2 * 2);
    point at = point_ahead(entity_view_center(&w->ship.base), heading, radius);
    view_draw_turned(w->view, g, SPRITE_ARROW, heading, at, false);
}

void scene_render(const scene *s, midp_graphics *g, int top, bool shows_ship)
{
    const world *w = s->world;
    point corner = camera(s, top);
    render_stars(w->view, g, corner);
    /* With the origin moved, everything draws itself at its own place and ignores the camera. */
    midp_graphics_translate(g, -corner.x, -corner.y);
    midp_tiled_layer_paint(s->tiles, g);
    render_gateway(w, g);
    if (shows_ship)
        render_compass(w, g);
    world_render(w, g);
    if (shows_ship)
        ship_render(&w->ship, g);
    midp_graphics_translate(g, corner.x, corner.y);
}
