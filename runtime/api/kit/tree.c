/*
 * The quadtree and the binary space partition. Both cut a crowded area into parts, again and again.
 * A body sinks to the smallest part that holds all of it, so one that lies on a cut stays above.
 *
 * They differ only in where they cut: the quadtree into four equal quarters, and the partition in
 * two, through the middle of the crowd.
 */
#include "api/kit/pairs.h"

enum { CROWDED = 8, MAX_DEPTH = 40, MAX_PARTS = 4 };

typedef struct node {
    cb_extent area;
    cb_entry *own; /* the entries that fit in none of its children */
    int own_count;
    int child_count;
    struct node *children;
} node;

/* Divides a node's area into `parts`, and returns how many; 0 if it is too small. */
typedef int (*cutter)(const node *crowded, cb_extent parts[MAX_PARTS]);

typedef struct {
    cutter cut;
    node *next, *end; /* the unused nodes */
} builder;

/* Far more than even crowds need. Should they run out, the remaining areas stay uncut. */
static int nodes_for(int count)
{
    return count + MAX_DEPTH * MAX_PARTS;
}

static size_t memory_for(int count)
{
    return sizeof(node) * (size_t)nodes_for(count);
}

static int middle(int low, int high)
{
    return (int)(((int64_t)low + high) >> 1);
}

static int cut_in_quarters(const node *crowded, cb_extent parts[MAX_PARTS])
{
    const cb_extent a = crowded->area;
    if (a.left == a.right || a.top == a.bottom)
        return 0;
    const int x = middle(a.left, a.right), y = middle(a.top, a.bottom);
    parts[0] = (cb_extent){a.left, a.top, x, y};
    parts[1] = (cb_extent){x + 1, a.top, a.right, y};
    parts[2] = (cb_extent){a.left, y + 1, x, a.bottom};
    parts[3] = (cb_extent){x + 1, y + 1, a.right, a.bottom};
    return 4;
}

static int cut_through_crowd(const node *crowded, cb_extent parts[MAX_PARTS])
{
    const cb_extent a = crowded->area;
    if (a.left == a.right && a.top == a.bottom)
        return 0;
    const bool upright = (int64_t)a.right - a.left >= (int64_t)a.bottom - a.top;
    int64_t sum = 0;
    for (int i = 0; i < crowded->own_count; i++) {
        const cb_extent *e = &crowded->own[i].extent;
        sum += upright ? middle(e->left, e->right) : middle(e->top, e->bottom);
    }
    const int64_t mean = sum / crowded->own_count;
    parts[0] = parts[1] = a;
    if (upright) {
        parts[0].right = (int)cb_min(mean, a.right - 1);
        parts[1].left = parts[0].right + 1;
    } else {
        parts[0].bottom = (int)cb_min(mean, a.bottom - 1);
        parts[1].top = parts[0].bottom + 1;
    }
    return 2;
}

static bool contains(const cb_extent *outer, const cb_extent *inner)
{
    return (outer->left <= inner->left) & (inner->right <= outer->right) &
           (outer->top <= inner->top) & (inner->bottom <= outer->bottom);
}

/* Moves the entries that fit in `area` to the end of the parent's, and makes them a child's. */
static node hand_down(node *parent, cb_extent area)
{
    int kept = 0;
    for (int i = 0; i < parent->own_count; i++) {
        const cb_entry entry = parent->own[i];
        parent->own[i] = parent->own[kept];
        parent->own[kept] = entry;
        kept += !contains(&area, &entry.extent);
    }
    const node child = {area, parent->own + kept, parent->own_count - kept, 0, NULL};
    parent->own_count = kept;
    return child;
}

static void divide(builder *b, node *parent, int depth)
{
    if (parent->own_count <= CROWDED || depth == MAX_DEPTH || b->end - b->next < MAX_PARTS)
        return;
    cb_extent parts[MAX_PARTS];
    const int count = b->cut(parent, parts);
    parent->children = b->next;
    parent->child_count = count;
    b->next += count;
    for (int i = 0; i < count; i++) {
        parent->children[i] = hand_down(parent, parts[i]);
        divide(b, &parent->children[i], depth + 1);
    }
}

static cb_extent bounds_of(const cb_index *index)
{
    cb_extent all = index->entries[0].extent;
    for (int i = 1; i < index->count; i++) {
        const cb_extent *e = &index->entries[i].extent;
        all = (cb_extent){(int)cb_min(all.left, e->left), (int)cb_min(all.top, e->top),
                          (int)cb_max(all.right, e->right), (int)cb_max(all.bottom, e->bottom)};
    }
    return all;
}

static void build(cb_index *index, cb_extent area, cutter cut)
{
    node *root = index->memory;
    *root = (node){area, index->entries, index->count, 0, NULL};
    divide(&(builder){cut, root + 1, root + nodes_for(index->count)}, root, 0);
}

/* The root is a square, or the quarters of a long thin world would be too thin for any body. */
static void build_quadtree(cb_index *index)
{
    cb_extent area = bounds_of(index);
    const int64_t side = cb_max((int64_t)area.right - area.left, (int64_t)area.bottom - area.top);
    area.right = cb_saturate(area.left + side);
    area.bottom = cb_saturate(area.top + side);
    build(index, area, cut_in_quarters);
}

static void build_bsp(cb_index *index)
{
    build(index, bounds_of(index), cut_through_crowd);
}

static void search_node(const node *n, const cb_extent *area, cb_entry_visitor visit, void *context)
{
    if (!cb_extents_overlap(&n->area, area))
        return;
    for (int i = 0; i < n->own_count; i++)
        visit(context, &n->own[i]);
    for (int i = 0; i < n->child_count; i++)
        search_node(&n->children[i], area, visit, context);
}

static void search(const cb_index *index, cb_extent area, cb_entry_visitor visit, void *context)
{
    search_node(index->memory, &area, visit, context);
}

/* Offers `entry` to all that lies beneath `n` in the parts that it reaches into. */
static void offer_below(const node *n, const cb_entry *entry, cb_pair_finder *finder)
{
    for (int i = 0; i < n->child_count; i++) {
        const node *child = &n->children[i];
        if (!cb_extents_overlap(&child->area, &entry->extent))
            continue;
        for (int j = 0; j < child->own_count; j++)
            cb_pairs_offer(finder, entry, &child->own[j]);
        offer_below(child, entry, finder);
    }
}

static void offer_within(const node *n, cb_pair_finder *finder)
{
    cb_pairs_offer_all(finder, n->own, n->own_count);
    for (int i = 0; i < n->own_count && !finder->out_of_memory; i++)
        offer_below(n, &n->own[i], finder);
    for (int i = 0; i < n->child_count; i++)
        offer_within(&n->children[i], finder);
}

static void offer_pairs(const cb_index *index, cb_pair_finder *finder)
{
    offer_within(index->memory, finder);
}

static void list_leaves(const node *n, cb_cell_list *cells)
{
    if (n->child_count == 0)
        cb_cell_list_add(cells, n->area);
    for (int i = 0; i < n->child_count; i++)
        list_leaves(&n->children[i], cells);
}

static void list_cells(const cb_index *index, cb_cell_list *cells)
{
    list_leaves(index->memory, cells);
}

const cb_broad_phase cb_quadtree = {memory_for, build_quadtree, offer_pairs, search, list_cells};
const cb_broad_phase cb_bsp = {memory_for, build_bsp, offer_pairs, search, list_cells};
