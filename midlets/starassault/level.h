/* The map of one level: a grid of cells, and the questions that moving things ask of it. */
#ifndef LEVEL_H
#define LEVEL_H

#include "geometry.h"

enum { TILE = 16 };       /* the side of a cell, in the world's pixels */
enum { LEVEL_SIDE = 70 }; /* in cells */

/* From CELL_DRONE on they are activators: floor on which that enemy sleeps until the ship nears. */
typedef enum {
    CELL_SPACE,
    CELL_WALL,
    CELL_FLOOR,
    CELL_DRONE,
    CELL_TURRET,
    CELL_FIGHTER,
    CELL_BARREL,
    CELL_WARDEN
} cell;

typedef struct {
    int number;
    point start, gateway;
    uint8_t cells[LEVEL_SIDE][LEVEL_SIDE]; /* by row, then column */
    int16_t steps[LEVEL_SIDE][LEVEL_SIDE]; /* to the gateway, from 1; 0 where there is no way */
} level;

/* Makes a new map, whose size and garrison grow with `number`. See level_generator.c. */
void level_generate(level *l, int number, midp_random *random);

/* Fills in `steps`, once the walls and the gateway are in place. */
void level_find_routes(level *l);

/* A cell; everything beyond the map is space. */
cell level_get_cell(const level *l, int column, int row);

/* True for a cell that can be flown over. */
bool level_is_open(const level *l, int column, int row);

/* The middle of a cell. */
point level_cell_center(int column, int row);

/* How many walls a box overlaps: a midp_obstacle_counter, whose `self` is the level. */
int level_count_walls(void *self, midp_box box);

/* True if `box` meets a wall anywhere along a move. `impact` then tells of the first. */
bool level_sweep(const level *l, midp_box box, int dx, int dy, midp_impact *impact);

/* True if a box of that size could fly straight from one place to the other. */
bool level_is_clear(const level *l, point from, point to, int size);

/* A place to fly straight to, a few cells along the shortest way to the gateway. */
point level_next_waypoint(const level *l, point from, int size);

#endif
