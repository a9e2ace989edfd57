/* A car or a truck. Its hit box is its picture, which has no empty border. */
#ifndef VEHICLE_ACTOR_H
#define VEHICLE_ACTOR_H

#include "art.h"

typedef struct {
    midp_actor *actor;
    midp_animated_sprite *sprite;
    int speed;       /* pixels per 100 ms, negative to the left */
    int pace;        /* the percentage of that speed at which it drives */
    int carry;       /* the part of a pixel that it has driven but not yet moved */
    int left, right; /* the ends of its loop, where it is out of sight */
} vehicle_actor;

/* `run_up` is the loop's length off screen. Those in one lane share it, and so stay apart. */
void vehicle_actor_init(vehicle_actor *vehicle, const layout *l, const sheet *model, int paint,
                        int row, int speed, int run_up);

void vehicle_actor_restart(vehicle_actor *vehicle, int x);

#endif
