#include "translator/code/body.h"

#include <stdlib.h>
#include <string.h>

static int latest_visit;

cb_basic_block *cb_new_block(int offset, cb_exit exit, int successor_count)
{
    cb_basic_block *block = CB_ARENA_NEW(cb_basic_block, 1);
    *block = (cb_basic_block){.offset = offset, .exit = exit, .successor_count = successor_count};
    block->successors = CB_ARENA_NEW(cb_basic_block *, successor_count);
    return block;
}

cb_basic_block *cb_new_jump(cb_basic_block *target)
{
    cb_basic_block *block = cb_new_block(target->offset, CB_EXIT_GOTO, 1);
    block->successors[0] = target;
    block->scope = target->scope;
    return block;
}

cb_variable *cb_new_variable(cb_body *body, cb_type *type, bool is_temporary)
{
    cb_variable *variable = CB_ARENA_NEW(cb_variable, 1);
    *variable =
        (cb_variable){.type = type, .index = body->variable_count, .is_temporary = is_temporary};
    CB_APPEND(body->variables, body->variable_count, variable);
    return variable;
}

void cb_add_statement(cb_basic_block *block, cb_expression *statement)
{
    CB_APPEND(block->statements, block->statement_count, statement);
    if (cb_variable_assigned(statement))
        statement->variable->block = block;
}

void cb_remove_statement(cb_basic_block *block, int index)
{
    cb_spend((size_t)(block->statement_count - index) / 16);
    memmove(block->statements + index, block->statements + index + 1,
            (size_t)(--block->statement_count - index) * sizeof *block->statements);
}

bool cb_leads_to(const cb_basic_block *block, const cb_basic_block *other)
{
    cb_spend((size_t)block->successor_count / 4);
    for (int i = 0; i < block->successor_count; i++)
        if (block->successors[i] == other)
            return true;
    return false;
}

void cb_redirect(cb_basic_block *block, const cb_basic_block *old, cb_basic_block *fresh)
{
    for (int i = 0; i < block->successor_count; i++)
        if (block->successors[i] == old)
            block->successors[i] = fresh;
}

typedef struct {
    cb_basic_block *block;
    int position;
} numbered_edge;

static int later_first(const void *left, const void *right)
{
    const numbered_edge *first = left, *second = right;
    const int by_offset = second->block->offset - first->block->offset;
    return by_offset ? by_offset : second->position - first->position;
}

/* The search takes the later blocks first, so that its reverse has them last. */
static void find_edges(const cb_body *body, cb_basic_block *block)
{
    const cb_scope *scope = block->can_throw && !body->has_try_blocks ? block->scope : NULL;
    const int most = block->successor_count + (scope ? scope->depth : 0);
    numbered_edge *edges = CB_SCRATCH(numbered_edge, most);
    cb_spend(8 * (size_t)most + 8);
    int count = 0;
    for (; count < block->successor_count; count++)
        edges[count] = (numbered_edge){block->successors[count], count};
    for (; scope; scope = scope->outer, count++)
        edges[count] = (numbered_edge){scope->landing, count};
    qsort(edges, (size_t)count, sizeof *edges, later_first);
    block->edges = CB_SCRATCH(cb_basic_block *, most);
    block->edge_count = block->predecessor_count = 0;
    for (int i = 0; i < count; i++) {
        bool is_new = true;
        for (int j = block->edge_count - 1;
             is_new && j >= 0 && block->edges[j]->offset == edges[i].block->offset; j--)
            is_new = block->edges[j] != edges[i].block;
        if (is_new)
            block->edges[block->edge_count++] = edges[i].block;
    }
    block->index = 0; /* for now, the next edge to follow */
    block->visit = latest_visit;
}

static void order_blocks(cb_body *body)
{
    latest_visit++;
    cb_basic_block *block = body->blocks[0], **finished = NULL;
    int count = 0;
    find_edges(body, block);
    block->dominator = NULL; /* for now, the way back */
    while (block) {
        if (block->index == block->edge_count) {
            CB_APPEND(finished, count, block);
            block = block->dominator;
            continue;
        }
        cb_basic_block *next = block->edges[block->index++];
        if (next->visit != latest_visit) {
            find_edges(body, next);
            next->dominator = block;
            block = next;
        }
        next->predecessor_count++;
    }
    for (int i = 0; i < count / 2; i++) {
        cb_basic_block *swapped = finished[i];
        finished[i] = finished[count - 1 - i];
        finished[count - 1 - i] = swapped;
    }
    body->blocks = finished;
    body->block_count = count;
}

cb_basic_block *cb_common_dominator(cb_basic_block *first, cb_basic_block *second)
{
    size_t steps = 0;
    for (; first != second; steps++) {
        if (first->index > second->index)
            first = first->dominator;
        else
            second = second->dominator;
    }
    cb_spend(steps / 2);
    return first;
}

static void find_dominators(const cb_body *body)
{
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int i = 1; i < body->block_count; i++) {
            cb_basic_block *block = body->blocks[i], *found = NULL;
            for (int j = block->predecessor_count - 1; j >= 0; j--) {
                cb_basic_block *from = block->predecessors[j];
                if (from->dominator || from->index == 0)
                    found = found ? cb_common_dominator(found, from) : from;
            }
            has_changed |= found != block->dominator;
            block->dominator = found;
        }
    }
}

void cb_trace_flow(cb_body *body)
{
    order_blocks(body);
    for (int i = 0; i < body->block_count; i++) {
        cb_basic_block *block = body->blocks[i];
        block->index = i;
        block->dominator = NULL;
        block->predecessors = CB_SCRATCH(cb_basic_block *, block->predecessor_count);
        block->predecessor_count = 0;
    }
    for (int i = 0; i < body->block_count; i++) {
        cb_basic_block *block = body->blocks[i];
        for (int j = 0; j < block->edge_count; j++)
            block->edges[j]->predecessors[block->edges[j]->predecessor_count++] = block;
    }
    find_dominators(body);
}

bool cb_dominates(const cb_basic_block *first, const cb_basic_block *second)
{
    size_t steps = 0;
    for (; second->index > first->index; steps++)
        second = second->dominator;
    cb_spend(steps / 2);
    return second == first;
}

cb_basic_block **cb_loop_blocks(const cb_body *body, cb_basic_block *header, int *count)
{
    cb_basic_block **found = NULL;
    *count = 0;
    header->visit = ++latest_visit;
    /* The search goes backwards. Round -1 is for the header, which then becomes found[0]. */
    for (int next = -1; next < *count; next++) {
        if (next == 0)
            continue;
        const cb_basic_block *block = next < 0 ? header : found[next];
        cb_spend((size_t)block->predecessor_count);
        for (int i = 0; i < block->predecessor_count; i++) {
            cb_basic_block *from = block->predecessors[i];
            if (next < 0 && (from->index < header->index || !cb_dominates(header, from)))
                continue;
            if (!found) {
                cb_spend((size_t)body->block_count / 16);
                found = CB_SCRATCH(cb_basic_block *, body->block_count - header->index);
                found[(*count)++] = header;
            }
            if (from->visit != latest_visit)
                (found[(*count)++] = from)->visit = latest_visit;
        }
    }
    return found;
}

bool cb_is_within(const cb_scope *scope, const cb_scope *outer)
{
    while (scope && scope != outer)
        scope = scope->outer;
    return scope == outer;
}

void cb_recount_variables(cb_body *body)
{
    for (int i = 0; i < body->variable_count; i++)
        body->variables[i]->reads = body->variables[i]->writes = 0;
    for (int i = 0; i < body->scope_count; i++)
        body->scopes[i]->caught->writes++;
    for (int i = 0; i < body->block_count; i++)
        for (int j = 0; j < cb_root_count(body->blocks[i]); j++)
            cb_count_uses(*cb_root(body->blocks[i], j), 1);
    int kept = 0;
    for (int i = 0; i < body->variable_count; i++) {
        cb_variable *variable = body->variables[i];
        if (variable->is_parameter || variable->reads + variable->writes > 0) {
            variable->index = kept;
            body->variables[kept++] = variable;
        }
    }
    body->variable_count = kept;
}

void cb_visit_expression(cb_expression **place, cb_visitor *visit, void *context)
{
    for (int i = 0; i < (*place)->count; i++)
        cb_visit_expression(&(*place)->operands[i], visit, context);
    visit(place, context);
}

void cb_visit_body(cb_body *body, cb_visitor *visit, void *context)
{
    for (int i = 0; i < body->block_count; i++)
        for (int j = 0; j < cb_root_count(body->blocks[i]); j++)
            cb_visit_expression(cb_root(body->blocks[i], j), visit, context);
}
