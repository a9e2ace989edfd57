/* The inside of a Vector, and of a Stack. */
#ifndef CB_CLDC_VECTOR_H
#define CB_CLDC_VECTOR_H

#include "api/cldc/enumeration.h"

struct midp_vector {
    cb_collection collection;
    const void **elements;
    int size, room;
    int capacity, increment; /* how Java would have allocated; only the midlet looks at it */
};

#endif
