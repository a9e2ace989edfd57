/* What the broad-phase rows move about. */
#ifndef BENCH_BODY_H
#define BENCH_BODY_H

#include <midp/collision_world.h>

typedef struct {
    midp_box box;
    int vx, vy;
    int cluster;
} body;

static inline bool bodies_overlap(const body *a, const body *b)
{
    return (a->box.x < b->box.x + b->box.width) & (b->box.x < a->box.x + a->box.width) &
           (a->box.y < b->box.y + b->box.height) & (b->box.y < a->box.y + a->box.height);
}

#endif
