/* What enemies leave behind. */
#ifndef PICKUP_H
#define PICKUP_H

#include "entity.h"

typedef enum { PICKUP_GEM, PICKUP_SHIELD, PICKUP_GUN } pickup_kind;

typedef struct {
    entity base;
    pickup_kind kind;
} pickup;

extern const midp_actor_callbacks PICKUP_CLASS;

/* Throws one out from there, unless too many lie about. */
void pickup_drop(world *w, pickup_kind kind, point where);

#endif
