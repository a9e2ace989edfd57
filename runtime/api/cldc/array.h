/* The runtime's side of <midp/array.h>. */
#ifndef CB_CLDC_ARRAY_H
#define CB_CLDC_ARRAY_H

#include <midp/array.h>

/* An array by either set of rules, or NULL with an error from `function`. `element` may be NULL. */
void *cb_array_new(const char *function, midp_class *element, const int *lengths, int dimensions,
                   size_t element_size);

/* The object behind an array, for cb_hold. NULL for any other pointer, which is never read. */
void *cb_array_object(const void *elements);

/*
 * True if `length` elements from `offset` lie in an array of `count`. Otherwise fails with a
 * NullPointerException or with `status`.
 */
bool cb_check_array(const char *function, midp_status status, const void *array, int count,
                    int offset, int length);

#endif
