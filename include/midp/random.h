/* java.util.Random: for a given seed, the very numbers that Java gives. */
#ifndef MIDP_RANDOM_H
#define MIDP_RANDOM_H

#include <midp/error.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_random);

/*
 * A generator seeded by the run, where Java would use the time. With `--seed N` the first one
 * equals midp_random_new_with_seed(N), and each later one gets another seed derived from N.
 */
MIDP_API midp_random *midp_random_new(void);

/* A generator that starts from `seed`. */
MIDP_API midp_random *midp_random_new_with_seed(int64_t seed);

/* Starts again, as if just made with `seed`. */
MIDP_API void midp_random_set_seed(midp_random *random, int64_t seed);

/* What a subclass of Random overrides. */
typedef struct midp_random_callbacks {
    /* Every function below takes its bits from this, except midp_random_next: that is `super`. */
    int (*next)(void *self, int bits);
} midp_random_callbacks;

/* Makes the generator the base of the object `self`. `callbacks` is copied, and may be NULL. */
MIDP_API void midp_random_set_callbacks(midp_random *random, const midp_random_callbacks *callbacks,
                                        void *self);

/* The next 1 to 32 random bits. Any other count is an IllegalArgumentException. */
MIDP_API int midp_random_next(midp_random *random, int bits);

/* Any int, negative ones included. */
MIDP_API int midp_random_next_int(midp_random *random);

/* Java's nextInt(n): 0 to n - 1. An IllegalArgumentException unless `n` is positive. */
MIDP_API int midp_random_next_int_with_bound(midp_random *random, int n);

/* Any long. */
MIDP_API int64_t midp_random_next_long(midp_random *random);

/* At least 0 and less than 1. */
MIDP_API float midp_random_next_float(midp_random *random);
MIDP_API double midp_random_next_double(midp_random *random);

MIDP_END_DECLS

#endif
