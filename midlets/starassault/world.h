/*
 * One game: the level, everything in it, and the score. It knows nothing of keys or screens, and
 * drawing never changes it, so a game plays the same on every handset.
 */
#ifndef WORLD_H
#define WORLD_H

#include "bullet.h"
#include "effect.h"
#include "enemy.h"
#include "level.h"
#include "pickup.h"
#include "ship.h"
#include "sounds.h"

enum { MAX_ENEMIES = 128, MAX_BULLETS = 128, MAX_PICKUPS = 48, MAX_EFFECTS = 192 };
enum { MAX_SCORE = 9999999, MAX_LIVES = 5, MAX_CHAIN = 5 };

struct world {
    const view *view;
    midp_random *random;
    level level;
    ship ship;

    midp_actor_pool *enemies, *bullets, *pickups, *effects;
    enemy enemy_store[MAX_ENEMIES];
    bullet bullet_store[MAX_BULLETS];
    pickup pickup_store[MAX_PICKUPS];
    effect effect_store[MAX_EFFECTS];

    int time; /* steps since the level began */
    int score, lives, kills;
    int chain, chain_time; /* quick kills in a row multiply the score */
    int shake;             /* how hard the camera trembles */
    int gateway_delay;     /* once the warden is gone, the steps until it opens */
    bool is_gateway_open;
    unsigned sounds_due; /* a bit for each sound; the game screen plays and clears them */
};

/* Fills the pools. `v` is only used for drawing. False if memory ran out. */
bool world_init(world *w, const view *v);

/* Resets the score, the lives and the ship's guns. */
void world_new_game(world *w);

/* Generates a level and puts the ship at its start. */
void world_start_level(world *w, int number);

/* One step of everything but the ship, which the game screen flies. */
void world_cycle(world *w);

/* Draws everything but the scenery and the ship. */
void world_render(const world *w, midp_graphics *g);

/* True once the ship has flown into the open gateway. */
bool world_is_ship_at_gateway(const world *w);

/* Adds to the score, which earns a life now and then. */
void world_add_score(world *w, int points);

/* Counts a kill, and scores it by the length of the chain. */
void world_score_kill(world *w, point where, int points);

/* Asks for a sound, or for the camera to shake. */
void world_play(world *w, sound which);
void world_shake(world *w, int strength);

/* A random number from `min` to `max`, both included. */
int world_random(world *w, int min, int max);

#endif
