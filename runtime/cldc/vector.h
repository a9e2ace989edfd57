/* The inside of a Vector, which Enumeration and Hashtable build on. */
#ifndef CB_CLDC_VECTOR_H
#define CB_CLDC_VECTOR_H

#include <midp/vector.h>

#include "core/object.h"

struct midp_vector {
    cb_object object;
    const void **elements;
    int size, capacity;
    midp_enumeration *enumerations; /* held; the latest used is first */
};

/* An empty vector, held by the caller. */
midp_vector *cb_vector_new_held(void);

typedef enum { CB_FIRST_TO_LAST, CB_LAST_TO_FIRST } cb_walk_order;

/* Lends an enumeration, made new only if none of the vector's own can be used again. */
midp_enumeration *cb_vector_enumerate(midp_vector *vector, cb_walk_order order);

void cb_vector_drop_enumerations(midp_vector *vector);

#endif
