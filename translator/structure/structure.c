/* Nests a method in a few ways, and keeps the one that needs the fewest gotos. */
#include <limits.h>
#include <string.h>

#include "translator/simplify/simplify.h"
#include "translator/structure/steps.h"

/* Compilers promise 127 levels, and the macros take some. */
enum { MOST_LEVELS = 60 };

/* A way of nesting is any set of these choices. */
enum { HIDES_EXITS = 1, JOINS_STATEMENTS = 2, WAY_COUNT = 4 };

static void *copy_of(const void *items, int count, size_t size)
{
    /* Lists grow by CB_APPEND, which expects room up to the next power of two. */
    return count > 0 ? memcpy(cb_arena_alloc(2 * (size_t)count, size), items, (size_t)count * size)
                     : NULL;
}

/* The steps change the graph, but never an expression. */
static cb_body copy_graph(cb_body *body)
{
    cb_trace_flow(body);
    cb_body copy = *body;
    copy.blocks = CB_ARENA_NEW(cb_basic_block *, body->block_count);
    copy.scopes = CB_ARENA_NEW(cb_scope *, body->scope_count);
    for (int i = 0; i < body->block_count; i++)
        *(copy.blocks[i] = CB_ARENA_NEW(cb_basic_block, 1)) = *body->blocks[i];
    for (int i = 0; i < body->scope_count; i++) {
        cb_scope *scope = copy.scopes[i] = CB_ARENA_NEW(cb_scope, 1);
        *scope = *body->scopes[i];
        scope->outer = scope->outer ? copy.scopes[scope->outer->index] : NULL;
        if (scope->landing->visit == body->blocks[0]->visit)
            scope->landing = copy.blocks[scope->landing->index];
    }
    for (int i = 0; i < body->block_count; i++) {
        cb_basic_block *block = copy.blocks[i];
        block->scope = block->scope ? copy.scopes[block->scope->index] : NULL;
        block->statements =
            copy_of(block->statements, block->statement_count, sizeof *block->statements);
        block->successors =
            copy_of(block->successors, block->successor_count, sizeof *block->successors);
        for (int j = 0; j < block->successor_count; j++)
            block->successors[j] = copy.blocks[block->successors[j]->index];
    }
    return copy;
}

/* `a && (x = f(), x > 0)`, where a few statements stand between two tests. */
static bool join_over_statements(cb_basic_block *block, int side)
{
    enum { MOST_STATEMENTS = 3 };
    cb_basic_block *next = cb_second_condition(block, side);
    if (!next || next->statement_count > MOST_STATEMENTS)
        return false;
    /* Nested `if`s serve as well, and read better, where the inner one's body just ends. */
    const cb_basic_block *shared = block->successors[!side];
    const cb_basic_block *other = next->successors[next->successors[0] == shared];
    if (next->statement_count > 0 && (cb_only_returns(shared) || (other->exit == CB_EXIT_GOTO &&
                                                                  other->successors[0] == shared)))
        return false;
    cb_expression *condition = next->value;
    for (int i = 0; i < next->statement_count; i++)
        if (next->statements[i]->form == CB_EX_ENTER || next->statements[i]->form == CB_EX_EXIT ||
            (!cb_is_write(next->statements[i]) && next->statements[i]->form != CB_EX_INITIALIZE))
            return false;
    if (next->statement_count > 0) {
        cb_add_statement(next, condition);
        condition = cb_new_expression(CB_EX_SEQUENCE, condition->type, next->statement_count,
                                      next->statements);
    }
    cb_join_conditions(block, side, condition);
    return true;
}

static void join_conditions(cb_body *body)
{
    cb_trace_flow(body);
    for (int i = body->block_count - 1; i >= 0; i--) {
        cb_basic_block *block = body->blocks[i];
        while (block->exit == CB_EXIT_IF && block->successors[0] != block->successors[1] &&
               (join_over_statements(block, 0) || join_over_statements(block, 1)))
            continue;
    }
}

static int count_levels(const cb_statement *list)
{
    int most = 0;
    for (; list; list = list->next) {
        const bool is_chain =
            list->otherwise && list->otherwise->kind == CB_ST_IF && !list->otherwise->next;
        const int first = count_levels(list->body) + 1,
                  second = count_levels(list->otherwise) + !is_chain;
        most = first > most ? first : most;
        most = second > most ? second : most;
    }
    return most;
}

/* Returns how many gotos that takes, or INT_MAX if it cannot be done. */
static int nest(cb_body *original, int way, cb_statement **statements)
{
    cb_body body = copy_graph(original);
    if (way & JOINS_STATEMENTS)
        join_conditions(&body);
    cb_insert_tries(&body);
    cb_find_synchronized(&body);
    const cb_placement *placements =
        cb_insert_loops(&body) ? cb_place_blocks(&body, way & HIDES_EXITS) : NULL;
    if (!placements)
        return INT_MAX;
    *statements = cb_nest(placements);
    const int gotos = cb_tidy(statements);
    return count_levels(*statements) <= MOST_LEVELS ? gotos : INT_MAX;
}

void cb_structure(cb_body *body)
{
    int fewest = INT_MAX;
    cb_recount_variables(body);
    for (int way = 0; way < WAY_COUNT && fewest > 0 && !cb_game.request->is_plain; way++) {
        cb_statement *statements = NULL;
        const int gotos = nest(body, way, &statements);
        cb_scratch_free();
        if (gotos < fewest) {
            fewest = gotos;
            body->statements = statements;
        }
    }
    body->is_flat = fewest == INT_MAX;
    if (body->is_flat) {
        body->statements = cb_flatten(body);
        cb_tidy(&body->statements);
    }
    cb_split_labels(body->statements);
    cb_declare_variables(body, body->is_flat);
}
