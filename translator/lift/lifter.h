/* The stack of names on which statements.c and objects.c run a method's instructions. */
#ifndef CB_TRANSLATOR_LIFTER_H
#define CB_TRANSLATOR_LIFTER_H

#include "translator/lift/lift.h"

/* What the stack holds: a constant or a variable, or only a type if it is not an object yet. */
typedef struct {
    cb_expression *leaf;
    cb_type *marker;
} value;

typedef struct {
    value *stack;
    int depth;
    cb_variable **merged;   /* at its start: where a place on the stack has several sources */
    cb_expression *failure; /* the first thing in it that is missing */
    int statements_to_failure;
} block_state;

typedef struct {
    cb_lifting *lifting;
    cb_body *body;
    cb_basic_block *block;
    block_state *states; /* by the block's index. A stack is that at the block's end */
    const cb_instruction *at;
    const cb_finding *finding;
    value *stack;
    int depth;
} lifter;

static inline void emit(lifter *l, cb_expression *statement)
{
    statement->line = l->at->line;
    cb_add_statement(l->block, statement);
}

/* Puts the value in a new temporary, unless it cannot change. Returns what reads it. */
static inline cb_expression *hold(lifter *l, cb_expression *e)
{
    e->line = l->at->line;
    if (cb_is_constant(e) || (cb_variable_read(e) && e->variable->is_self))
        return e;
    cb_variable *temporary = cb_new_variable(l->body, e->type, true);
    emit(l, cb_assign(temporary, e));
    return cb_read(temporary);
}

/* What has no value becomes a statement instead. */
static inline void push(lifter *l, cb_expression *e)
{
    if (e->type->kind == CB_VOID)
        emit(l, e);
    else
        l->stack[l->depth++] = (value){hold(l, e), NULL};
}

/* A node over the top values of the stack, which it takes. */
static inline cb_expression *take(lifter *l, cb_form form, cb_type *type, int count)
{
    cb_expression *e = cb_new_expression(form, type, count, NULL);
    l->depth -= count;
    for (int i = 0; i < count; i++)
        e->operands[i] = cb_copy_expression(l->stack[l->depth + i].leaf);
    return e;
}

static inline cb_expression *pop(lifter *l)
{
    return cb_copy_expression(l->stack[--l->depth].leaf);
}

/* `e` as that type, with a test if the verifier took it on trust or knew it only at one point. */
cb_expression *cb_lift_as(lifter *l, cb_expression *e, cb_type *wanted);

/* The same for each operand of `e`, which it returns. */
cb_expression *cb_lift_operands(lifter *l, cb_expression *e);

/* Each runs the instruction `l->at`, which is of that kind. */
void cb_lift_field_use(lifter *l);
void cb_lift_array_use(lifter *l);
void cb_lift_class_use(lifter *l);
void cb_lift_call(lifter *l);

#endif
