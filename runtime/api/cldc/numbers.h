#ifndef CB_CLDC_NUMBERS_H
#define CB_CLDC_NUMBERS_H

#include <midp/numbers.h>

/* True if `pointer`, which may be anything, is a number from midp_integer_new. */
bool cb_is_boxed_number(const void *pointer);

#endif
