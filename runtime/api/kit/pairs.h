/* The narrow phase: tests the pairs that a broad phase offers, and puts the hits in order. */
#ifndef CB_KIT_PAIRS_H
#define CB_KIT_PAIRS_H

#include "api/kit/index.h"

typedef struct {
    int a, b; /* bodies, with a < b once they are sorted */
} cb_pair;

typedef struct {
    cb_pair *pairs;
    int count, capacity;
} cb_pair_list;

typedef struct {
    const cb_entry *a, *b;
} cb_candidate;

enum { CB_CANDIDATE_BATCH = 256 };

typedef struct cb_pair_finder {
    void *owner; /* of the lists' memory */
    cb_pair_list found, spare;
    bool out_of_memory;
    int64_t test_count;
    int candidate_count;
    cb_candidate candidates[CB_CANDIDATE_BATCH];
} cb_pair_finder;

/* Starts a search. */
void cb_pairs_begin(cb_pair_finder *finder);

/* Tests the candidates that are waiting. */
void cb_pairs_test(cb_pair_finder *finder);

/* Tests up to a batch of pairs of places in `index` at once. All are worth a test. */
void cb_pairs_test_entries(cb_pair_finder *finder, const cb_index *index, const cb_pair *places,
                           int count);

/* Queues a test, if it is worth one. */
static inline void cb_pairs_offer(cb_pair_finder *finder, const cb_entry *a, const cb_entry *b)
{
    finder->candidates[finder->candidate_count] = (cb_candidate){a, b};
    finder->candidate_count += (a->traits | b->traits) == CB_WORTH_A_TEST;
    if (finder->candidate_count == CB_CANDIDATE_BATCH)
        cb_pairs_test(finder);
}

/* Offers every pair among `count` entries. */
void cb_pairs_offer_all(cb_pair_finder *finder, const cb_entry *entries, int count);

/*
 * Ends the search and merges the pairs found into `result`, in order and each once. Bodies are
 * numbered below `body_limit`. False, with `result` as it was, if memory ran out.
 */
bool cb_pairs_finish(cb_pair_finder *finder, int body_limit, cb_pair_list *result);

#endif
