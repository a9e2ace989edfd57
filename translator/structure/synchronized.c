/*
 * A compiler makes `synchronized` into an enter, a `try` whose handler exits and throws again, and
 * an exit on every other way out. The macro does all those exits itself.
 */
#include "translator/structure/steps.h"

static cb_variable *exited_variable(const cb_expression *statement)
{
    return statement->form == CB_EX_EXIT ? cb_variable_read(statement->operands[0]) : NULL;
}

/* The variable whose monitor the handler leaves, if that is all that it does. */
static cb_variable *handler_monitor(const cb_basic_block *try_block)
{
    const cb_scope *scope = try_block->catches;
    const cb_basic_block *handler = scope->landing;
    if (handler->exit == CB_EXIT_GOTO && handler->statement_count == 0)
        handler = handler->successors[0];
    if (try_block->successor_count != 2 || scope->type != cb_game.throwable ||
        handler->statement_count != 1)
        return NULL;
    const cb_basic_block *end = handler->exit == CB_EXIT_GOTO ? handler->successors[0] : handler;
    return end->exit == CB_EXIT_THROW && (end == handler || end->statement_count == 0) &&
                   cb_variable_read(end->value) == scope->caught && end->scope == scope->outer
               ? exited_variable(handler->statements[0])
               : NULL;
}

static int find_exit(const cb_basic_block *block, const cb_variable *monitor)
{
    for (int i = 0; i < block->statement_count; i++)
        if (exited_variable(block->statements[i]) == monitor)
            return i;
    return -1;
}

/* The blocks in which the monitor is held, or NULL if some way in or out misses it. */
static cb_basic_block **find_held(const cb_body *body, const cb_basic_block *try_block,
                                  const cb_variable *monitor, int *count)
{
    cb_basic_block **held = CB_SCRATCH(cb_basic_block *, body->block_count);
    int *ways_in = CB_SCRATCH(int, body->block_count);
    cb_spend((size_t)body->block_count);
    ways_in[(held[0] = try_block->successors[0])->index] = *count = 1;
    for (int i = 0; i < *count; i++) {
        const cb_basic_block *block = held[i];
        if (block == try_block)
            return NULL;
        if (find_exit(block, monitor) >= 0)
            continue;
        if (block->exit == CB_EXIT_RETURN ||
            (block->can_throw && !cb_is_within(block->scope, try_block->catches)))
            return NULL;
        for (int j = 0; j < block->edge_count; j++)
            if (ways_in[block->edges[j]->index]++ == 0)
                held[(*count)++] = block->edges[j];
    }
    for (int i = 0; i < *count; i++)
        if (ways_in[held[i]->index] != held[i]->predecessor_count)
            return NULL;
    return held;
}

static bool can_split_at_exit(const cb_basic_block *block, int exit, const cb_scope *scope)
{
    const bool is_inside = cb_is_within(block->scope, scope);
    const bool ends_plainly =
        exit == block->statement_count - 1 &&
        (block->exit == CB_EXIT_GOTO ||
         (block->exit == CB_EXIT_RETURN && (!block->value || block->value->count == 0)));
    return !block->can_throw || (is_inside ? ends_plainly : exit == 0);
}

/* `t = x; exit; return t` is `return x`. */
static void take_return(cb_basic_block *block, const cb_basic_block *rest)
{
    const cb_expression *last =
        block->statement_count > 0 ? block->statements[block->statement_count - 1] : NULL;
    block->exit = CB_EXIT_RETURN;
    block->successor_count = 0;
    block->value = rest->value;
    if (last && rest->value && cb_variable_assigned(last) &&
        last->variable == cb_variable_read(rest->value) && last->variable->reads == 1 &&
        last->variable->writes == 1) {
        block->value = last->operands[0];
        block->statement_count--;
    }
}

static void split_at_exit(cb_basic_block *block, int exit, cb_scope *scope)
{
    cb_basic_block *rest = CB_ARENA_NEW(cb_basic_block, 1);
    *rest = *block;
    rest->statements = NULL;
    rest->statement_count = 0;
    for (int i = exit + 1; i < block->statement_count; i++)
        cb_add_statement(rest, block->statements[i]);
    const bool is_inside = cb_is_within(block->scope, scope);
    rest->scope = is_inside ? scope->outer : block->scope;
    rest->can_throw = !is_inside && block->can_throw;
    if (rest->exit == CB_EXIT_GOTO && rest->statement_count == 0)
        rest = rest->successors[0];
    block->statement_count = exit;
    block->exit = CB_EXIT_GOTO;
    block->value = NULL;
    block->successors = CB_ARENA_NEW(cb_basic_block *, block->successor_count = 1);
    block->successors[0] = rest;
    block->can_throw = block->can_throw && is_inside;
    if (cb_only_returns(rest) && rest->predecessor_count == 1)
        take_return(block, rest);
}

static bool convert(cb_body *body, cb_basic_block *try_block)
{
    cb_variable *monitor = handler_monitor(try_block);
    cb_basic_block *before = try_block->predecessors[0];
    int size = before->statement_count, count;
    if (!monitor || monitor->writes > !monitor->is_parameter || try_block->predecessor_count != 1 ||
        before->exit != CB_EXIT_GOTO || size == 0 ||
        before->statements[size - 1]->form != CB_EX_ENTER)
        return false;
    cb_expression *object = before->statements[--size]->operands[0];
    const cb_expression *copy =
        size > 0 && cb_variable_assigned(before->statements[size - 1]) == monitor
            ? before->statements[size - 1]
            : NULL;
    const bool is_direct = cb_variable_read(object) == monitor;
    cb_basic_block **held = find_held(body, try_block, monitor, &count);
    if (!held || !(is_direct ||
                   (copy && object->count == 0 && cb_same_expression(object, copy->operands[0]))))
        return false;
    int reads = 1 + is_direct;
    for (int i = 0; i < count; i++) {
        const int exit = find_exit(held[i], monitor);
        if (exit >= 0 && !can_split_at_exit(held[i], exit, try_block->catches))
            return false;
        reads += exit >= 0;
    }
    for (int i = 0; i < count; i++) {
        const int exit = find_exit(held[i], monitor);
        if (exit >= 0)
            split_at_exit(held[i], exit, try_block->catches);
        if (!cb_is_within(held[i]->scope, try_block->catches))
            held[i]->scope = try_block->catches;
    }
    const bool drops_copy = copy && reads == monitor->reads;
    try_block->value = drops_copy ? copy->operands[0] : object;
    try_block->successor_count = 1;
    before->statement_count = size - drops_copy;
    return true;
}

void cb_find_synchronized(cb_body *body)
{
    for (int i = 0; i < body->block_count; i++) {
        cb_basic_block *block = body->blocks[i];
        if (block->exit == CB_EXIT_TRY && !block->value && convert(body, block)) {
            cb_trace_flow(body);
            i = block->index;
        }
    }
}
