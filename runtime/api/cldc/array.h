/* The runtime's side of <midp/array.h>. */
#ifndef CB_CLDC_ARRAY_H
#define CB_CLDC_ARRAY_H

#include <midp/array.h>

/* The object behind an array, for cb_hold. NULL for any other pointer, which is never read. */
void *cb_array_object(const void *elements);

/*
 * True if `length` elements from `offset` lie in an array of `count`. Otherwise fails with a
 * NullPointerException or with `status`.
 */
bool cb_check_array(const char *function, midp_status status, const void *array, int count,
                    int offset, int length);

#endif
