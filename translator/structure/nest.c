/* Writes blocks out as statements: nested as they were placed, or one after another. */
#include <stdlib.h>

#include "translator/structure/steps.h"

typedef cb_statement **tail;

static cb_statement *append(tail *end, cb_statement_kind kind, cb_expression *value)
{
    cb_statement *statement = **end = cb_new_statement(kind, value);
    *end = &statement->next;
    return statement;
}

static cb_statement *nest_block(const cb_placement *all, const cb_placement *place);

/* What an arm of that block's statement holds. With no placements, always a jump. */
static cb_statement *arm(const cb_placement *all, const cb_basic_block *from, cb_basic_block *to)
{
    const cb_placement *place = all ? &all[to->index] : NULL;
    if (place && place->parent->block == from && !place->is_follower && !place->is_fallen_to)
        return nest_block(all, place);
    cb_statement *jump = cb_new_statement(CB_ST_GOTO, NULL);
    jump->target = to;
    return jump;
}

static cb_statement *add_case(tail *end, const cb_basic_block *block, cb_basic_block *target)
{
    cb_statement *statement = append(end, CB_ST_CASE, NULL);
    statement->target = target;
    statement->is_default = block->successors[0] == target;
    cb_spend((size_t)block->successor_count / 4);
    for (int i = 1; i < block->successor_count && !statement->is_default; i++)
        if (block->successors[i] == target)
            CB_APPEND(statement->keys, statement->key_count,
                      cb_integer(cb_primitive(CB_INT), block->keys[i]));
    return statement;
}

static cb_statement *nest_cases(const cb_placement *all, const cb_basic_block *block)
{
    cb_statement *cases = NULL;
    tail end = &cases;
    for (int i = block->edge_count - 1; i >= 0; i--) {
        cb_basic_block *target = block->edges[i];
        const cb_placement *place =
            all && all[target->index].parent->block == block ? &all[target->index] : NULL;
        if ((place && place->is_fallen_to) || (!all && !cb_leads_to(block, target)))
            continue;
        cb_statement *last = add_case(&end, block, target);
        last->body = arm(all, block, target);
        for (place = place ? place->falls_to : NULL; place; place = place->falls_to) {
            last->falls_through = true;
            last = add_case(&end, block, place->block);
            last->body = nest_block(all, place);
        }
    }
    return cases;
}

static void add_catch(tail *end, cb_scope *scope, cb_statement *body)
{
    cb_statement *statement = append(end, CB_ST_CATCH, NULL);
    statement->scope = scope;
    statement->body = body;
}

static void nest_try(tail *end, const cb_placement *all, const cb_basic_block *block)
{
    cb_statement *statement =
        append(end, block->value ? CB_ST_SYNCHRONIZED : CB_ST_TRY, block->value);
    statement->body = arm(all, block, block->successors[0]);
    tail catches = &statement->otherwise;
    cb_scope *scope = block->catches;
    for (int i = 1; i < block->successor_count; i++, scope = scope->outer)
        add_catch(&catches, scope, arm(all, block, block->successors[i]));
}

static void nest_loop(tail *end, const cb_placement *all, const cb_basic_block *block)
{
    assert(all);
    cb_statement *loop = append(end, CB_ST_LOOP, NULL);
    cb_basic_block *step = all[block->index].step;
    loop->target = step ? step : block->successors[0];
    loop->body = arm(all, block, block->successors[0]);
    if (step)
        loop->step = step->statement_count == 1
                         ? step->statements[0]
                         : cb_new_expression(CB_EX_SEQUENCE, cb_primitive(CB_VOID),
                                             step->statement_count, step->statements);
}

static cb_statement *own_statements(const cb_placement *all, const cb_basic_block *block)
{
    cb_statement *list = NULL, *branch;
    tail end = &list;
    for (int i = 0; i < block->statement_count; i++)
        append(&end, CB_ST_EXPRESSION, block->statements[i]);
    switch (block->exit) {
    case CB_EXIT_GOTO:
        *end = arm(all, block, block->successors[0]);
        break;
    case CB_EXIT_IF: {
        const int first = all && block->successors[1]->offset < block->successors[0]->offset;
        branch = append(&end, CB_ST_IF, first ? cb_negation(block->value) : block->value);
        branch->body = arm(all, block, block->successors[first]);
        branch->otherwise = arm(all, block, block->successors[!first]);
        break;
    }
    case CB_EXIT_SWITCH:
        append(&end, CB_ST_SWITCH, block->value)->body = nest_cases(all, block);
        break;
    case CB_EXIT_RETURN:
    case CB_EXIT_THROW:
        append(&end, block->exit == CB_EXIT_RETURN ? CB_ST_RETURN : CB_ST_THROW, block->value);
        break;
    case CB_EXIT_LOOP:
        nest_loop(&end, all, block);
        break;
    case CB_EXIT_TRY:
        nest_try(&end, all, block);
        break;
    }
    return list;
}

static void append_labelled(tail *end, cb_basic_block *block, cb_statement *list)
{
    size_t steps = 0;
    for (; **end; steps++)
        *end = &(**end)->next;
    cb_spend(steps);
    append(end, CB_ST_LABEL, NULL)->target = block;
    **end = list;
}

static cb_statement *nest_block(const cb_placement *all, const cb_placement *place)
{
    cb_statement *list = own_statements(all, place->block);
    tail end = &list;
    for (const cb_placement *each = place->first_follower; each; each = each->next_follower)
        append_labelled(&end, each->block, nest_block(all, each));
    return list;
}

cb_statement *cb_nest(const cb_placement *placements)
{
    return nest_block(placements, placements);
}

cb_statement *cb_flatten(cb_body *body)
{
    cb_statement *list = NULL;
    tail end = &list;
    cb_trace_flow(body);
    for (int i = 0; i < body->block_count; i++) {
        cb_basic_block *block = body->blocks[i];
        cb_statement *own = own_statements(NULL, block);
        if (block->can_throw && block->scope) {
            cb_statement *attempt = cb_new_statement(CB_ST_TRY, NULL);
            tail catches = &attempt->otherwise;
            cb_spend(100 * (size_t)block->scope->depth);
            for (cb_scope *scope = block->scope; scope; scope = scope->outer)
                add_catch(&catches, scope, arm(NULL, block, scope->landing));
            attempt->body = own;
            own = attempt;
        }
        append_labelled(&end, block, own);
    }
    return list;
}
