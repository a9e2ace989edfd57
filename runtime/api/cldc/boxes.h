/* The runtime's side of <midp/boxes.h>. */
#ifndef CB_CLDC_BOXES_H
#define CB_CLDC_BOXES_H

#include <midp/boxes.h>

#include "core/heap.h"

/* Under Java's rules: true if `pointer` is an Integer, whose value is then at hand. */
static inline bool cb_is_integer(const void *pointer)
{
    return cb_heap_has_class(pointer, &midp_integer_class);
}

static inline int cb_integer_value(const void *integer)
{
    return (int)*(const int64_t *)integer;
}

/* Without Java's rules: true, with its hash, if `pointer` is a box. It may be anything. */
bool cb_pooled_box_hash(const void *pointer, int *hash);

#endif
