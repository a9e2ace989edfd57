/* Tries Star Assault's levels and bullets directly, and prints counts. It is built with them. */
#include "../../../midlets/starassault/world.h"

#include <stdio.h>
#include <string.h>

enum { SEEDS = 1000, STRIDE = TILE / 2, PLACES = LEVEL_SIDE * TILE / STRIDE };

/* True if every cell under the box is floor. It shares no code with the game's own tests. */
static bool is_free(const level *l, int left, int top, int right, int bottom)
{
    for (int row = top / TILE; row <= bottom / TILE; row++) {
        for (int column = left / TILE; column <= right / TILE; column++) {
            if (l->cells[row][column] < CELL_FLOOR)
                return false;
        }
    }
    return true;
}

/* Floods the places that the ship's box can slide to, half a cell at a time. */
static bool is_gateway_reachable(const level *l)
{
    static bool seen[PLACES][PLACES];
    static point stack[PLACES * PLACES];
    int count = 0;
    memset(seen, 0, sizeof seen);
    stack[count++] = l->start;
    while (count > 0) {
        point here = stack[--count];
        if (here.x == l->gateway.x && here.y == l->gateway.y)
            return true;
        for (int i = 0; i < 4; i++) {
            point next = here;
            *(i % 2 ? &next.x : &next.y) += i < 2 ? STRIDE : -STRIDE;
            point low = i < 2 ? here : next;
            point high = i < 2 ? next : here;
            bool *is_seen = &seen[next.y / STRIDE][next.x / STRIDE];
            if (!*is_seen && is_free(l, low.x - SHIP_SIZE / 2, low.y - SHIP_SIZE / 2,
                                     high.x + SHIP_SIZE / 2 - 1, high.y + SHIP_SIZE / 2 - 1)) {
                *is_seen = true;
                stack[count++] = next;
            }
        }
    }
    return false;
}

static bool does_compass_arrive(const level *l)
{
    point here = l->start;
    for (int hops = 0; hops < 500; hops++)
        if (point_is_near(here = level_next_waypoint(l, here, SHIP_SIZE), l->gateway, 1))
            return true;
    return false;
}

/* No floor lies beside space or the map's edge, and there is one warden. */
static bool is_sound(const level *l)
{
    int wardens = 0;
    for (int y = 0; y < LEVEL_SIDE; y++) {
        for (int x = 0; x < LEVEL_SIDE; x++) {
            wardens += l->cells[y][x] == CELL_WARDEN;
            for (int i = 0; i < 9 && l->cells[y][x] >= CELL_FLOOR; i++) {
                if (level_get_cell(l, x + i % 3 - 1, y + i / 3 - 1) == CELL_SPACE)
                    return false;
            }
        }
    }
    return wardens == 1 && !point_is_near(l->start, l->gateway, 12 * TILE);
}

static void try_levels(world *w, int number)
{
    level *l = &w->level;
    int reachable = 0;
    int guided = 0;
    int closed = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        midp_random_set_seed(w->random, seed);
        level_generate(l, number, w->random);
        reachable += is_gateway_reachable(l);
        guided += does_compass_arrive(l);
        closed += is_sound(l);
    }
    printf("level %d: %d reachable, %d guided, %d sound\n", number, reachable, guided, closed);
}

/* The flood must be able to fail. */
static void try_walled_in_gateway(level *l)
{
    for (int i = 0; i < 9; i++) {
        if (i != 4)
            l->cells[l->gateway.y / TILE + i / 3 - 1][l->gateway.x / TILE + i % 3 - 1] = CELL_WALL;
    }
    printf("walled in: %d reachable\n", is_gateway_reachable(l));
}

/* Fires at a target three cells off, with another behind it. Returns a bit for each that is hit. */
static int shoot(world *w, bullet_side side, int heading, int speed, bool has_wall)
{
    const point gun = level_cell_center(LEVEL_SIDE / 2, LEVEL_SIDE / 2);
    memset(w->level.cells, CELL_FLOOR, sizeof w->level.cells);
    for (int i = 0; has_wall && i < 9; i++) {
        if (i != 4)
            w->level.cells[LEVEL_SIDE / 2 + i / 3 - 1][LEVEL_SIDE / 2 + i % 3 - 1] = CELL_WALL;
    }
    midp_actor_pool_release_all(w->enemies);
    midp_actor_pool_release_all(w->bullets);
    const enemy *far = enemy_spawn(w, ENEMY_DRONE, point_ahead(gun, heading, 5 * TILE));
    const enemy *near = enemy_spawn(w, ENEMY_DRONE, point_ahead(gun, heading, 3 * TILE));
    entity_place(&w->ship.base, entity_center(&near->base), SHIP_SIZE);
    w->ship.shield = FULL_SHIELD;
    w->ship.safe_time = 0;

    bullet_fire(w, side, gun, heading, midp_mathfp_to_fp(speed));
    while (midp_actor_pool_get_used_count(w->bullets) > 0)
        midp_actor_pool_cycle(w->bullets, STEP_MS);
    bool is_hit = side == SIDE_PLAYER ? near->health == 0 : w->ship.shield < FULL_SHIELD;
    return is_hit | (far->health == 0) << 1;
}

static void try_bullets(world *w, bullet_side side)
{
    int shots = 0;
    int hits = 0;
    int leaks = 0;
    w->level.number = 1;
    for (int speed = 4; speed < 124; speed += 3) {
        for (int heading = 0; heading < TURN; heading++, shots++) {
            hits += shoot(w, side, heading, speed, false) == 1;
            leaks += shoot(w, side, heading, speed, true) != 0;
        }
    }
    printf("%d shots: %d hit the first target alone, %d passed a wall\n", shots, hits, leaks);
}

static midp_status construct(void *self)
{
    world *w = self;
    if (!world_init(w, NULL))
        return midp_last_error();
    if (midp_get_app_property("Bullets")) {
        try_bullets(w, SIDE_PLAYER);
        try_bullets(w, SIDE_ENEMY);
    } else {
        try_levels(w, 1);
        try_levels(w, 4);
        try_levels(w, 50);
        try_walled_in_gateway(&w->level);
    }
    midp_notify_destroyed();
    return MIDP_OK;
}

MIDP_MIDLET(world, .construct = construct);
