/* Arrays under Java's rules: each is a cell of the heap, whose header has its class and length. */
#ifndef CB_CLDC_COLLECTED_ARRAY_H
#define CB_CLDC_COLLECTED_ARRAY_H

#include "core/heap.h"

/* The class of the elements of `pointer`, which may be anything, or NULL if it is no such array. */
static inline midp_class *cb_element_class(const void *pointer)
{
    const midp_class *type = cb_heap_class_at(pointer);
    return type ? type->notes.element : NULL;
}

/*
 * `element` may be NULL, for a guess from the size. No length is negative. NULL with an
 * OutOfMemoryError.
 */
void *cb_collected_array_new(midp_class *element, const int *lengths, int dimensions,
                             size_t element_size);

/* System.arraycopy. */
midp_status cb_collected_array_copy(const char *function, const void *source, int source_offset,
                                    void *target, int target_offset, int length);

#endif
