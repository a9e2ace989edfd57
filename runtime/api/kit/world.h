/*
 * The inside of a collision world.
 *
 * An index is quickest when it is built in one go, but rebuilding it for a few movers would waste
 * the time of all the rest. So there are two. Bodies that have been still for a while are in the
 * RESTING index, which is seldom rebuilt; the others are in the ACTIVE one. A body that changes is
 * LOOSE until the next rebuild, and its old entry no longer counts.
 */
#ifndef CB_KIT_WORLD_H
#define CB_KIT_WORLD_H

#include <midp/collision_world.h>

#include "api/kit/pairs.h"
#include "core/object.h"

typedef enum { CB_RESTING, CB_ACTIVE, CB_LOOSE } cb_place;

typedef struct {
    midp_box box; /* empty once removed */
    union {
        void *data;
        int next_removed;
    };
    uint64_t moved_before; /* the step that followed its last change */
    uint8_t place;
    bool is_static, is_removed;
    bool is_found; /* by the query under way */
} cb_body;

/* What grows with the number of bodies, so that a step or a query never runs out of it. */
typedef struct {
    cb_index indexes[CB_LOOSE]; /* by place */
    int *loose;
    int loose_count;
    uint64_t *hits; /* of the query under way */
} cb_workspace;

struct midp_collision_world {
    cb_object object;
    midp_broad_phase method_number;
    const cb_broad_phase *method;

    cb_body *bodies;
    int body_limit, capacity; /* the numbers given out so far, and room for more */
    int body_count;
    int first_removed, last_removed; /* a queue of numbers to give out again */
    cb_workspace work;

    uint64_t next_step;
    int moved_count; /* since the last step */
    /* Work that a rebuild would have saved. Once it equals a rebuild's cost, one is made. */
    int64_t idle_entries_built, loose_bodies_scanned;

    cb_pair_list pairs; /* as of the last step */
    bool is_reporting;
    cb_pair_finder finder;
};

extern const cb_class cb_collision_world_class;

/* Empties both indexes, which leaves every body loose. */
void cb_world_loosen_all(midp_collision_world *world);

/* Rebuilds the active index, with the loose bodies in it. */
void cb_world_index_loose(midp_collision_world *world);

#endif
