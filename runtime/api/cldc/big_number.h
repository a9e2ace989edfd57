/* Whole numbers that are large enough to convert exactly between decimals and doubles. */
#ifndef CB_CLDC_BIG_NUMBER_H
#define CB_CLDC_BIG_NUMBER_H

#include <stdint.h>

/* No result may need more than this many bits. */
enum { CB_BIG_BITS = 3072 };

typedef struct {
    int count;                        /* the last of these is not zero */
    uint32_t words[CB_BIG_BITS / 32]; /* the lowest first */
} cb_big;

void cb_big_set(cb_big *n, uint64_t value);

/* n = n * factor + addend, where `factor` is not zero. */
void cb_big_multiply_add(cb_big *n, uint32_t factor, uint32_t addend);

/* n = n * 2^twos * 5^fives. A power that is negative counts as zero. */
void cb_big_scale(cb_big *n, int twos, int fives);

/* n = n + other. */
void cb_big_add(cb_big *n, const cb_big *other);

/* Negative, zero or positive, as a - b is. */
int cb_big_compare(const cb_big *a, const cb_big *b);

/* How many binary digits there are, and the lowest 64 of them. */
int cb_big_bit_length(const cb_big *n);
uint64_t cb_big_low_bits(const cb_big *n);

/* Returns n / divisor, which should be small, and leaves the remainder in `n`. */
int cb_big_take_quotient(cb_big *n, const cb_big *divisor);

#endif
