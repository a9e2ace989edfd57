/* Bullets, the player's and the enemies'. */
#ifndef BULLET_H
#define BULLET_H

#include "entity.h"

enum { BULLET_SIZE = 4 };

typedef enum { SIDE_PLAYER, SIDE_ENEMY } bullet_side;

typedef struct {
    entity base;
    bullet_side side;
    int heading;
} bullet;

extern const midp_actor_callbacks BULLET_CLASS;

/* Fires one, unless all are in the air. `speed` is a MathFP value. */
void bullet_fire(world *w, bullet_side side, point from, int heading, int speed);

#endif
