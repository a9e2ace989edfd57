/* Three responses to a wall. The walls are static bodies, which the player finds with a query. */
#include "lab.h"

enum { BACK_OUT, CHECK_FIRST, SLIDE, RESPONSES, PLAN_SIZE = 16 };

/* In sixteenths of the arena. */
static const midp_box plan[] = {
    {3, 3, 1, 7}, {4, 3, 4, 1}, {11, 0, 1, 6}, {3, 13, 6, 1}, {12, 9, 1, 4}, {13, 9, 3, 1},
};

static midp_collision_world *world;
static midp_mover player;
static trail footprints;
static int speed, response;
static bool is_blocked;

static void start(midp_box arena)
{
    const int top = arena.y, w = arena.width, h = arena.height;
    world = midp_collision_world_new();
    const midp_box edges[] = {
        {0, top - w, w, w + 1}, {0, top + h - 1, w, w}, {-w, top, w + 1, h}, {w - 1, top, w, h}};
    for (int i = 0; i < 4; i++)
        midp_collision_world_add_static_body(world, edges[i], NULL);
    for (const midp_box *p = plan; p < plan + sizeof plan / sizeof *plan; p++) {
        const int x = p->x * w / PLAN_SIZE, y = p->y * h / PLAN_SIZE;
        const midp_box wall = {x, top + y, (p->x + p->width) * w / PLAN_SIZE - x,
                               (p->y + p->height) * h / PLAN_SIZE - y};
        midp_collision_world_add_static_body(world, wall, NULL);
    }
    const int size = midp_mathfp_max(4, midp_mathfp_min(w, h) / 11);
    player =
        (midp_mover){midp_mathfp_to_fp(w / 2), midp_mathfp_to_fp(top + h / 2), 0, 0, size, size};
    speed = midp_mathfp_to_fp(size / 3 + 1);
    footprints = (trail){0};
    response = BACK_OUT;
    is_blocked = false;
}

static void stop(void)
{
    midp_release(world);
}

static void press(direction key, bool is_fire)
{
    (void)key;
    response = (response + is_fire) % RESPONSES;
}

static int count_walls(void *self, midp_box box)
{
    return midp_collision_world_query_box(self, box, NULL, 0);
}

static void step(direction held)
{
    player.vx = held.x * speed;
    player.vy = held.y * speed;
    if (response == BACK_OUT)
        is_blocked = midp_mover_back_out(&player, count_walls, world);
    else if (response == CHECK_FIRST)
        is_blocked = midp_mover_check_first(&player, count_walls, world);
    else
        is_blocked = midp_mover_slide(&player, count_walls, world) != MIDP_SIDE_NONE;
    if (held.x || held.y)
        extend_trail(&footprints, midp_mover_get_box(&player));
}

static void paint(midp_graphics *g)
{
    for (int wall = 0; wall < midp_collision_world_get_body_count(world); wall++)
        fill_box(g, OBSTACLE, midp_collision_world_get_box(world, wall));
    draw_trail(g, &footprints);
    if (is_blocked)
        fill_box(g, HIT, midp_mover_get_box(&player));
    outline_box(g, PLAYER, midp_mover_get_box(&player));
}

static caption describe(void)
{
    static const caption captions[RESPONSES] = {
        [BACK_OUT] = {"Back out", "Hit a wall at an angle. You stop at the wall.",
                      "Fire: try Check first"},
        [CHECK_FIRST] = {"Check first", "Hit a wall at an angle. You stop too early.",
                         "Fire: try Slide"},
        [SLIDE] = {"Slide", "Hit a wall at an angle. You slide along it.", "Fire: try Back out"},
    };
    return captions[response];
}

const scene walls_scene = {
    .name = "Walls",
    .start = start,
    .stop = stop,
    .press = press,
    .step = step,
    .paint = paint,
    .describe = describe,
};
