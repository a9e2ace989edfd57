/* The player. A key moves its goal at once, and the wombat gets there within three steps. */
#ifndef WOMBAT_ACTOR_H
#define WOMBAT_ACTOR_H

#include "art.h"

typedef struct {
    midp_actor *actor;
    midp_animated_sprite *sprite;
    const layout *layout;
    int row, column; /* where it is going */
    int still_ms;
} wombat_actor;

void wombat_actor_init(wombat_actor *wombat, const layout *l, const art *pictures);

/* Puts it in the middle of the bottom verge. */
void wombat_actor_restart(wombat_actor *wombat);

/* Hops the way of a game action. False if that is no direction, or leads off the screen. */
bool wombat_actor_hop(wombat_actor *wombat, int action);

void wombat_actor_flatten(wombat_actor *wombat);

/* True once it has landed on the top verge. */
bool wombat_actor_is_home(const wombat_actor *wombat);

#endif
