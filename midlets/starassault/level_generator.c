/*
 * Makes a level. The map is a grid of plots. Each new room takes a free plot beside an older room,
 * and a corridor joins their middles. Nothing is ever built on the lanes through a room's middle,
 * so there is always a way from the start to the gateway.
 */
#include "level.h"

#include <stdlib.h>
#include <string.h>

enum { PLOT = 14, PLOTS_ACROSS = LEVEL_SIDE / PLOT, MAX_ROOMS = 12 };
enum { MIN_REACH = 3, MAX_REACH = 5 }; /* cells from a room's middle to its last of floor */

typedef struct {
    point middle;
    int left, top, right, bottom;
    int depth; /* how many corridors lie between it and the start */
} room;

typedef struct {
    level *level;
    midp_random *random;
    room rooms[MAX_ROOMS];
    int room_count;
} generator;

static int between(generator *g, int min, int max)
{
    return min + midp_random_next_int_with_bound(g->random, max - min + 1);
}

static void fill(level *l, int left, int top, int right, int bottom, cell kind)
{
    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++)
            l->cells[row][column] = (uint8_t)kind;
    }
}

static void add_room(generator *g, point middle, int depth)
{
    room *r = &g->rooms[g->room_count++];
    r->middle = middle;
    r->depth = depth;
    r->left = middle.x - between(g, MIN_REACH, MAX_REACH);
    r->right = middle.x + between(g, MIN_REACH, MAX_REACH);
    r->top = middle.y - between(g, MIN_REACH, MAX_REACH);
    r->bottom = middle.y + between(g, MIN_REACH, MAX_REACH);
    fill(g->level, r->left, r->top, r->right, r->bottom, CELL_FLOOR);
}

/* Tries for a room beside `from`, in a random direction. False if that plot cannot be had. */
static bool try_to_extend(generator *g, const room *from)
{
    point a = from->middle;
    point b = a;
    int stride = between(g, 0, 1) ? PLOT : -PLOT;
    if (between(g, 0, 1))
        b.x += stride;
    else
        b.y += stride;
    if (b.x < 0 || b.x >= LEVEL_SIDE || b.y < 0 || b.y >= LEVEL_SIDE ||
        level_is_open(g->level, b.x, b.y))
        return false;
    add_room(g, b, from->depth + 1);
    point low = stride > 0 ? a : b;
    point high = stride > 0 ? b : a;
    fill(g->level, low.x - 1, low.y - 1, high.x + 1, high.y + 1, CELL_FLOOR);
    return true;
}

/* Mostly goes on from the newest room. When that fails, a side branch starts from any other. */
static void lay_out_rooms(generator *g, int count)
{
    point first;
    first.x = between(g, 0, PLOTS_ACROSS - 1) * PLOT + PLOT / 2;
    first.y = between(g, 0, PLOTS_ACROSS - 1) * PLOT + PLOT / 2;
    add_room(g, first, 0);
    for (int failures = 0; g->room_count < count;) {
        int from = failures < 4 ? g->room_count - 1 : between(g, 0, g->room_count - 1);
        failures = try_to_extend(g, &g->rooms[from]) ? 0 : failures + 1;
    }
}

/* Cover to hide behind, in each corner that has the space. */
static void add_pillars(generator *g, const room *r)
{
    const point corners[] = {
        {r->left, r->top}, {r->right, r->top}, {r->left, r->bottom}, {r->right, r->bottom}};
    for (int i = 0; i < 4; i++) {
        int dx = corners[i].x - r->middle.x;
        int dy = corners[i].y - r->middle.y;
        if (abs(dx) > MIN_REACH && abs(dy) > MIN_REACH)
            g->level->cells[corners[i].y + (dy < 0 ? 2 : -2)][corners[i].x + (dx < 0 ? 2 : -2)] =
                CELL_WALL;
    }
}

static void scatter(generator *g, const room *r, cell activator, int count)
{
    for (int tries = 0; count > 0 && tries < 100; tries++) {
        int column = between(g, r->left, r->right);
        int row = between(g, r->top, r->bottom);
        if (g->level->cells[row][column] == CELL_FLOOR) {
            g->level->cells[row][column] = (uint8_t)activator;
            count--;
        }
    }
}

/* Rooms grow more dangerous from level to level, and toward the end of each. */
static void add_garrison(generator *g, const room *r)
{
    int danger = clamp(g->level->number + r->depth / 2, 1, 14);
    scatter(g, r, CELL_DRONE, between(g, 2, 4) + danger / 3);
    scatter(g, r, CELL_TURRET, (between(g, 0, 2) + danger + 1) / 3);
    scatter(g, r, CELL_FIGHTER, (between(g, 0, 2) + danger) / 4);
    scatter(g, r, CELL_BARREL, between(g, 1, 3));
}

static void build_walls(level *l)
{
    for (int row = 0; row < LEVEL_SIDE; row++) {
        for (int column = 0; column < LEVEL_SIDE; column++) {
            for (int i = 0; i < 9 && l->cells[row][column] == CELL_SPACE; i++) {
                if (level_is_open(l, column + i % 3 - 1, row + i / 3 - 1))
                    l->cells[row][column] = CELL_WALL;
            }
        }
    }
}

void level_generate(level *l, int number, midp_random *random)
{
    generator g = {.level = l, .random = random};
    memset(l, 0, sizeof *l);
    l->number = number;
    lay_out_rooms(&g, clamp(4 + number, 2, MAX_ROOMS));

    const room *first = &g.rooms[0];
    const room *deepest = first;
    for (const room *r = first; r < first + g.room_count; r++)
        deepest = r->depth > deepest->depth ? r : deepest;
    l->start = level_cell_center(first->middle.x, first->middle.y);
    l->gateway = level_cell_center(deepest->middle.x, deepest->middle.y);

    /* The first room has only barrels to practise on, and the last is the warden's arena. */
    for (const room *r = first + 1; r < first + g.room_count; r++) {
        if (r != deepest) {
            add_pillars(&g, r);
            add_garrison(&g, r);
        }
    }
    scatter(&g, first, CELL_BARREL, 3);
    l->cells[first->middle.y][first->middle.x] = CELL_FLOOR;
    l->cells[deepest->middle.y][deepest->middle.x] = CELL_WARDEN;
    scatter(&g, deepest, CELL_BARREL, 2);
    build_walls(l);
    level_find_routes(l);
}
