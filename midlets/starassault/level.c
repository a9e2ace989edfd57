#include "level.h"

#include <stdlib.h>
#include <string.h>

enum { LOOK_AHEAD_CELLS = 8 };

static const point NEIGHBOURS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

cell level_get_cell(const level *l, int column, int row)
{
    if (column < 0 || column >= LEVEL_SIDE || row < 0 || row >= LEVEL_SIDE)
        return CELL_SPACE;
    return l->cells[row][column];
}

bool level_is_open(const level *l, int column, int row)
{
    return level_get_cell(l, column, row) >= CELL_FLOOR;
}

point level_cell_center(int column, int row)
{
    return (point){column * TILE + TILE / 2, row * TILE + TILE / 2};
}

/* This is why the world is made of tiles: a box need only look at the few cells under it. */
int level_count_walls(void *self, midp_box box)
{
    int count = 0;
    for (int row = box.y / TILE; row <= (box.y + box.height - 1) / TILE; row++) {
        for (int column = box.x / TILE; column <= (box.x + box.width - 1) / TILE; column++)
            count += level_get_cell(self, column, row) == CELL_WALL;
    }
    return count;
}

bool level_sweep(const level *l, midp_box box, int dx, int dy, midp_impact *impact)
{
    int left = box.x + (dx < 0 ? dx : 0);
    int top = box.y + (dy < 0 ? dy : 0);
    bool has_hit = false;
    for (int row = top / TILE; row <= (top + box.height + abs(dy)) / TILE; row++) {
        for (int column = left / TILE; column <= (left + box.width + abs(dx)) / TILE; column++) {
            midp_box wall = {column * TILE, row * TILE, TILE, TILE};
            midp_impact hit;
            if (level_get_cell(l, column, row) == CELL_WALL &&
                midp_box_sweep(box, dx, dy, wall, &hit) && (!has_hit || hit.time < impact->time)) {
                *impact = hit;
                has_hit = true;
            }
        }
    }
    return has_hit;
}

bool level_is_clear(const level *l, point from, point to, int size)
{
    midp_impact impact;
    return !level_sweep(l, midp_box_from_center(from.x, from.y, size, size), to.x - from.x,
                        to.y - from.y, &impact);
}

/* A flood from the gateway, breadth first, so each cell is first reached by its shortest way. */
void level_find_routes(level *l)
{
    point queue[LEVEL_SIDE * LEVEL_SIDE];
    int count = 0;
    memset(l->steps, 0, sizeof l->steps);
    queue[count++] = (point){l->gateway.x / TILE, l->gateway.y / TILE};
    l->steps[queue[0].y][queue[0].x] = 1;
    for (int done = 0; done < count; done++) {
        point here = queue[done];
        for (int i = 0; i < 4; i++) {
            point next = {here.x + NEIGHBOURS[i].x, here.y + NEIGHBOURS[i].y};
            if (level_is_open(l, next.x, next.y) && l->steps[next.y][next.x] == 0) {
                l->steps[next.y][next.x] = (int16_t)(l->steps[here.y][here.x] + 1);
                queue[count++] = next;
            }
        }
    }
}

/* The neighbouring cell that is a step nearer to the gateway, or `here` if there is none. */
static point downhill(const level *l, point here)
{
    for (int i = 0; i < 4; i++) {
        point next = {here.x + NEIGHBOURS[i].x, here.y + NEIGHBOURS[i].y};
        if (level_is_open(l, next.x, next.y) && l->steps[next.y][next.x] < l->steps[here.y][here.x])
            return next;
    }
    return here;
}

point level_next_waypoint(const level *l, point from, int size)
{
    point here = {from.x / TILE, from.y / TILE};
    point waypoint = level_cell_center(here.x, here.y);
    for (int i = 0; i < LOOK_AHEAD_CELLS; i++) {
        here = downhill(l, here);
        point center = level_cell_center(here.x, here.y);
        if (i == 0 || level_is_clear(l, from, center, size))
            waypoint = center;
    }
    return waypoint;
}
