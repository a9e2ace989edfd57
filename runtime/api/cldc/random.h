/* Where `new Random()` gets its seed. */
#ifndef CB_CLDC_RANDOM_H
#define CB_CLDC_RANDOM_H

#include <stdint.h>

/* The next `new Random()` gets `seed`, and later ones derive from it. 0 again after a reset. */
void cb_random_use_seed(int64_t seed);

#endif
