/*
 * A crowd in a collision world. Every broad phase finds the same pairs, with more or fewer tests.
 */
#include <stdio.h>

#include "lab.h"

enum { MAX_BODIES = 2000, MAX_CELLS = 4 * MAX_BODIES, METHODS = 4, COVERED_SHARE = 14 };

static const int crowds[] = {10, 25, 50, 100, 250, 500, 1000, MAX_BODIES};

static midp_collision_world *world;
static midp_box field;
static midp_mover movers[MAX_BODIES]; /* a new world numbers its bodies as this array does */
static bool is_hit[MAX_BODIES];
static int crowd, method, test_count;

static void mark_pair(void *self, int a, int b)
{
    (void)self;
    is_hit[a] = is_hit[b] = true;
}

static void step(direction held)
{
    (void)held;
    for (int i = 0; i < crowds[crowd]; i++) {
        midp_mover_bounce_inside(&movers[i], field);
        midp_collision_world_move_body(world, i, midp_mover_get_box(&movers[i]));
        is_hit[i] = false;
    }
    const int64_t before = midp_collision_world_get_test_count(world);
    midp_collision_world_step(world, mark_pair, NULL);
    test_count = (int)(midp_collision_world_get_test_count(world) - before);
}

static void populate(void)
{
    int size = 8;
    while (size > 1 && size * size * crowds[crowd] * COVERED_SHARE > field.width * field.height)
        size--;
    world = midp_collision_world_new();
    midp_collision_world_set_broad_phase(world, (midp_broad_phase)method);
    for (midp_mover *m = movers; m < movers + crowds[crowd]; m++) {
        m->width = m->height = size;
        m->x = midp_mathfp_to_fp(midp_tools_get_rand(0, field.width - size));
        m->y = midp_mathfp_to_fp(field.y + midp_tools_get_rand(0, field.height - size));
        const int angle = midp_tools_get_rand(0, 2 * MIDP_MATHFP_PI);
        m->vx = midp_mathfp_cos(angle);
        m->vy = midp_mathfp_sin(angle);
        midp_collision_world_add_body(world, midp_mover_get_box(m), NULL);
    }
    step((direction){0, 0});
}

static void start(midp_box arena)
{
    field = arena;
    field.height = midp_mathfp_max(arena.height - line_height() - 2, 1);
    crowd = clamp(arena.height / 40, 1, 3);
    method = MIDP_BROAD_PHASE_GRID;
    populate();
}

static void stop(void)
{
    midp_release(world);
}

static void press(direction key, bool is_fire)
{
    method = (method + METHODS + key.x + is_fire) % METHODS;
    midp_collision_world_set_broad_phase(world, (midp_broad_phase)method);
    const int chosen = clamp(crowd - key.y, 0, sizeof crowds / sizeof *crowds - 1);
    if (chosen != crowd) {
        stop();
        crowd = chosen;
        populate();
    }
}

static void paint(midp_graphics *g)
{
    static midp_box cells[MAX_CELLS];
    const int count = midp_collision_world_get_cells(world, cells, MAX_CELLS);
    for (int i = 0; i < midp_mathfp_min(count, MAX_CELLS) && method == MIDP_BROAD_PHASE_GRID; i++)
        fill_box(g, PANEL, cells[i]);
    /* One pixel larger, so that neighbours share a line. */
    for (const midp_box *c = cells; c < cells + midp_mathfp_min(count, MAX_CELLS); c++)
        dotted_box(g, FAINT, (midp_box){c->x, c->y, c->width + 1, c->height + 1});
    for (int i = 0; i < crowds[crowd]; i++)
        (is_hit[i] ? fill_box : outline_box)(g, is_hit[i] ? HIT : PLAYER,
                                             midp_mover_get_box(&movers[i]));

    char bodies[24], tests[24];
    snprintf(tests, sizeof tests, "%d tests", test_count);
    snprintf(bodies, sizeof bodies, "%d bodies", crowds[crowd]);
    if (text_width(bodies) + text_width("8888888 tests") + 8 > field.width)
        snprintf(bodies, sizeof bodies, "n=%d", crowds[crowd]);
    const int bottom = field.y + field.height;
    fill_box(g, BACKGROUND, (midp_box){0, bottom, field.width, line_height() + 2});
    draw_text(g, PLAYER, bodies, 2, bottom + 2, MIDP_LEFT);
    draw_text(g, HIT, tests, field.width - 2, bottom + 2, MIDP_RIGHT);
}

static caption describe(void)
{
    static const char keys[] = "Fire: method. Up: more";
    static const caption captions[METHODS] = {
        [MIDP_BROAD_PHASE_GRID] = {"Grid", "All cells are equal. Test within each cell.", keys},
        [MIDP_BROAD_PHASE_ALL_PAIRS] = {"All pairs", "There are no cells. Every pair is tested.",
                                        keys},
        [MIDP_BROAD_PHASE_QUADTREE] = {"Quadtree",
                                       "A full cell is cut in 4. Test within each cell.", keys},
        [MIDP_BROAD_PHASE_BSP] = {"BSP", "A full cell is cut in 2. Test within each cell.", keys},
    };
    return captions[method];
}

const scene swarm_scene = {
    .name = "Swarm",
    .start = start,
    .stop = stop,
    .press = press,
    .step = step,
    .paint = paint,
    .describe = describe,
};
