/* The player's ship. */
#ifndef SHIP_H
#define SHIP_H

#include "controls.h"
#include "entity.h"

enum { SHIP_SIZE = 10, FULL_SHIELD = 100, MAX_GUNS = 3 };

typedef struct {
    entity base;
    int heading;
    int shield; /* the ship is destroyed when this runs out */
    int guns;
    int reload;
    int safe_time; /* nothing hurts it meanwhile */
    int calm_time; /* since it was last hurt */
    bool is_thrusting;
} ship;

/* Puts it there with a full shield, facing the way to the gateway, and safe for a moment. */
void ship_launch(ship *s, point where);

/* One step of flying and shooting. */
void ship_cycle(ship *s, controls wish);

/* Takes that much from the shield, unless the ship is safe. */
void ship_hurt(ship *s, int damage);

bool ship_is_alive(const ship *s);

void ship_render(const ship *s, midp_graphics *g);

#endif
