/*
 * Runs the code once more, on names in place of values. Each result goes into a temporary of its
 * own, so the statements have the bytecode's order whatever C does with operands.
 */
#include <string.h>

#include "translator/base/escape.h"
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
    cb_block *block;
    block_state *states; /* by the block's index. A stack is that at the block's end */
    const cb_instruction *at;
    const cb_finding *finding;
    value *stack;
    int depth;
} lifter;

static void emit(lifter *l, cb_expression *statement)
{
    statement->line = l->at->line;
    cb_add_statement(l->block, statement);
}

static cb_expression *hold(lifter *l, cb_expression *e)
{
    e->line = l->at->line;
    if (cb_is_constant(e) || (cb_variable_read(e) && e->variable->is_self))
        return e;
    cb_variable *temporary = cb_new_variable(l->body, e->type, true);
    emit(l, cb_assign(temporary, e));
    return cb_read(temporary);
}

static void push(lifter *l, cb_expression *e)
{
    if (e->type->kind == CB_VOID)
        emit(l, e);
    else
        l->stack[l->depth++] = (value){hold(l, e), NULL};
}

/* A node over the top values of the stack, which it takes. */
static cb_expression *take(lifter *l, cb_form form, cb_type *type, int count)
{
    cb_expression *e = cb_new_expression(form, type, count, NULL);
    l->depth -= count;
    for (int i = 0; i < count; i++)
        e->operands[i] = cb_copy_expression(l->stack[l->depth + i].leaf);
    return e;
}

static cb_expression *pop(lifter *l)
{
    return cb_copy_expression(l->stack[--l->depth].leaf);
}

static cb_expression *unavailable(const char *java_name, cb_type *type)
{
    cb_expression *e = cb_new_expression(CB_EX_UNAVAILABLE, type, 0, NULL);
    e->text = java_name;
    cb_note_missing(java_name);
    return e;
}

static const char *missing_class(const cb_type *type)
{
    while (type->element)
        type = type->element;
    return cb_type_title(type);
}

/* The block will end here. Until then a zero stands for the result. */
static cb_expression *fail(lifter *l, const char *java_name, cb_type *type)
{
    block_state *state = &l->states[l->block->index];
    cb_expression *failure = unavailable(java_name, cb_primitive(CB_VOID));
    if (!state->failure) {
        state->failure = failure;
        state->statements_to_failure = l->block->statement_count;
    }
    return type->kind == CB_VOID ? failure : cb_integer(cb_widened(type), 0);
}

static cb_expression *fail_member(lifter *l, cb_type *type)
{
    const cb_constant *named = l->at->constant;
    return fail(l,
                l->at->type->origin == CB_MISSING
                    ? missing_class(l->at->type)
                    : cb_arena_format("%s.%s %s", cb_type_title(l->at->type),
                                      cb_printable(named->text), cb_printable(named->descriptor)),
                type);
}

/* A test of null against a missing class succeeds without it, as on a phone. */
static cb_expression *test_missing(cb_expression *object, cb_type *missing, cb_type *result)
{
    return CB_EXPRESSION(
        CB_EX_CHOICE, result, cb_binary(CB_EQUAL, object, cb_integer(cb_primitive(CB_NULL), 0)),
        cb_integer(cb_widened(result), 0), unavailable(missing_class(missing), result));
}

static cb_expression *cast(cb_expression *object, cb_type *type)
{
    if (type->origin == CB_MISSING)
        return test_missing(object, type, type);
    cb_expression *e = CB_EXPRESSION(CB_EX_CAST, type, object);
    e->is_checked = !cb_is_a(object->type, type);
    return e;
}

/* What the verifier let pass on trust, or knew only at one point, is tested where it is used. */
static cb_expression *convert(lifter *l, cb_expression *e, cb_type *wanted)
{
    if (!wanted || !cb_is_reference(wanted) || wanted->kind == CB_NULL || cb_is_a(e->type, wanted))
        return e;
    e = cast(e, wanted);
    e->is_trusted = cb_is_interface(wanted);
    return hold(l, e);
}

static cb_expression *convert_operands(lifter *l, cb_expression *e)
{
    for (int i = 0; i < e->count; i++)
        e->operands[i] = convert(l, e->operands[i], cb_wanted_type(e, i));
    return e;
}

static bool has_initializer(const cb_type *type)
{
    while (type && !type->initializer)
        type = type->super;
    return type;
}

static cb_expression *class_check(cb_type *type)
{
    cb_expression *e = cb_new_expression(CB_EX_INITIALIZE, cb_primitive(CB_VOID), 0, NULL);
    e->subject = type;
    return e;
}

static void initialize(lifter *l, cb_type *type)
{
    const cb_type *own = l->body->method->owner;
    if (!has_initializer(type) || type == own || (cb_is_a(own, type) && !cb_is_interface(type)))
        return;
    emit(l, class_check(type));
}

static void use_field(lifter *l)
{
    cb_field *field = l->at->field;
    const bool is_put = l->at->opcode == CB_OP_PUT_STATIC || l->at->opcode == CB_OP_PUT_FIELD;
    const bool has_object = l->at->opcode >= CB_OP_GET_FIELD;
    cb_expression *e =
        take(l, is_put ? CB_EX_ASSIGN : CB_EX_READ, field->type, is_put + has_object);
    if (!field->owner || (field->api && (is_put || !field->api->pattern))) {
        push(l, fail_member(l, is_put ? cb_primitive(CB_VOID) : field->type));
        return;
    }
    e->place = has_object ? CB_AT_FIELD : CB_AT_STATIC;
    e->field = field;
    e->is_checked = has_object && !cb_is_never_null(e->operands[0]);
    field->is_written |= is_put;
    e->is_in_initializer = l->body->method == field->owner->initializer;
    field->is_written_later |= is_put && !e->is_in_initializer;
    if (!has_object)
        initialize(l, field->owner);
    (is_put ? emit : push)(l, convert_operands(l, e));
}

/* The C must have the array's own type, to know the size of its elements. */
static cb_expression *take_array(lifter *l, cb_form form, cb_type *type, int count)
{
    cb_expression *e = take(l, form, type, count), **array = &e->operands[0];
    if ((*array)->type != l->finding->type)
        *array = hold(l, cast(*array, l->finding->type));
    e->place = form == CB_EX_LENGTH ? CB_NO_PLACE : CB_AT_ELEMENT;
    e->is_checked = true;
    return e;
}

/* An array of the library's class may really be one of the game's subclass, and hold its structs.
 */
static void load_element(lifter *l)
{
    cb_type *type = l->finding->type->element;
    cb_expression *e = take_array(l, CB_EX_READ, type, 2);
    bool may_be_whole = false;
    for (int i = 0; type->api && type != cb_game.object && i < type->descendant_count; i++)
        may_be_whole |= cb_library_base(type->descendants[i])->api->part == CB_API_POINTER;
    if (may_be_whole) {
        e = CB_EXPRESSION(CB_EX_CAST, type, hold(l, e));
        e->is_checked = true;
    }
    push(l, e);
}

static cb_call *find_call(const lifter *l)
{
    cb_method *method = l->at->method;
    cb_type *own = l->body->method->owner, *named = l->at->type;
    if (!method->owner)
        return NULL;
    if (l->at->opcode != CB_OP_INVOKE_SPECIAL) {
        const cb_expression *object =
            cb_is_static(method) ? NULL : l->stack[l->depth - method->parameter_count - 1].leaf;
        /* What is known of the object may rule out some overrides. */
        if (object && cb_is_game_class(object->type) && cb_is_a(object->type, named) &&
            !cb_is_interface(object->type))
            named = object->type;
        return cb_virtual_call(named->kind == CB_ARRAY ? cb_game.object : named, method);
    }
    if (!cb_is_constructor(method) && named != own && !cb_is_interface(named))
        method = cb_find_method(own->super, method->key);
    return method && !(method->flags & (CB_ACC_ABSTRACT | CB_ACC_STATIC)) ? cb_exact_call(method)
                                                                          : NULL;
}

static cb_expression *take_call(lifter *l, cb_form form, cb_type *type, bool has_object)
{
    cb_call *call = find_call(l);
    cb_expression *e = take(l, form, type, l->at->method->parameter_count + has_object);
    e->call = call;
    if (!call || (form == CB_EX_NEW && type->flags & CB_ACC_ABSTRACT) ||
        ((call->kind == CB_CALL_LIBRARY || call->kind == CB_CALL_SUPER) && !cb_pattern_of(e)))
        return fail_member(l, type);
    e->is_checked = has_object && !cb_is_never_null(e->operands[0]);
    call->method->is_constructed |= form == CB_EX_NEW;
    call->method->is_chained |= form == CB_EX_CALL;
    cb_game.finds_classes_by_name |=
        cb_calls_library(e, "java/lang/Class", "forName(Ljava/lang/String;)Ljava/lang/Class;") ||
        cb_calls_library(e, "java/lang/Class", "newInstance()Ljava/lang/Object;");
    return convert_operands(l, e);
}

static void construct(lifter *l)
{
    cb_type *marker = l->finding->type;
    cb_expression *object = hold(l, take_call(l, CB_EX_NEW, marker->element, false));
    l->depth--;
    for (int i = 0; i < l->depth; i++)
        if (l->stack[i].marker == marker)
            l->stack[i] = (value){object, NULL};
    for (int i = 0; i < l->finding->holder_count; i++)
        if (l->finding->holders[i])
            emit(l, cb_assign(l->finding->holders[i], cb_copy_expression(object)));
}

static void invoke(lifter *l)
{
    if (cb_is_constructor(l->at->method) && l->finding->type != l->lifting->unconstructed_self)
        construct(l);
    else
        push(l,
             take_call(l, CB_EX_CALL, l->at->method->result, l->at->opcode != CB_OP_INVOKE_STATIC));
}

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
        emit(l, convert_operands(l, cb_assign(variable, pop(l))));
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

static void use_class(lifter *l)
{
    const cb_opcode opcode = l->at->opcode;
    cb_type *type = l->at->type, *boolean = cb_primitive(CB_BOOLEAN);
    const bool is_missing = type->origin == CB_MISSING;
    cb_expression *e;
    if (opcode == CB_OP_NEW) {
        if (is_missing)
            fail(l, missing_class(type), type);
        initialize(l, type);
        move(l);
        return;
    }
    if (opcode == CB_OP_CAST)
        e = cast(pop(l), type);
    else if (opcode == CB_OP_INSTANCE_OF)
        e = is_missing ? test_missing(pop(l), type, boolean)
                       : take(l, CB_EX_INSTANCE_OF, boolean, 1);
    else if (opcode == CB_OP_NEW_ARRAY)
        e = take(l, CB_EX_NEW_ARRAY, type, l->at->number);
    else
        e = cb_new_expression(CB_EX_CLASS, cb_game.class, 0, NULL);
    if (e->form == CB_EX_INSTANCE_OF || e->form == CB_EX_CLASS)
        e->subject = type;
    push(l, is_missing && e->form != CB_EX_CHOICE ? fail(l, missing_class(type), e->type) : e);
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
            use_class(l);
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
                    at->kind == CB_VOID ? NULL : convert(l, pop(l), l->body->method->result));
        break;
    case CB_OP_THROW:
        leave_block(l, CB_EXIT_THROW, convert(l, pop(l), cb_game.throwable));
        break;
    case CB_OP_LOAD_ELEMENT:
        load_element(l);
        break;
    case CB_OP_STORE_ELEMENT:
        emit(l, take_array(l, CB_EX_ASSIGN, l->finding->type->element, 3));
        break;
    case CB_OP_LENGTH:
        push(l, take_array(l, CB_EX_LENGTH, cb_primitive(CB_INT), 1));
        break;
    case CB_OP_GET_STATIC:
    case CB_OP_PUT_STATIC:
    case CB_OP_GET_FIELD:
    case CB_OP_PUT_FIELD:
        use_field(l);
        break;
    case CB_OP_INVOKE_VIRTUAL:
    case CB_OP_INVOKE_SPECIAL:
    case CB_OP_INVOKE_STATIC:
    case CB_OP_INVOKE_INTERFACE:
        invoke(l);
        break;
    case CB_OP_NEW:
    case CB_OP_NEW_ARRAY:
    case CB_OP_CAST:
    case CB_OP_INSTANCE_OF:
        use_class(l);
        break;
    }
}

/* The value that every way into the block leaves at that depth, or NULL if they may differ. */
static cb_expression *common_leaf(const lifter *l, int depth)
{
    cb_expression *leaf = NULL;
    for (int i = 0; i < l->block->predecessor_count; i++) {
        const cb_block *from = l->block->predecessors[i];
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
    cb_block *block = l->block;
    const block_state *state = &l->states[block->index];
    for (int i = 0; i < block->edge_count; i++) {
        cb_variable **merged = l->states[block->edges[i]->index].merged;
        for (int j = 0; j < l->lifting->spans[block->edges[i]->index].depth; j++)
            if (merged[j])
                emit(l, convert_operands(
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

void cb_lift(cb_method *method)
{
    cb_body *body = method->body = CB_ARENA_NEW(cb_body, 1);
    body->method = method;
    cb_lifting lifting = {.body = body};
    cb_allow_for_code((size_t)method->source->code_size);
    cb_decode_method(&lifting.code, method);
    cb_inline_subroutines(&lifting.code);
    cb_cut_blocks(&lifting);
    /* The caller need not know whether the class is ready: a static method sees to that itself. */
    if (cb_is_static(method) && method != method->owner->initializer &&
        has_initializer(method->owner))
        cb_add_statement(body->blocks[0], class_check(method->owner));
    cb_verify(&lifting);
    cb_find_variables(&lifting);
    cb_make_statements(&lifting);
    cb_trace_flow(body);
}
