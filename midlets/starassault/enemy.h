/* Everything that can be shot. enemy.c has their life and death, and tactics.c their minds. */
#ifndef ENEMY_H
#define ENEMY_H

#include "entity.h"

/* In the order of their activators in level.h. */
typedef enum { ENEMY_DRONE, ENEMY_TURRET, ENEMY_FIGHTER, ENEMY_BARREL, ENEMY_WARDEN } enemy_kind;

enum { WARNING_TIME = 12 }; /* a gun glows for this long before it fires */

typedef struct {
    entity base;
    enemy_kind kind;
    int health, full_health;
    int heading;
    int reload;
    int volleys;    /* fired so far */
    int alert_time; /* it hunts the ship meanwhile */
    int flash_time; /* it was just hit */
    int fuse;       /* once its health is gone, the time until it blows up */
} enemy;

extern const midp_actor_callbacks ENEMY_CLASS;

/* An enemy at full health, or NULL if the pool is empty. */
enemy *enemy_spawn(world *w, enemy_kind kind, point where);

/* Turns the activators around a place into enemies. Those far away cost nothing. */
void enemy_wake_those_near(world *w, point where);

/* A hit that travels along `heading`. */
void enemy_hurt(enemy *e, int damage, int heading);

/* One step of looking, steering and shooting. */
void enemy_think(enemy *e);

#endif
