/* What a Vector or a Hashtable needs in order to lend Enumerations. */
#ifndef CB_CLDC_ENUMERATION_H
#define CB_CLDC_ENUMERATION_H

#include <midp/vector.h>

#include "core/object.h"

/* The start of each kind of collection. */
typedef struct {
    cb_object object;
    midp_enumeration *enumerations; /* held; the latest used is first */
} cb_collection;

/* How far a walk has got. It holds no pointer, so no change to the collection makes it dangle. */
typedef struct {
    int index;
    int64_t serial; /* only in a Hashtable */
} cb_enumeration_walk;

/* Moves the walk past one element, which it gives. False if none is left. */
typedef bool (*cb_walk_step)(const cb_collection *collection, cb_enumeration_walk *walk,
                             const void **element);

struct midp_enumeration {
    cb_object object;
    cb_collection *collection; /* which holds this */
    midp_enumeration *older;
    cb_walk_step step;
    cb_enumeration_walk walk;
    bool is_finished;
};

/* Lends an enumeration, made new only if none of the collection's own can be used again. */
midp_enumeration *cb_collection_enumerate(cb_collection *collection, cb_walk_step step,
                                          cb_enumeration_walk start);

/* The `finalize` of a collection's class. */
void cb_collection_finalize(void *collection);

#endif
