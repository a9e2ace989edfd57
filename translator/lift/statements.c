/*
 * Runs the code once more, on names in place of values. Each result goes into a temporary of its
 * own, so the statements have the bytecode's order whatever C does with operands.
 */
#include <string.h>

#include "translator/lift/lifter.h"

/* True for a type that has no value in C. An unconstructed `this` has one: it is `self`. */
static bool is_marker(const lifter *l, const cb_type *type)
{
    return type->kind >= CB_UNCONSTRUCTED && type != l->lifting->unconstructed_self;
}

static void move(lifter *l)
{
    cb_variable *variable = l->finding->variable;
    const bool is_store = l->at->opcode == CB_OP_STORE;
    if (is_marker(l, l->finding->type) && is_store)
        l->depth--;
    else if (is_marker(l, l->finding->type))
        l->stack[l->depth++] = (value){NULL, l->finding->type};
    else if (is_store)
        emit(l, cb_lift_operands(l, cb_assign(variable, pop(l))));
    else
        push(l, cb_read(variable));
}

static void increment(lifter *l)
{
    const int amount = l->at->number;
    cb_expression *e = cb_assign(l->finding->variable,
                                 cb_integer(cb_primitive(CB_INT), amount < 0 ? -amount : amount));
    e->form = CB_EX_UPDATE;
    e->operation = amount < 0 ? CB_SUBTRACT : CB_ADD;
    emit(l, e);
}

static void shuffle(lifter *l)
{
    value taken[4];
    l->depth -= l->finding->taken;
    memcpy(taken, l->stack + l->depth, (size_t)l->finding->taken * sizeof *taken);
    for (int i = 0; i < l->finding->order_count; i++)
        l->stack[l->depth++] = taken[l->finding->order[i]];
}

/* Compilers differ in how they work out constants, so they are not given the chance. */
static cb_expression *computed(lifter *l, cb_expression *e)
{
    if (!cb_is_constant(e->operands[0]) || !cb_is_constant(cb_last_operand(e)) ||
        (e->form == CB_EX_CONVERT && !cb_is_real(e->type)))
        return e;
    cb_variable *variable = cb_new_variable(l->body, e->operands[0]->type, false);
    emit(l, cb_assign(variable, e->operands[0]));
    e->operands[0] = cb_read(variable);
    return e;
}

static void leave_block(lifter *l, cb_exit exit, cb_expression *value_of_exit)
{
    l->block->exit = exit;
    l->block->value = value_of_exit;
    if (value_of_exit)
        value_of_exit->line = l->at->line;
}

static void branch(lifter *l)
{
    const cb_instruction *at = l->at;
    cb_expression *right = at->number == 2
                               ? pop(l)
                               : cb_integer(cb_primitive(at->kind == CB_INT ? CB_INT : CB_NULL), 0);
    leave_block(l, CB_EXIT_IF, cb_binary(at->operation, pop(l), right));
}

static void step(lifter *l)
{
    const cb_instruction *at = l->at;
    cb_type *own = cb_primitive(at->kind < CB_CLASS ? at->kind : CB_VOID);
    cb_expression *e;
    switch (at->opcode) {
    case CB_OP_NOP:
    case CB_OP_GOTO:
    case CB_OP_JSR:
    case CB_OP_RET:
        break;
    case CB_OP_NUMBER:
        push(l, cb_integer(own, at->number));
        break;
    case CB_OP_CONSTANT:
        if (at->type)
            cb_lift_class_use(l);
        else
            push(l, cb_constant_value(at->constant));
        break;
    case CB_OP_LOAD:
    case CB_OP_STORE:
    case CB_OP_ADDRESS:
        move(l);
        break;
    case CB_OP_INCREMENT:
        increment(l);
        break;
    case CB_OP_SHUFFLE:
        shuffle(l);
        break;
    case CB_OP_BINARY:
        e = take(l, CB_EX_BINARY, own, 2);
        e->operation = at->operation;
        push(l, computed(l, e));
        break;
    case CB_OP_NEGATE:
        push(l, computed(l, take(l, CB_EX_NEGATE, own, 1)));
        break;
    case CB_OP_CONVERT:
        push(l, computed(l, take(l, CB_EX_CONVERT, cb_primitive((cb_kind)at->number), 1)));
        break;
    case CB_OP_COMPARE:
        e = take(l, CB_EX_COMPARE, cb_primitive(CB_INT), 2);
        e->integer = at->number;
        push(l, e);
        break;
    case CB_OP_MONITOR_ENTER:
    case CB_OP_MONITOR_EXIT:
        emit(l, take(l, at->opcode == CB_OP_MONITOR_ENTER ? CB_EX_ENTER : CB_EX_EXIT, own, 1));
        break;
    case CB_OP_IF:
        branch(l);
        break;
    case CB_OP_SWITCH:
        l->block->keys = memcpy(CB_ARENA_NEW(int, at->target_count), at->keys,
                                (size_t)at->target_count * sizeof *at->keys);
        leave_block(l, CB_EXIT_SWITCH, pop(l));
        break;
    case CB_OP_RETURN:
        leave_block(l, CB_EXIT_RETURN,
                    at->kind == CB_VOID ? NULL : cb_lift_as(l, pop(l), l->body->method->result));
        break;
    case CB_OP_THROW:
        leave_block(l, CB_EXIT_THROW, cb_lift_as(l, pop(l), cb_game.throwable));
        break;
    case CB_OP_LOAD_ELEMENT:
    case CB_OP_STORE_ELEMENT:
    case CB_OP_LENGTH:
        cb_lift_array_use(l);
        break;
    case CB_OP_GET_STATIC:
    case CB_OP_PUT_STATIC:
    case CB_OP_GET_FIELD:
    case CB_OP_PUT_FIELD:
        cb_lift_field_use(l);
        break;
    case CB_OP_INVOKE_VIRTUAL:
    case CB_OP_INVOKE_SPECIAL:
    case CB_OP_INVOKE_STATIC:
    case CB_OP_INVOKE_INTERFACE:
        cb_lift_call(l);
        break;
    case CB_OP_NEW:
        cb_lift_class_use(l);
        move(l);
        break;
    case CB_OP_NEW_ARRAY:
    case CB_OP_CAST:
    case CB_OP_INSTANCE_OF:
        cb_lift_class_use(l);
        break;
    }
}

/* The value that every way into the block leaves at that depth, or NULL if they may differ. */
static cb_expression *common_leaf(const lifter *l, int depth)
{
    cb_expression *leaf = NULL;
    for (int i = 0; i < l->block->predecessor_count; i++) {
        const cb_basic_block *from = l->block->predecessors[i];
        cb_expression *own =
            from->index < l->block->index ? l->states[from->index].stack[depth].leaf : NULL;
        if (!own || (leaf && !cb_same_expression(leaf, own)))
            return NULL;
        leaf = own;
    }
    return leaf;
}

static void enter_block(lifter *l)
{
    const cb_span *span = &l->lifting->spans[l->block->index];
    cb_variable **merged = l->states[l->block->index].merged =
        CB_SCRATCH(cb_variable *, span->depth);
    l->depth = 0;
    if (span->first == span->end && span->depth > 0) {
        const cb_scope *scope = l->block->predecessors[0]->scope;
        while (scope->landing != l->block)
            scope = scope->outer;
        push(l, cb_read(scope->caught));
    }
    cb_spend(20 * (size_t)span->depth * (size_t)l->block->predecessor_count);
    for (int i = l->depth; i < span->depth; i++) {
        cb_type *type = span->stack[i];
        cb_expression *leaf = common_leaf(l, i);
        if (leaf || is_marker(l, type)) {
            l->stack[l->depth++] = (value){leaf, leaf ? NULL : type};
        } else {
            merged[i] = cb_new_variable(
                l->body, type->kind == CB_UNCONSTRUCTED ? type->element : type, false);
            merged[i]->is_on_stack = true;
            push(l, cb_read(merged[i]));
        }
    }
}

/* Hands the stack on, through the variables of the blocks where ways meet. */
static void finish_block(lifter *l)
{
    cb_basic_block *block = l->block;
    const block_state *state = &l->states[block->index];
    for (int i = 0; i < block->edge_count; i++) {
        cb_variable **merged = l->states[block->edges[i]->index].merged;
        for (int j = 0; j < l->lifting->spans[block->edges[i]->index].depth; j++)
            if (merged[j])
                emit(l, cb_lift_operands(
                            l, cb_assign(merged[j], cb_copy_expression(state->stack[j].leaf))));
    }
    if (state->failure) {
        block->statement_count = state->statements_to_failure;
        block->successor_count = 0;
        leave_block(l, CB_EXIT_THROW, state->failure);
    }
}

void cb_make_statements(cb_lifting *lifting)
{
    cb_body *body = lifting->body;
    const cb_instruction nowhere = {0};
    lifter l = {lifting, body, .states = CB_SCRATCH(block_state, body->block_count),
                .stack = CB_SCRATCH(value, body->method->source->max_stack)};
    for (int i = 0; i < body->block_count; i++) {
        const cb_span *span = &lifting->spans[i];
        l.block = body->blocks[i];
        l.at = &nowhere;
        enter_block(&l);
        for (int j = span->first; j < span->end; j++) {
            l.at = &lifting->code.instructions[j];
            l.finding = &lifting->findings[j];
            step(&l);
        }
        l.states[i].stack =
            memcpy(CB_SCRATCH(value, l.depth), l.stack, (size_t)l.depth * sizeof *l.stack);
    }
    l.at = &nowhere;
    for (int i = 0; i < body->block_count; i++) {
        l.block = body->blocks[i];
        finish_block(&l);
    }
}
