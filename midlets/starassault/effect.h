/* Fire, sparks and floating words. They touch nothing, and are left out if their pool is empty. */
#ifndef EFFECT_H
#define EFFECT_H

#include "entity.h"

typedef enum { EFFECT_SPARK, EFFECT_FIREBALL, EFFECT_RING, EFFECT_LABEL } effect_kind;
typedef enum { EXPLOSION_SMALL, EXPLOSION_LARGE, EXPLOSION_HUGE } explosion_size;

typedef struct {
    entity base; /* with a negative age, it has yet to appear */
    effect_kind kind;
    int lifetime;
    int radius;
    int color;
    char text[12];
} effect;

extern const midp_actor_callbacks EFFECT_CLASS;

/* Sparks that fly off in all directions. */
void effect_sparks(world *w, point where, int count, int color);

/* A shock wave that spreads to `radius`. */
void effect_ring(world *w, point where, int radius);

/* Fireballs and sparks, with a sound and a shake of the camera. A huge one adds a shock wave. */
void effect_explosion(world *w, point where, explosion_size size);

/* A short word, or a number, that rises and goes. */
void effect_label(world *w, point where, const char *text);
void effect_points(world *w, point where, int points);

#endif
