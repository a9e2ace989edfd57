/*
 * Decides where each block goes. One with a single way in goes in that arm of its predecessor's
 * statement. One where ways meet follows the smallest statement that holds them all. Either moves
 * further out if it is what comes after a loop, or does not belong in a `try`.
 */
#include <limits.h>

#include "translator/structure/steps.h"

enum { DEEPEST = 2000 };

typedef struct {
    cb_body *body;
    cb_placement *places;
    bool hides_exits;
    /* By block. Each is about the block together with all that it dominates. */
    int *escapes_to; /* the index of the earliest dominator of a block that they lead to */
    int *sizes;      /* how many roots they have */
} placer;

static cb_placement *place_of(const placer *p, const cb_basic_block *block)
{
    return &p->places[block->index];
}

static bool is_forward(const cb_basic_block *from, const cb_basic_block *to)
{
    return from->index < to->index;
}

static int count_ways_in(const cb_basic_block *block)
{
    int count = 0;
    for (int i = 0; i < block->predecessor_count; i++)
        count += is_forward(block->predecessors[i], block);
    return count;
}

static void measure_subtrees(placer *p)
{
    const int count = p->body->block_count;
    p->escapes_to = CB_SCRATCH(int, count);
    p->sizes = CB_SCRATCH(int, count);
    for (int i = 0; i < count; i++)
        p->escapes_to[i] = INT_MAX;
    for (int i = count - 1; i > 0; i--) {
        const cb_basic_block *block = p->body->blocks[i];
        p->sizes[i] += cb_root_count(block);
        for (int j = 0; j < block->edge_count; j++)
            if (!cb_only_returns(block->edges[j]) &&
                block->edges[j]->dominator->index < p->escapes_to[i])
                p->escapes_to[i] = block->edges[j]->dominator->index;
        const int above = block->dominator->index;
        p->sizes[above] += p->sizes[i];
        if (p->escapes_to[i] < p->escapes_to[above])
            p->escapes_to[above] = p->escapes_to[i];
    }
}

static bool is_catch_of(const cb_basic_block *block, const cb_basic_block *from)
{
    return from->exit == CB_EXIT_TRY && from->successors[0] != block;
}

/* The ways out of a loop, sorted by what would make each the best to put after it. */
typedef struct {
    cb_basic_block *meeting;  /* the last at which several meet */
    cb_basic_block *going_on; /* one that leads on to code further out */
    cb_basic_block *natural;  /* that of the loop's own test, or else the last */
    int going_on_count;
} exits;

static void consider_exit(const placer *p, exits *found, const cb_placement *loop,
                          cb_basic_block *block)
{
    const cb_basic_block *from = block->dominator, *header = loop->block->successors[0];
    if (is_catch_of(block, from) ||
        !cb_is_within(loop->block->scope, block->can_throw ? block->scope : NULL)) {
        found->going_on_count += p->escapes_to[block->index] < block->index;
        return;
    }
    const bool is_tested = found->natural && found->natural->dominator == header;
    if (!is_tested && (from == header || !found->natural || block->offset > found->natural->offset))
        found->natural = block;
    if (count_ways_in(block) > 1 && !cb_only_returns(block))
        found->meeting = block;
    if (p->escapes_to[block->index] < block->index) {
        found->going_on_count++;
        if (!found->going_on || block == found->natural)
            found->going_on = block;
    }
}

static void choose_after(placer *p, cb_placement *loop, cb_basic_block **members, int count)
{
    enum { SMALL = 3, MOST_HIDDEN = 20 };
    exits found = {0};
    cb_spend((size_t)p->body->block_count);
    const int visit = members[0]->visit;
    for (int i = members[0]->index; i < p->body->block_count; i++) {
        cb_basic_block *block = p->body->blocks[i];
        if (block->visit != visit && block->dominator->visit == visit)
            consider_exit(p, &found, loop, block);
    }
    for (int i = 0; i < count; i++)
        for (int j = 0; j < members[i]->edge_count; j++)
            found.going_on_count += members[i]->edges[j]->dominator->index < loop->block->index &&
                                    !cb_only_returns(members[i]->edges[j]);
    /* If several lead on, `break` serves them all only with nothing between the loop and there. */
    const int size = found.going_on ? p->sizes[found.going_on->index] : 0;
    if (found.meeting)
        loop->after = found.meeting;
    else if (found.going_on_count == 0)
        loop->after = found.natural;
    else if (found.going_on_count == 1 || size > (p->hides_exits ? MOST_HIDDEN : SMALL))
        loop->after = found.going_on;
}

static void find_loops(placer *p)
{
    for (int i = 0; i < p->body->block_count; i++) {
        cb_placement *loop = &p->places[i];
        if (loop->block->exit != CB_EXIT_LOOP)
            continue;
        int count;
        cb_basic_block *header = loop->block->successors[0],
                       **members = cb_loop_blocks(p->body, header, &count);
        for (int j = 0; j < count; j++) {
            place_of(p, members[j])->loop = loop;
            if (members[j]->is_step && members[j]->successors[0] == header)
                loop->step = members[j];
        }
        choose_after(p, loop, members, count);
    }
}

static cb_placement *common_parent(cb_placement *first, cb_placement *second)
{
    size_t steps = 0;
    for (; first != second; steps++) {
        if (first->depth > second->depth)
            first = first->parent;
        else
            second = second->parent;
    }
    cb_spend(steps);
    return first;
}

static cb_scope *scope_inside(const cb_basic_block *try_block)
{
    cb_scope *scope = try_block->catches;
    for (int i = 2; i < try_block->successor_count; i++)
        scope = scope->outer;
    return scope;
}

/* A few statements that cannot throw, on the way to somewhere else, do no harm inside a `try`. */
static bool may_linger(const cb_basic_block *block, const cb_basic_block *try_block)
{
    if (block->can_throw || count_ways_in(block) > 1 ||
        (try_block->value && !cb_only_returns(block)))
        return false;
    return block->exit == CB_EXIT_RETURN ||
           (block->exit == CB_EXIT_GOTO &&
            (block->successors[0]->predecessor_count > 1 || block->successors[0]->is_step));
}

static bool leaves(const cb_basic_block *block, const cb_placement *construct)
{
    if (construct->block->exit == CB_EXIT_LOOP)
        return block == construct->after;
    return !cb_is_within(block->scope, scope_inside(construct->block)) &&
           !may_linger(block, construct->block);
}

static bool is_enclosed(const cb_placement *place, const cb_placement *construct)
{
    while (place && place != construct)
        place = place->enclosing;
    return place;
}

/* The handlers that C will have around the block must be those that Java had. */
static bool is_in_right_scope(const cb_placement *place)
{
    const cb_placement *around = place->enclosing;
    while (around && around->block->exit != CB_EXIT_TRY)
        around = around->enclosing;
    const cb_basic_block *block = place->block;
    for (const cb_placement *each = around; each; each = each->enclosing)
        if (each->block->exit == CB_EXIT_TRY && each->block->value &&
            !cb_is_within(block->scope, each->block->catches) && !cb_only_returns(block))
            return false;
    return !block->can_throw || block->exit == CB_EXIT_LOOP ||
           block->scope == (around ? scope_inside(around->block) : NULL);
}

static bool place_block(placer *p, cb_placement *place)
{
    const cb_basic_block *block = place->block;
    cb_placement *parent = NULL;
    for (int i = 0; i < block->predecessor_count; i++) {
        cb_placement *from = place_of(p, block->predecessors[i]);
        if (is_forward(from->block, block))
            parent = parent ? common_parent(parent, from) : from;
    }
    assert(parent);
    const bool is_held = parent->block->exit >= CB_EXIT_LOOP && count_ways_in(block) == 1;
    place->is_follower = count_ways_in(block) > 1;
    place->enclosing = is_held && !is_catch_of(block, parent->block) ? parent : parent->enclosing;
    for (cb_placement *construct = place->enclosing; construct && !is_held;
         construct = construct->enclosing) {
        cb_spend(2);
        if (block->is_step ? construct == place->loop : leaves(block, construct)) {
            parent = construct;
            place->is_follower = true;
            place->enclosing = block->is_step ? construct : construct->enclosing;
        }
    }
    place->parent = parent;
    place->depth = parent->depth + 1;
    for (int i = 0; i < block->edge_count; i++)
        if (!is_forward(block, block->edges[i]) &&
            !is_enclosed(place, place_of(p, block->edges[i])->parent))
            return false;
    return place->depth < DEEPEST && (!block->is_step || parent == place->loop) &&
           ((block->is_step && !block->can_throw) || is_in_right_scope(place));
}

/* The child of `parent` that is or holds `place`. */
static cb_placement *child_towards(const cb_placement *parent, cb_placement *place)
{
    cb_spend((size_t)(place->depth - parent->depth));
    while (place->parent != parent)
        place = place->parent;
    return place;
}

/* The one case that falls into `place`, if that is a case with no other way in. */
static cb_placement *case_before(const placer *p, const cb_placement *place)
{
    cb_placement *before = NULL;
    bool is_case = false;
    for (int i = 0; i < place->block->predecessor_count; i++) {
        cb_placement *from = place_of(p, place->block->predecessors[i]);
        if (from == place->parent) {
            is_case = true;
        } else if (before && before != child_towards(place->parent, from)) {
            return NULL;
        } else {
            before = child_towards(place->parent, from);
        }
    }
    return is_case && before && !before->is_follower && !before->falls_to ? before : NULL;
}

static bool other_case_escapes(const placer *p, const cb_placement *place)
{
    const cb_basic_block *block = place->parent->block;
    for (int i = 0; i < block->edge_count; i++) {
        const cb_placement *other = place_of(p, block->edges[i]);
        if (other != place &&
            (other->parent != place->parent || other->reach < place->parent->depth))
            return true;
    }
    return false;
}

static void find_reaches(placer *p)
{
    for (int i = 0; i < p->body->block_count; i++)
        p->places[i].reach = INT_MAX;
    for (int i = p->body->block_count - 1; i > 0; i--) {
        cb_placement *place = &p->places[i];
        for (int j = 0; j < place->block->edge_count; j++) {
            const cb_placement *target = place_of(p, place->block->edges[j]);
            if (!cb_only_returns(target->block) && target->parent->depth < place->reach)
                place->reach = target->parent->depth;
        }
        if (place->reach < place->parent->reach)
            place->parent->reach = place->reach;
    }
}

/* A case that another falls into stays in the switch, unless it is all that comes after that. */
static void link_followers(placer *p)
{
    bool *has_later = CB_SCRATCH(bool, p->body->block_count),
         *is_last = CB_SCRATCH(bool, p->body->block_count);
    for (int i = p->body->block_count - 1; i > 0; i--) {
        is_last[i] = !has_later[p->places[i].parent->block->index];
        has_later[p->places[i].parent->block->index] |= p->places[i].is_follower;
    }
    for (int i = 1; i < p->body->block_count; i++) {
        cb_placement *place = &p->places[i];
        const cb_basic_block *head = place->parent->block;
        cb_placement *before =
            place->is_follower && head->exit == CB_EXIT_SWITCH ? case_before(p, place) : NULL;
        if (before &&
            !(is_last[i] && head->successors[0] == place->block && !other_case_escapes(p, place))) {
            before->falls_to = place;
            place->is_fallen_to = true;
            place->is_follower = false;
        }
    }
    for (int i = p->body->block_count - 1; i > 0; i--) {
        cb_placement *place = &p->places[i];
        if (place->is_follower && !place->block->is_step) {
            place->next_follower = place->parent->first_follower;
            place->parent->first_follower = place;
        }
    }
}

cb_placement *cb_place_blocks(cb_body *body, bool hides_exits)
{
    placer p = {body, CB_SCRATCH(cb_placement, body->block_count), hides_exits, NULL, NULL};
    for (int i = 0; i < body->block_count; i++)
        p.places[i].block = body->blocks[i];
    measure_subtrees(&p);
    find_loops(&p);
    if (!is_in_right_scope(&p.places[0]))
        return NULL;
    for (int i = 1; i < body->block_count; i++)
        if (!place_block(&p, &p.places[i]))
            return NULL;
    find_reaches(&p);
    link_followers(&p);
    return p.places;
}
