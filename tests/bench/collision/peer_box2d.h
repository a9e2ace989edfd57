/* Box2D 3's dynamic tree as a broad phase. It is built only where Box2D 3 is installed. */
#ifndef BENCH_PEER_BOX2D_H
#define BENCH_PEER_BOX2D_H

#include "body.h"

typedef struct box2d_peer box2d_peer;

/*
 * Watches `bodies`, which the caller moves. Each box is padded for `steps_ahead` steps. One that
 * leaves its padding is inserted again, or with `rebuilds` enlarged as Box2D's own world does it.
 */
box2d_peer *box2d_peer_new(const body *bodies, int count, int steps_ahead, bool rebuilds);

/* Updates the tree, and reports each pair that overlaps. */
void box2d_peer_step(box2d_peer *peer, void (*report)(void *self, int a, int b), void *self);

/* Accepts NULL. */
void box2d_peer_free(box2d_peer *peer);

#endif
