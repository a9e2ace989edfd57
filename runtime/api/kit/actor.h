/* The inside of an Actor, which its pool shares. */
#ifndef CB_KIT_ACTOR_H
#define CB_KIT_ACTOR_H

#include <midp/actor.h>

#include "core/object.h"

struct midp_actor {
    cb_object object;
    midp_actor_callbacks callbacks;
    void *self;
    midp_box box;

    const midp_actor_pool *pool; /* not held: the pool holds the actor */
    int pool_index;
    uint64_t ticket; /* 0 while free; otherwise it rises with each actor that the pool lends */
};

extern const cb_class cb_actor_class;

#endif
