/*
 * The grid: square cells, a little larger than the usual body. A body is a tenant of each cell that
 * it touches, and only tenants of one cell are tested against each other.
 *
 * The plane has no end, so cells share a table of slots by hashing. Strangers that land in one slot
 * cost a wasted test and nothing else.
 */
#include <assert.h>
#include <string.h>

#include "api/kit/pairs.h"

/*
 * Two bodies may share several cells. Only in the top left one of those is one of them in its first
 * column and one in its first row, so that is where they meet. These bits extend an entry's traits.
 */
enum { FIRST_COLUMN = 4, FIRST_ROW = 8, FIRST_CELL = FIRST_COLUMN | FIRST_ROW, TRAIT_BITS = 4 };

enum { NOBODY = 0, TENANTS_PER_ENTRY = 4, LARGEST_CELL_BITS = 31, MAX_SAMPLES = 64 };

/* 0.618... times 2^32. Its multiples, wrapping at 2^32, spread more evenly than any other's. */
#define GOLDEN_RATIO 0x9e3779b9U

typedef struct {
    int who;      /* the entry's place in the index, above TRAIT_BITS of traits */
    int previous; /* the tenant that came to this slot before, or NOBODY */
} tenant;

typedef struct {
    int cell_bits;
    uint32_t slot_mask, row_stride;
    int *latest;     /* per slot, its latest tenant */
    tenant *tenants; /* from 1, in the order of the entries */
    int tenant_end;
    tenant *walkers; /* for offer_pairs */
} grid;

/* Four to eight slots for each entry, so that strangers seldom share one. */
static int slot_bits_for(int count)
{
    return cb_bit_length((uint32_t)count) + 2;
}

/* Room for every entry to have four cells, and for one to have them all. */
static size_t tenants_for(int count, size_t slots)
{
    return 1 + TENANTS_PER_ENTRY * (size_t)count + slots;
}

static size_t memory_for(int count)
{
    const size_t slots = (size_t)1 << slot_bits_for(count);
    return sizeof(grid) + slots * sizeof(int) + 2 * tenants_for(count, slots) * sizeof(tenant);
}

static cb_extent cells_under(const grid *g, cb_extent area)
{
    return (cb_extent){area.left >> g->cell_bits, area.top >> g->cell_bits,
                       area.right >> g->cell_bits, area.bottom >> g->cell_bits};
}

static int64_t count_of(cb_extent cells)
{
    return ((int64_t)cells.right - cells.left + 1) * ((int64_t)cells.bottom - cells.top + 1);
}

static int slot_of(const grid *g, int column, int row)
{
    return (int)(((uint32_t)row * g->row_stride + (uint32_t)column) & g->slot_mask);
}

static int firsts(cb_extent cells, int column, int row)
{
    return (column == cells.left ? FIRST_COLUMN : 0) | (row == cells.top ? FIRST_ROW : 0);
}

/* Two to four times the usual size. A mean of logarithms is not thrown by a few giants. */
static int choose_cell_bits(const cb_index *index)
{
    const int count = (int)cb_max(1, cb_min(index->count / 8, MAX_SAMPLES));
    int sum = 0;
    for (uint32_t i = 1; i <= (uint32_t)count; i++) {
        const uint64_t spot = i * GOLDEN_RATIO;
        const cb_extent *e = &index->entries[spot * (uint64_t)index->count >> 32].extent;
        sum += cb_bit_length((uint32_t)(e->right - e->left) | (uint32_t)(e->bottom - e->top));
    }
    return (int)cb_min((sum + count / 2) / count + 1, LARGEST_CELL_BITS);
}

/*
 * These three list tenants at `next`, with `previous` holding the slot for now, and return the end.
 */

/* Nearly every body is within 2 x 2 cells. All four are written and those it has are kept. */
static tenant *list_small(const grid *g, cb_extent cells, int who, tenant *next)
{
    const size_t wide = (unsigned)(cells.right - cells.left),
                 tall = (unsigned)(cells.bottom - cells.top);
    *next++ = (tenant){who | FIRST_CELL, slot_of(g, cells.left, cells.top)};
    *next = (tenant){who | FIRST_ROW, slot_of(g, cells.right, cells.top)};
    next += wide;
    *next = (tenant){who | FIRST_COLUMN, slot_of(g, cells.left, cells.bottom)};
    next += tall;
    *next = (tenant){who, slot_of(g, cells.right, cells.bottom)};
    return next + (wide & tall);
}

static bool is_giant(const grid *g, cb_extent cells)
{
    return count_of(cells) > g->slot_mask;
}

/* NULL if there is no room. A giant has as many cells as there are slots, and takes each once. */
__attribute__((noinline)) static tenant *list_large(const grid *g, const cb_entry *entry, int who,
                                                    tenant *next)
{
    const cb_extent cells = cells_under(g, entry->extent);
    const tenant *end = g->tenants + tenants_for((who >> TRAIT_BITS) + 1, g->slot_mask + 1);
    if (cb_min(count_of(cells), g->slot_mask + 1) > end - next)
        return NULL;
    if (is_giant(g, cells)) {
        for (int slot = 0; slot <= (int)g->slot_mask; slot++)
            *next++ = (tenant){who | FIRST_CELL, slot};
        return next;
    }
    for (int row = cells.top; row <= cells.bottom; row++)
        for (int column = cells.left; column <= cells.right; column++)
            *next++ = (tenant){who | firsts(cells, column, row), slot_of(g, column, row)};
    return next;
}

static tenant *list_tenants(const grid *g, const cb_index *index, tenant *next)
{
    assert(next);
    const grid copy = *g; /* which the compiler may keep in registers */
    const cb_entry *entry = index->entries, *end = entry + index->count;
    for (int place = 0; entry < end; entry++, place += 1 << TRAIT_BITS) {
        const cb_extent cells = cells_under(&copy, entry->extent);
        if (((cells.right - cells.left) | (cells.bottom - cells.top)) <= 1)
            next = list_small(&copy, cells, place | entry->traits, next);
        else if (!(next = list_large(g, entry, place | entry->traits, next)))
            break;
    }
    return next;
}

static void build(cb_index *index)
{
    grid *g = index->memory;
    const int slot_bits = slot_bits_for(index->count);
    g->slot_mask = (1U << slot_bits) - 1;
    g->row_stride = GOLDEN_RATIO >> (32 - slot_bits) | 1;
    g->latest = (int *)(g + 1);
    g->tenants = (tenant *)(g->latest + g->slot_mask + 1);
    g->walkers = g->tenants + tenants_for(index->count, g->slot_mask + 1);

    g->cell_bits = choose_cell_bits(index);
    const tenant *listed;
    while (!(listed = list_tenants(g, index, g->tenants + 1)))
        g->cell_bits++;
    g->tenant_end = (int)(listed - g->tenants);

    int *latest = memset(g->latest, NOBODY, sizeof(int) << slot_bits);
    tenant *tenants = g->tenants;
    for (int i = 1, end = g->tenant_end; i < end; i++) {
        const int slot = tenants[i].previous;
        tenants[i].previous = latest[slot];
        latest[slot] = i;
    }
}

/* Takes `count` walkers one step, and writes those who have further to go from `next` on. */
__attribute__((noinline)) static tenant *walk(const tenant *tenants, const tenant *walkers,
                                              ptrdiff_t count, tenant *next, cb_pair_finder *finder,
                                              const cb_index *index)
{
    cb_pair meetings[CB_CANDIDATE_BATCH];
    size_t worthwhile = 0;
    /* In a large world each step is a cache miss, so all of them are started at once. */
    const bool is_large = cb_index_outgrows_cache(index);
    for (ptrdiff_t i = 0; is_large && i < count; i++)
        __builtin_prefetch(&tenants[walkers[i].previous]);
    for (const tenant *walker = walkers; walker < walkers + count; walker++) {
        const int who = walker->who;
        const tenant met = tenants[walker->previous];
        *next = (tenant){who, met.previous};
        next += met.previous != NOBODY;
        meetings[worthwhile] = (cb_pair){who >> TRAIT_BITS, met.who >> TRAIT_BITS};
        worthwhile += (~(who | met.who) & (FIRST_CELL | CB_WORTH_A_TEST)) == 0;
    }
    cb_pairs_test_entries(finder, index, meetings, (int)worthwhile);
    return next;
}

/*
 * Each tenant walks back through those who came to its slot before it. They all take one step in
 * each round, which spares the processor guessing where each of many short walks will end.
 */
static void offer_pairs(const cb_index *index, cb_pair_finder *finder)
{
    const grid *g = index->memory;
    tenant *end = g->walkers;
    for (const tenant *t = g->tenants + 1, *last = g->tenants + g->tenant_end; t < last; t++) {
        *end = *t;
        end += t->previous != NOBODY;
    }
    while (end > g->walkers && !finder->out_of_memory) {
        const ptrdiff_t count = end - g->walkers;
        end = g->walkers;
        for (ptrdiff_t i = 0; i < count; i += CB_CANDIDATE_BATCH)
            end = walk(g->tenants, g->walkers + i, cb_min(count - i, CB_CANDIDATE_BATCH), end,
                       finder, index);
    }
}

static void search(const cb_index *index, cb_extent area, cb_entry_visitor visit, void *context)
{
    const grid *g = index->memory;
    const cb_extent cells = cells_under(g, area);
    if (count_of(cells) > index->count) {
        cb_all_pairs.search(index, area, visit, context);
        return;
    }
    for (int row = cells.top; row <= cells.bottom; row++)
        for (int column = cells.left; column <= cells.right; column++)
            for (int t = g->latest[slot_of(g, column, row)]; t; t = g->tenants[t].previous)
                if (((g->tenants[t].who | firsts(cells, column, row)) & FIRST_CELL) == FIRST_CELL)
                    visit(context, &index->entries[g->tenants[t].who >> TRAIT_BITS]);
}

/* Of the entries in a cell that is known to have one, the last that is no giant. */
static int last_entry_in(const cb_index *index, int column, int row)
{
    const grid *g = index->memory;
    const cb_extent cell = {column, row, column, row};
    for (int t = g->latest[slot_of(g, column, row)];; t = g->tenants[t].previous) {
        const int entry = g->tenants[t].who >> TRAIT_BITS;
        const cb_extent cells = cells_under(g, index->entries[entry].extent);
        if (cb_extents_overlap(&cells, &cell) && !is_giant(g, cells))
            return entry;
    }
}

static void list_cells(const cb_index *index, cb_cell_list *list)
{
    const grid *g = index->memory;
    const int64_t size = (int64_t)1 << g->cell_bits;
    for (int i = 0; i < index->count; i++) {
        const cb_extent cells = cells_under(g, index->entries[i].extent);
        for (int row = cells.top; row <= cells.bottom && !is_giant(g, cells); row++)
            for (int column = cells.left; column <= cells.right; column++)
                if (last_entry_in(index, column, row) == i)
                    cb_cell_list_add(list, (cb_extent){(int)(column * size), (int)(row * size),
                                                       (int)(column * size + size - 1),
                                                       (int)(row * size + size - 1)});
    }
}

const cb_broad_phase cb_grid = {memory_for, build, offer_pairs, search, list_cells};
