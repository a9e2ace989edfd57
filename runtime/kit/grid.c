/*
 * The grid: square cells, a little larger than the usual body. A body is a tenant of each cell that
 * it touches, and only tenants of one cell are tested against each other.
 *
 * The plane has no end, so cells share a table of slots by hashing. Strangers that land in one slot
 * cost a wasted test and nothing else.
 */
#include <string.h>

#include "kit/pairs.h"

/*
 * Two bodies may share several cells. Only in the top left one of those is one of them in its first
 * column and one in its first row, so that is where they meet. These bits extend an entry's traits.
 */
enum { FIRST_COLUMN = 4, FIRST_ROW = 8, FIRST_CELL = FIRST_COLUMN | FIRST_ROW, TRAIT_BITS = 4 };

enum { NOBODY = 0, TENANTS_PER_ENTRY = 4, LARGEST_CELL_BITS = 31 };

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

static int slot_bits_for(int count)
{
    return cb_bit_length((uint32_t)count) + 1;
}

/* Room for every entry to have four cells, and for one to have them all. */
static int tenants_for(int count)
{
    return 1 + TENANTS_PER_ENTRY * count + (1 << slot_bits_for(count));
}

static size_t memory_for(int count)
{
    return sizeof(grid) + (sizeof(int) << slot_bits_for(count)) +
           2 * sizeof(tenant) * (size_t)tenants_for(count);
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
    int64_t sum = 0;
    for (int i = 0; i < index->count; i++) {
        const cb_extent *e = &index->entries[i].extent;
        sum += cb_bit_length((uint32_t)(e->right - e->left) | (uint32_t)(e->bottom - e->top));
    }
    return (int)cb_lesser((sum + index->count / 2) / index->count + 1, LARGEST_CELL_BITS);
}

/*
 * Lists the tenants, with `previous` holding each one's slot for now. False if they do not fit.
 * `g` is a copy so that the compiler can keep it in registers.
 */
static bool list_tenants(const grid g, const cb_index *index, int *tenant_end)
{
    const int64_t slot_count = (int64_t)g.slot_mask + 1;
    tenant *next = g.tenants + 1;
    for (int i = 0; i < index->count; i++) {
        const cb_extent cells = cells_under(&g, index->entries[i].extent);
        const int who = i << TRAIT_BITS | index->entries[i].traits;
        const int wide = cells.right - cells.left, tall = cells.bottom - cells.top;
        if ((wide | tall) <= 1) {
            /* Nearly every body: write all four cells and keep those it has, with no branch. */
            *next++ = (tenant){who | FIRST_CELL, slot_of(&g, cells.left, cells.top)};
            *next = (tenant){who | FIRST_ROW, slot_of(&g, cells.right, cells.top)};
            next += wide;
            *next = (tenant){who | FIRST_COLUMN, slot_of(&g, cells.left, cells.bottom)};
            next += tall;
            *next = (tenant){who, slot_of(&g, cells.right, cells.bottom)};
            next += wide & tall;
            continue;
        }
        const int64_t room = slot_count + TENANTS_PER_ENTRY * (i + 1) - (next - g.tenants - 1);
        if (cb_lesser(count_of(cells), slot_count) > room)
            return false;
        if (count_of(cells) >= slot_count) {
            for (int slot = 0; slot < slot_count; slot++)
                *next++ = (tenant){who | FIRST_CELL, slot};
            continue;
        }
        for (int row = cells.top; row <= cells.bottom; row++)
            for (int column = cells.left; column <= cells.right; column++)
                *next++ = (tenant){who | firsts(cells, column, row), slot_of(&g, column, row)};
    }
    *tenant_end = (int)(next - g.tenants);
    return true;
}

static void build(cb_index *index)
{
    grid *g = index->memory;
    const int slot_bits = slot_bits_for(index->count);
    g->slot_mask = (1U << slot_bits) - 1;
    g->row_stride = 0x9e3779b9U >> (32 - slot_bits) | 1; /* the golden ratio spreads rows evenly */
    g->latest = (int *)(g + 1);
    g->tenants = (tenant *)(g->latest + g->slot_mask + 1);
    g->walkers = g->tenants + tenants_for(index->count);

    g->cell_bits = choose_cell_bits(index);
    while (!list_tenants(*g, index, &g->tenant_end))
        g->cell_bits++;

    int *latest = memset(g->latest, NOBODY, sizeof(int) << slot_bits);
    tenant *tenants = g->tenants;
    for (int i = 1, end = g->tenant_end; i < end; i++) {
        const int slot = tenants[i].previous;
        tenants[i].previous = latest[slot];
        latest[slot] = i;
    }
}

/*
 * Each tenant walks back through those who came to its slot before it. They all take one step in
 * each round, which spares the processor guessing where each of many short walks will end.
 */
static void offer_pairs(const cb_index *index, cb_pair_finder *finder)
{
    const grid *g = index->memory;
    const tenant *tenants = g->tenants;
    const cb_entry *entries = index->entries;
    tenant *walkers = g->walkers;
    int walking = 0;
    for (int i = 1, end = g->tenant_end; i < end; i++) {
        walkers[walking] = tenants[i];
        walking += tenants[i].previous != NOBODY;
    }

    int waiting = finder->candidate_count;
    while (walking > 0 && !finder->out_of_memory) {
        const int count = walking;
        walking = 0;
        for (int i = 0; i < count; i++) {
            const int who = walkers[i].who;
            const tenant met = tenants[walkers[i].previous];
            walkers[walking] = (tenant){who, met.previous};
            walking += met.previous != NOBODY;

            finder->candidates[waiting] =
                (cb_candidate){&entries[who >> TRAIT_BITS], &entries[met.who >> TRAIT_BITS]};
            waiting += (~(who | met.who) & (FIRST_CELL | CB_WORTH_A_TEST)) == 0;
            if (waiting == CB_CANDIDATE_BATCH) {
                finder->candidate_count = waiting;
                cb_pairs_test(finder);
                waiting = 0;
            }
        }
    }
    finder->candidate_count = waiting;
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

static bool is_giant(const grid *g, cb_extent cells)
{
    return count_of(cells) > g->slot_mask;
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
