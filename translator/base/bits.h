/* Sets of small numbers, as rows of words. */
#ifndef CB_TRANSLATOR_BITS_H
#define CB_TRANSLATOR_BITS_H

#include <stdbool.h>
#include <stdint.h>

static inline int cb_words_for(int bits)
{
    return bits / 64 + 1;
}

static inline bool cb_has_bit(const uint64_t *set, int bit)
{
    return set[bit / 64] >> bit % 64 & 1;
}

static inline void cb_set_bit(uint64_t *set, int bit)
{
    set[bit / 64] |= UINT64_C(1) << bit % 64;
}

static inline void cb_clear_bit(uint64_t *set, int bit)
{
    set[bit / 64] &= ~(UINT64_C(1) << bit % 64);
}

/* These two change `set` to the union or the intersection. True if it is now different. */

static inline bool cb_unite(uint64_t *set, const uint64_t *other, int words)
{
    uint64_t added = 0;
    for (int i = 0; i < words; i++) {
        added |= other[i] & ~set[i];
        set[i] |= other[i];
    }
    return added;
}

static inline bool cb_intersect(uint64_t *set, const uint64_t *other, int words)
{
    uint64_t removed = 0;
    for (int i = 0; i < words; i++) {
        removed |= set[i] & ~other[i];
        set[i] &= other[i];
    }
    return removed;
}

/* True if some number is in both. */
static inline bool cb_overlap(const uint64_t *set, const uint64_t *other, int words)
{
    uint64_t shared = 0;
    for (int i = 0; i < words; i++)
        shared |= set[i] & other[i];
    return shared;
}

static inline bool cb_is_empty_set(const uint64_t *set, int words)
{
    return !cb_overlap(set, set, words);
}

#endif
