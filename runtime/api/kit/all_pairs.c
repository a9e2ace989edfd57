/* No broad phase at all: n bodies make n(n - 1) / 2 tests. The others must agree with it. */
#include "api/kit/pairs.h"

static size_t memory_for(int count)
{
    (void)count;
    return 0;
}

static void offer_pairs(const cb_index *index, cb_pair_finder *finder)
{
    cb_pairs_offer_all(finder, index->entries, index->count);
}

static void search(const cb_index *index, cb_extent area, cb_entry_visitor visit, void *context)
{
    (void)area;
    for (int i = 0; i < index->count; i++)
        visit(context, &index->entries[i]);
}

const cb_broad_phase cb_all_pairs = {memory_for, NULL, offer_pairs, search, NULL};
