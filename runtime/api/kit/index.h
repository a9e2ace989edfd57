/*
 * What a broad phase is: a way to arrange some boxes so that those near each other, or near a
 * given place, are quick to list. An index is built in one go and never edited.
 */
#ifndef CB_KIT_INDEX_H
#define CB_KIT_INDEX_H

#include "api/kit/geometry.h"

/* The first and last pixel on each axis. Unlike a box's far edges, these can be cut to an int. */
typedef struct {
    int left, top, right, bottom;
} cb_extent;

static inline cb_extent cb_extent_of(midp_box box)
{
    const int64_t right = cb_right(box) - 1, bottom = cb_bottom(box) - 1;
    if (__builtin_expect(right > INT_MAX || bottom > INT_MAX, false))
        return (cb_extent){box.x, box.y, cb_saturate(right), cb_saturate(bottom)};
    return (cb_extent){box.x, box.y, (int)right, (int)bottom};
}

/* Each reaches the other on both axes. It has no branch: the answer is too random to guess. */
static inline bool cb_extents_overlap(const cb_extent *a, const cb_extent *b)
{
    return (((int64_t)b->right - a->left) | ((int64_t)a->right - b->left) |
            ((int64_t)b->bottom - a->top) | ((int64_t)a->bottom - b->top)) >= 0;
}

/* A pair is worth a test only if its two bodies have both of these traits between them. */
enum { CB_MOVED = 1, CB_NOT_STATIC = 2, CB_WORTH_A_TEST = CB_MOVED | CB_NOT_STATIC };

typedef struct {
    cb_extent extent;
    int body;
    int traits;
} cb_entry;

typedef struct {
    cb_entry *entries; /* a method may reorder them */
    int count;
    void *memory; /* the method's own */
} cb_index;

/* Only then does it pay to ask for memory ahead of its use. */
static inline bool cb_index_outgrows_cache(const cb_index *index)
{
    return index->count > 4096;
}

/* Where get_cells puts its answer. */
typedef struct {
    midp_box *boxes;
    int count, capacity;
} cb_cell_list;

static inline void cb_cell_list_add(cb_cell_list *cells, cb_extent cell)
{
    if (cells->count < cells->capacity)
        cells->boxes[cells->count] =
            (midp_box){cell.left, cell.top, cb_saturate((int64_t)cell.right - cell.left + 1),
                       cb_saturate((int64_t)cell.bottom - cell.top + 1)};
    cells->count++;
}

struct cb_pair_finder;
typedef void (*cb_entry_visitor)(void *context, const cb_entry *entry);

/* No method is given an empty index. Each may offer too much, even twice, but never too little. */
typedef struct {
    /* The bytes of `memory` that are enough for any `count` entries. */
    size_t (*memory_for)(int count);
    /* NULL for a method that arranges nothing, as is `list_cells`. */
    void (*build)(cb_index *index);
    /* Offers the pairs that may overlap. */
    void (*offer_pairs)(const cb_index *index, struct cb_pair_finder *finder);
    /* Visits the entries that may overlap `area`. */
    void (*search)(const cb_index *index, cb_extent area, cb_entry_visitor visit, void *context);
    void (*list_cells)(const cb_index *index, cb_cell_list *cells);
} cb_broad_phase;

extern const cb_broad_phase cb_all_pairs, cb_grid, cb_quadtree, cb_bsp;

#endif
