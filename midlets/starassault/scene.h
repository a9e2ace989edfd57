/* The picture of the world: stars, the level's TiledLayer and the gateway, seen by a camera. */
#ifndef SCENE_H
#define SCENE_H

#include "world.h"

typedef struct {
    const world *world;
    midp_tiled_layer *tiles; /* one for the whole run, filled afresh for each level */
    int lamp;                /* the animated tile */
    int theme;               /* the tile before this level's row of the tile sheet */
    point lead;              /* how far the camera looks ahead of the ship, in MathFP */
} scene;

/* False if memory ran out. */
bool scene_init(scene *s, const world *w);

/* Lays the tiles of the world's new level. */
void scene_start_level(scene *s);

/* One step of the camera and the animated tiles. */
void scene_cycle(scene *s);

/* Fills the screen below `top`. */
void scene_render(const scene *s, midp_graphics *g, int top, bool shows_ship);

#endif
