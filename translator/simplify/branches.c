/* Makes one block of several wherever Java's source had one expression. */
#include "translator/simplify/simplify.h"

/* `compare(a, b) < 0` is `a < b`, but for what a NaN gives. */
static void drop_compare(cb_expression **place)
{
    const cb_expression *e = *place;
    if (e->form != CB_EX_BINARY || e->operation < CB_EQUAL ||
        e->operands[0]->form != CB_EX_COMPARE || !cb_is_number(e->operands[1], 0))
        return;
    const cb_expression *compare = e->operands[0];
    const bool holds_for_nan =
        compare->integer < 0   ? e->operation == CB_LESS || e->operation == CB_LESS_OR_EQUAL
        : compare->integer > 0 ? e->operation == CB_GREATER || e->operation == CB_GREATER_OR_EQUAL
                               : false;
    cb_expression *plain = cb_binary(holds_for_nan ? cb_opposite(e->operation) : e->operation,
                                     compare->operands[0], compare->operands[1]);
    *place = holds_for_nan ? cb_negation(plain) : plain;
}

/* `0 == x` is `x == 0`. */
static void put_constant_last(cb_expression *e)
{
    if (e->form == CB_EX_BINARY && (e->operation == CB_EQUAL || e->operation == CB_NOT_EQUAL) &&
        cb_is_constant(e->operands[0]) && !cb_is_constant(e->operands[1])) {
        cb_expression *constant = e->operands[0];
        e->operands[0] = e->operands[1];
        e->operands[1] = constant;
    }
}

static void take_statements(cb_body *body, cb_basic_block *block, cb_expression **statements,
                            int count)
{
    for (int i = 0; i < count; i++)
        cb_append_folded(body, block, statements[i]);
    if (block->value)
        cb_fold_into(body, block, &block->value);
}

static bool is_private(const cb_basic_block *block, const cb_basic_block *owner)
{
    return block != owner && block->predecessor_count == 1;
}

static bool can_share_scope(const cb_basic_block *first, const cb_basic_block *second)
{
    return first->scope == second->scope || !first->can_throw || !second->can_throw;
}

static void share_scope(cb_basic_block *block, cb_basic_block *absorbed)
{
    if (absorbed->can_throw)
        block->scope = absorbed->scope;
    block->can_throw |= absorbed->can_throw;
    absorbed->predecessor_count = 0;
}

static bool is_only_jump(const cb_basic_block *block)
{
    return block->exit == CB_EXIT_GOTO && block->statement_count == 0 &&
           block->successors[0] != block;
}

static bool skip_jumps(cb_basic_block *block)
{
    bool has_skipped = false;
    for (int i = 0; i < block->successor_count; i++) {
        cb_basic_block *old = block->successors[i],
                       *next = is_only_jump(old) ? old->successors[0] : NULL;
        /* A ring of jumps has no end to skip to. */
        if (!next || (next->index <= old->index && is_only_jump(next)))
            continue;
        next->predecessor_count += !cb_leads_to(block, next) - (--old->predecessor_count == 0);
        cb_redirect(block, old, next);
        has_skipped = true;
    }
    return has_skipped;
}

/* A shrinker starts a `try` as late as it can, which may be in the middle of an expression. */
static bool join_next(cb_body *body, cb_basic_block *block)
{
    cb_basic_block *next = block->exit == CB_EXIT_GOTO ? block->successors[0] : NULL;
    const cb_expression *last =
        block->statement_count > 0 ? block->statements[block->statement_count - 1] : NULL;
    const bool is_unfinished = last && cb_variable_assigned(last) && last->variable->is_temporary;
    if (!next || !is_private(next, block) ||
        !(block->scope == next->scope ||
          (is_unfinished && block->index > 0 && can_share_scope(block, next))))
        return false;
    share_scope(block, next);
    block->exit = next->exit;
    block->value = next->value;
    block->keys = next->keys;
    block->successors = next->successors;
    block->successor_count = next->successor_count;
    take_statements(body, block, next->statements, next->statement_count);
    return true;
}

static cb_expression *take_condition(cb_basic_block *block)
{
    cb_expression *condition = block->value;
    block->exit = CB_EXIT_GOTO;
    block->value = NULL;
    block->successor_count = 1;
    return condition;
}

/* The way that comes first in the bytecode was written first. */
static cb_expression *choice(const cb_basic_block *block, cb_expression *condition, cb_type *type,
                             cb_expression *first, cb_expression *second)
{
    return block->successors[0]->offset <= block->successors[1]->offset
               ? CB_EXPRESSION(CB_EX_CHOICE, type, condition, first, second)
               : CB_EXPRESSION(CB_EX_CHOICE, type, cb_negation(condition), second, first);
}

static bool are_arms(const cb_basic_block *block, cb_exit exit, int statement_count)
{
    const cb_basic_block *first = block->successors[0], *second = block->successors[1];
    for (int i = 0; i < 2; i++) {
        cb_basic_block *arm = block->successors[i];
        if (!is_private(arm, block) || arm->exit != exit ||
            arm->statement_count != statement_count || !can_share_scope(block, arm) ||
            cb_is_bulky(*cb_root(arm, 0)))
            return false;
    }
    return can_share_scope(first, second) && !cb_is_bulky(block->value);
}

static bool make_choice(cb_body *body, cb_basic_block *block)
{
    cb_basic_block *first = block->successors[0], *second = block->successors[1];
    if (!are_arms(block, CB_EXIT_GOTO, 1) || first->successors[0] != second->successors[0])
        return false;
    cb_variable *variable = cb_variable_assigned(first->statements[0]);
    if (!variable || !variable->is_on_stack ||
        variable != cb_variable_assigned(second->statements[0]))
        return false;
    cb_expression *value =
        choice(block, take_condition(block), variable->type, first->statements[0]->operands[0],
               second->statements[0]->operands[0]);
    share_scope(block, first);
    share_scope(block, second);
    block->successors[0] = first->successors[0];
    block->successors[0]->predecessor_count--;
    variable->is_temporary =
        --variable->writes == 1 && block->successors[0]->predecessor_count == 1;
    cb_append_folded(body, block, cb_assign(variable, value));
    return true;
}

/* `if (a ? b : c)`. */
static bool make_choice_of_conditions(cb_basic_block *block)
{
    cb_basic_block *first = block->successors[0], *second = block->successors[1];
    if (!are_arms(block, CB_EXIT_IF, 0) || first->successors[0] == first->successors[1])
        return false;
    const int side = first->successors[0] == second->successors[1];
    if (first->successors[0] != second->successors[side] ||
        first->successors[1] != second->successors[!side])
        return false;
    block->value = choice(block, block->value, cb_primitive(CB_BOOLEAN), first->value,
                          side ? cb_negation(second->value) : second->value);
    share_scope(block, first);
    share_scope(block, second);
    for (int i = 0; i < 2; i++)
        (block->successors[i] = first->successors[i])->predecessor_count--;
    return true;
}

void cb_join_conditions(cb_basic_block *first, int side, cb_expression *second_condition)
{
    cb_basic_block *second = first->successors[side], *shared = first->successors[!side];
    const int shared_side = second->successors[1] == shared;
    first->value = CB_EXPRESSION(CB_EX_AND, cb_primitive(CB_BOOLEAN),
                                 side ? cb_negation(first->value) : first->value,
                                 shared_side ? second_condition : cb_negation(second_condition));
    first->successors[0] = second->successors[!shared_side];
    first->successors[1] = shared;
    shared->predecessor_count--;
    share_scope(first, second);
}

cb_basic_block *cb_second_condition(const cb_basic_block *block, int side)
{
    cb_basic_block *next = block->successors[side];
    const cb_basic_block *shared = block->successors[!side];
    return is_private(next, block) && next->exit == CB_EXIT_IF && can_share_scope(block, next) &&
                   (next->successors[0] == shared) != (next->successors[1] == shared) &&
                   !cb_is_bulky(block->value) && !cb_is_bulky(next->value)
               ? next
               : NULL;
}

static bool reduce(cb_body *body, cb_basic_block *block)
{
    if (skip_jumps(block) || join_next(body, block))
        return true;
    if (block->exit != CB_EXIT_IF)
        return false;
    if (block->successors[0] == block->successors[1]) {
        cb_append_folded(body, block, take_condition(block));
        return true;
    }
    for (int side = 0; side < 2; side++) {
        const cb_basic_block *next = cb_second_condition(block, side);
        if (next && next->statement_count == 0) {
            cb_join_conditions(block, side, next->value);
            return true;
        }
    }
    return make_choice(body, block) || make_choice_of_conditions(block);
}

/* `catch (Exception e)` stores what it caught, and that may as well be the same variable. */
static void name_caught(cb_scope *scope)
{
    const cb_expression *first =
        scope->landing->statement_count > 0 ? scope->landing->statements[0] : NULL;
    cb_variable *variable = first ? cb_variable_assigned(first) : NULL;
    if (variable && variable->writes == 1 && !variable->is_parameter &&
        variable->type == scope->type && scope->caught->reads == 1 &&
        cb_variable_read(first->operands[0]) == scope->caught) {
        scope->caught = variable;
        cb_remove_statement(scope->landing, 0);
    }
}

void cb_fold_body(cb_body *body)
{
    cb_trace_flow(body);
    cb_recount_variables(body);
    for (int i = 0; i < body->block_count; i++) {
        cb_basic_block *block = body->blocks[i];
        cb_expression **statements = block->statements;
        const int count = block->statement_count;
        block->statements = NULL;
        block->statement_count = 0;
        take_statements(body, block, statements, count);
        if (block->value && block->exit == CB_EXIT_IF) {
            drop_compare(&block->value);
            put_constant_last(block->value);
        }
    }
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        cb_spend((size_t)body->block_count);
        for (int i = 0; i < body->block_count; i++)
            while ((i == 0 || body->blocks[i]->predecessor_count > 0) &&
                   reduce(body, body->blocks[i]))
                has_changed = true;
    }
    cb_trace_flow(body);
    cb_recount_variables(body);
    for (int i = 0; i < body->scope_count; i++)
        name_caught(body->scopes[i]);
}
