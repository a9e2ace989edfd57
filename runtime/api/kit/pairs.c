#include "api/kit/pairs.h"

#include <string.h>

#include "core/object.h"

enum { MAX_DIGIT_BITS = 10 };

static inline bool reserve(cb_pair_finder *finder, cb_pair_list *list, int64_t count)
{
    if (finder->out_of_memory)
        return false;
    if (count <= list->capacity)
        return true;
    cb_pair *pairs = cb_reserve(finder->owner, list->pairs, &list->capacity, count, sizeof *pairs);
    if (pairs)
        list->pairs = pairs;
    finder->out_of_memory = !pairs;
    return pairs != NULL;
}

void cb_pairs_begin(cb_pair_finder *finder)
{
    finder->out_of_memory = false;
    finder->found.count = 0;
}

/* Every pair is written and only a hit is kept, so there is no branch to guess wrong. */
static inline cb_pair *keep_if_hit(cb_pair *next, const cb_entry *a, const cb_entry *b)
{
    *next = (cb_pair){a->body, b->body};
    return next + cb_extents_overlap(&a->extent, &b->extent);
}

void cb_pairs_test(cb_pair_finder *finder)
{
    const int count = finder->candidate_count;
    finder->candidate_count = 0;
    if (!reserve(finder, &finder->found, finder->found.count + CB_CANDIDATE_BATCH))
        return;
    cb_pair *next = finder->found.pairs + finder->found.count;
    for (int i = 0; i < count; i++)
        next = keep_if_hit(next, finder->candidates[i].a, finder->candidates[i].b);
    finder->found.count = (int)(next - finder->found.pairs);
    finder->test_count += count;
}

void cb_pairs_test_entries(cb_pair_finder *finder, const cb_index *index, const cb_pair *places,
                           int count)
{
    if (!reserve(finder, &finder->found, finder->found.count + CB_CANDIDATE_BATCH))
        return;
    cb_pair *next = finder->found.pairs + finder->found.count;
    const cb_entry *entries = index->entries;
    const bool is_large = cb_index_outgrows_cache(index);
    for (int i = 0; is_large && i < count; i++) {
        __builtin_prefetch(&entries[places[i].a]);
        __builtin_prefetch(&entries[places[i].b]);
    }
    for (int i = 0; i < count; i++)
        next = keep_if_hit(next, &entries[places[i].a], &entries[places[i].b]);
    finder->found.count = (int)(next - finder->found.pairs);
    finder->test_count += count;
}

void cb_pairs_offer_all(cb_pair_finder *finder, const cb_entry *entries, int count)
{
    for (int i = 0; i < count && !finder->out_of_memory; i++)
        for (int j = i + 1; j < count; j++)
            cb_pairs_offer(finder, &entries[i], &entries[j]);
}

/*
 * One pass of a radix sort: orders `found` by some bits of a or of b, and keeps ties as they are.
 */
__attribute__((always_inline)) static inline void sort_by_digit(cb_pair_finder *finder, bool of_a,
                                                                int shift, int bits)
{
    const cb_pair_list from = finder->found, to = finder->spare;
    const int mask = (1 << bits) - 1;
    int places[1 << MAX_DIGIT_BITS];
    memset(places, 0, sizeof *places << bits);
    for (int i = 0; i < from.count; i++)
        places[(of_a ? from.pairs[i].a : from.pairs[i].b) >> shift & mask]++;
    for (int digit = 0, place = 0; digit <= mask; digit++) {
        const int count = places[digit];
        places[digit] = place;
        place += count;
    }
    for (int i = 0; i < from.count; i++)
        to.pairs[places[(of_a ? from.pairs[i].a : from.pairs[i].b) >> shift & mask]++] =
            from.pairs[i];
    finder->found = (cb_pair_list){to.pairs, from.count, to.capacity};
    finder->spare = from;
}

static uint64_t rank_of(cb_pair pair)
{
    return (uint64_t)pair.a << 32 | (uint32_t)pair.b;
}

/* An insertion sort, for a list that is nearly in order. False if it proves not to be. */
static bool finish_by_insertion(cb_pair_list *list)
{
    cb_pair *pairs = list->pairs;
    int moves_left = list->count;
    for (int i = 1; i < list->count && moves_left >= 0; i++) {
        const cb_pair moving = pairs[i];
        int place = i;
        for (; place > 0 && rank_of(pairs[place - 1]) > rank_of(moving); place--)
            pairs[place] = pairs[place - 1];
        pairs[place] = moving;
        moves_left -= i - place;
    }
    return moves_left >= 0;
}

static void sort(cb_pair_finder *finder, int body_limit)
{
    cb_pair *pairs = finder->found.pairs;
    for (int i = 0, count = finder->found.count; i < count; i++) {
        const int low = pairs[i].a < pairs[i].b ? pairs[i].a : pairs[i].b;
        pairs[i] = (cb_pair){low, pairs[i].a ^ pairs[i].b ^ low};
    }
    /* A digit with many more values than there are pairs takes longer to count than to sort. */
    const int widest =
        (int)cb_min(cb_bit_length((uint32_t)finder->found.count | 8) + 1, MAX_DIGIT_BITS);
    const int bits = cb_bit_length((uint32_t)body_limit);
    const int passes = (bits + widest - 1) / widest;
    const int digit_bits = (bits + passes - 1) / passes;
    /* Most bodies touch only one or two others, so an order by `a` alone is nearly right. */
    for (int shift = 0; shift < bits; shift += digit_bits)
        sort_by_digit(finder, true, shift, digit_bits);
    if (finish_by_insertion(&finder->found))
        return;
    for (int shift = 0; shift < bits; shift += digit_bits)
        sort_by_digit(finder, false, shift, digit_bits);
    for (int shift = 0; shift < bits; shift += digit_bits)
        sort_by_digit(finder, true, shift, digit_bits);
}

/* A grid's cells share slots, so it can offer a pair twice, or a large body to itself. */
static void drop_repeats(cb_pair_list *sorted)
{
    int count = 0;
    uint64_t previous = 0;
    for (const cb_pair *pair = sorted->pairs, *end = pair + sorted->count; pair < end; pair++) {
        if (pair->a != pair->b && rank_of(*pair) != previous)
            sorted->pairs[count++] = *pair;
        previous = rank_of(*pair);
    }
    sorted->count = count;
}

/* Works from the end, so that it needs no third list. */
static void merge(cb_pair_list *into, const cb_pair_list *from)
{
    cb_pair *pairs = into->pairs;
    for (int old = into->count, added = from->count; added > 0; added--) {
        const cb_pair pair = from->pairs[added - 1];
        for (; old > 0 && rank_of(pairs[old - 1]) > rank_of(pair); old--)
            pairs[old + added - 1] = pairs[old - 1];
        pairs[old + added - 1] = pair;
    }
    into->count += from->count;
}

bool cb_pairs_finish(cb_pair_finder *finder, int body_limit, cb_pair_list *result)
{
    cb_pairs_test(finder);
    const int64_t room = cb_max(result->count + finder->found.count, finder->found.capacity);
    if (!reserve(finder, &finder->spare, finder->found.capacity) || !reserve(finder, result, room))
        return false;
    sort(finder, body_limit);
    drop_repeats(&finder->found);
    merge(result, &finder->found);
    return true;
}
