/* The bytecode says only which handlers cover which instructions. This finds the statements. */
#include "translator/structure/steps.h"

/* Scopes that cover the very same blocks are catches of one `try`. The outermost stands for all. */
static cb_scope **find_groups(const cb_body *body, int *throwers)
{
    for (int i = 0; i < body->block_count; i++)
        for (const cb_scope *scope = body->blocks[i]->scope; scope; scope = scope->outer)
            throwers[scope->index] += body->blocks[i]->can_throw;
    cb_scope **groups = CB_SCRATCH(cb_scope *, body->scope_count);
    for (int i = 0; i < body->scope_count; i++) {
        const cb_scope *outer = body->scopes[i]->outer;
        groups[i] = outer && throwers[i] > 0 && throwers[outer->index] == throwers[i]
                        ? groups[outer->index]
                        : body->scopes[i];
    }
    return groups;
}

static bool is_landing(const cb_body *body, const cb_basic_block *block)
{
    for (int i = 0; i < body->scope_count; i++)
        if (body->scopes[i]->landing == block)
            return true;
    return false;
}

static cb_basic_block *find_entry(const cb_body *body, const cb_scope *scope)
{
    cb_basic_block *entry = NULL;
    cb_spend(4 * (size_t)body->block_count);
    for (int i = 0; i < body->block_count; i++)
        if (body->blocks[i]->can_throw && cb_is_within(body->blocks[i]->scope, scope))
            entry = entry ? cb_common_dominator(entry, body->blocks[i]) : body->blocks[i];
    while (entry && entry->dominator && cb_is_within(entry->dominator->scope, scope))
        entry = entry->dominator;
    return entry;
}

/* Whatever lies between the entry and a covered block must be inside the `try` too. */
static void enclose_ways(const cb_body *body, cb_scope *scope, const cb_basic_block *entry)
{
    cb_basic_block **found = CB_SCRATCH(cb_basic_block *, body->block_count);
    bool *is_found = CB_SCRATCH(bool, body->block_count);
    int count = 0;
    for (int i = 0; i < body->block_count; i++)
        if ((is_found[i] =
                 body->blocks[i]->can_throw && cb_is_within(body->blocks[i]->scope, scope)))
            found[count++] = body->blocks[i];
    while (count > 0) {
        cb_basic_block *block = found[--count];
        if (!block->can_throw && !cb_is_within(block->scope, scope))
            block->scope = scope;
        for (int i = 0; block != entry && i < block->predecessor_count; i++) {
            cb_basic_block *from = block->predecessors[i];
            if (!is_found[from->index])
                is_found[(found[count++] = from)->index] = true;
        }
    }
}

/* A jump back to the entry stays in the `try` only if the whole loop is in it. */
static bool holds_loop(const cb_scope *scope, const cb_basic_block *entry)
{
    for (int i = 0; i < entry->predecessor_count; i++)
        if (entry->predecessors[i]->index >= entry->index &&
            !cb_is_within(entry->predecessors[i]->scope, scope))
            return false;
    return true;
}

/* `front` is the entry, or the `try` that is already before it. Returns the new one. */
static cb_basic_block *insert_try(cb_body *body, cb_scope **groups, cb_scope *group,
                                  cb_basic_block *entry, cb_basic_block *front)
{
    cb_basic_block *block = cb_new_block(entry->offset, CB_EXIT_TRY, 0);
    block->successors = NULL;
    block->scope = group->outer;
    block->can_throw = true;
    CB_APPEND(block->successors, block->successor_count, front);
    for (int i = body->scope_count - 1; i >= 0; i--) {
        if (groups[i] == group) {
            CB_APPEND(block->successors, block->successor_count, body->scopes[i]->landing);
            block->catches = block->catches ? block->catches : body->scopes[i];
        }
    }
    const bool keeps_loop = holds_loop(group, entry);
    for (int i = 0; i < entry->predecessor_count; i++)
        if (entry->predecessors[i]->index < entry->index || !keeps_loop)
            cb_redirect(entry->predecessors[i], front, block);
    return block;
}

/* Gives each landing a block of its own, so that a `try` can start a handler. */
static void split_landings(cb_body *body)
{
    for (int i = 0; i < body->scope_count; i++) {
        cb_scope *scope = body->scopes[i];
        if (scope->landing->scope != scope->outer && scope->landing->can_throw) {
            scope->landing = cb_new_jump(scope->landing);
            scope->landing->scope = scope->outer;
        }
    }
}

void cb_insert_tries(cb_body *body)
{
    split_landings(body);
    cb_trace_flow(body);
    int *throwers = CB_SCRATCH(int, body->scope_count);
    cb_scope **groups = find_groups(body, throwers);
    cb_basic_block **fronts = CB_SCRATCH(cb_basic_block *, body->block_count);
    for (int i = body->scope_count - 1; i >= 0; i--) {
        cb_scope *scope = body->scopes[i];
        cb_basic_block *entry =
            groups[i] == scope && throwers[i] > 0 ? find_entry(body, scope) : NULL;
        if (!entry || entry->index == 0 || is_landing(body, entry))
            continue;
        enclose_ways(body, scope, entry);
        cb_basic_block **front = &fronts[entry->index];
        *front = insert_try(body, groups, scope, entry, *front ? *front : entry);
    }
    for (int i = 0; i < body->block_count; i++) {
        for (cb_basic_block *block = fronts[i] ? fronts[i] : body->blocks[i];;
             block = block->successors[0]) {
            block->scope = block->scope ? groups[block->scope->index] : NULL;
            if (block->exit != CB_EXIT_TRY)
                break;
        }
    }
    body->has_try_blocks = true;
    cb_trace_flow(body);
}
