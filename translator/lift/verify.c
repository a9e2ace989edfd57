/*
 * Runs the code on types in place of values, until the types at each block's start settle. What
 * passes here can only use each value as what it is, and that is what keeps the C safe.
 */
#include <string.h>

#include "translator/lift/lift.h"

typedef struct {
    cb_lifting *lifting;
    cb_method *method;
    const cb_instruction *at;
    cb_finding *finding;
    /* One more local than the method has says whether `this` has been constructed. */
    cb_type **locals, **stack;
    int local_count;
    int depth, words;         /* of the stack: a long or a double is one value, but two words */
    bool have_locals_changed; /* since they last flowed to the handlers */
    cb_type *markers; /* by the index of a `new`, then for `this`, then by subroutine call */
    bool *is_waiting; /* by the block's index */
} verifier;

#define REJECT(v, ...) cb_reject_code((v)->method, (v)->at->offset, __VA_ARGS__)

static void push(verifier *v, cb_type *type)
{
    v->words += 1 + cb_is_wide(type);
    if (v->words > v->method->source->max_stack)
        REJECT(v, "the stack overflows its size of %d", v->method->source->max_stack);
    v->stack[v->depth++] = cb_widened(type);
}

static cb_type *pop_any(verifier *v)
{
    if (v->depth == 0)
        REJECT(v, "it takes a value from an empty stack");
    v->words -= 1 + cb_is_wide(v->stack[v->depth - 1]);
    return v->stack[--v->depth];
}

/* As on a JVM, any object passes for an interface here. The C tests it when it is used. */
static bool is_assignable(cb_type *type, cb_type *wanted)
{
    if (cb_is_a(type, wanted))
        return true;
    if (!cb_is_reference(type) || !cb_is_reference(wanted))
        return false;
    if (type->kind == CB_ARRAY && wanted->kind == CB_ARRAY)
        return is_assignable(type->element, wanted->element);
    return wanted->origin == CB_MISSING || cb_is_interface(wanted);
}

static cb_type *check(verifier *v, cb_type *type, cb_type *wanted)
{
    if (!type || !is_assignable(type, cb_widened(wanted)))
        REJECT(v, "it needs %s, and finds %s", cb_type_title(wanted),
               type ? cb_type_title(type) : "no value");
    return type;
}

static cb_type *pop(verifier *v, cb_type *wanted)
{
    return check(v, pop_any(v), wanted);
}

static cb_type *of_kind(cb_kind kind)
{
    return kind == CB_CLASS ? cb_game.object : cb_primitive(kind);
}

static void set_local(verifier *v, int slot, cb_type *type)
{
    if (slot > 0 && v->locals[slot - 1] && cb_is_wide(v->locals[slot - 1]))
        v->locals[slot - 1] = NULL;
    v->locals[slot] = type;
    if (cb_is_wide(type))
        v->locals[slot + 1] = NULL;
    v->have_locals_changed = true;
}

/* NULL if no type holds both. */
static cb_type *merge(cb_type *first, cb_type *second)
{
    if (first == second)
        return first;
    return first && second && cb_is_reference(first) && cb_is_reference(second)
               ? cb_common_type(first, second)
               : NULL;
}

/* Merges the present types into those that the block starts with. A change makes it run again. */
static void flow_to(verifier *v, const cb_basic_block *block, cb_type **stack, int depth)
{
    cb_span *span = &v->lifting->spans[block->index];
    cb_spend(2 * (size_t)(v->local_count + depth));
    if (!span->locals) {
        span->locals = memcpy(CB_SCRATCH(cb_type *, v->local_count + depth), v->locals,
                              (size_t)v->local_count * sizeof *v->locals);
        span->stack = memcpy(span->locals + v->local_count, stack, (size_t)depth * sizeof *stack);
        span->depth = depth;
        v->is_waiting[block->index] = true;
    }
    if (span->depth != depth)
        cb_reject_code(v->method, block->offset, "it is reached with stacks of %d and of %d values",
                       span->depth, depth);
    for (int i = 0; i < v->local_count + depth; i++) {
        cb_type *other = i < v->local_count ? v->locals[i] : stack[i - v->local_count];
        cb_type *merged = merge(span->locals[i], other);
        if (!merged && i >= v->local_count)
            cb_reject_code(v->method, block->offset,
                           "it is reached with %s and with %s on the stack",
                           cb_type_title(span->locals[i]), cb_type_title(other));
        v->is_waiting[block->index] |= merged != span->locals[i];
        span->locals[i] = merged;
    }
}

/* How many values fill that many words, below the top `skipped` ones. */
static int count_values(verifier *v, int skipped, int words)
{
    int count = 0;
    for (; words > 0; count++) {
        if (skipped + count == v->depth)
            REJECT(v, "it takes a value from an empty stack");
        words -= 1 + cb_is_wide(v->stack[v->depth - 1 - skipped - count]);
    }
    if (words < 0)
        REJECT(v, "it splits a long or a double");
    return count;
}

static void shuffle(verifier *v)
{
    cb_finding *finding = v->finding;
    const int slot = v->at->slot, top = count_values(v, 0, v->at->number);
    const int below = count_values(v, top, slot == CB_SHUFFLE_SWAP ? 1 : slot > 0 ? slot : 0);
    finding->taken = top + below;
    finding->order_count = slot == CB_SHUFFLE_POP    ? 0
                           : slot == CB_SHUFFLE_SWAP ? 2
                                                     : finding->taken + top;
    cb_type *taken[4] = {0};
    for (int i = finding->taken - 1; i >= 0; i--)
        taken[i] = pop_any(v);
    for (int i = 0; i < finding->order_count; i++)
        push(v, taken[finding->order[i] = (uint8_t)(i < top ? below + i : i - top)]);
}

/* Returns the type of its elements. */
static cb_type *pop_array(verifier *v, cb_kind kind)
{
    cb_type *array = pop(v, cb_game.object);
    if (cb_is_only_null(array)) {
        v->finding->type = cb_array_type(of_kind(kind == CB_VOID ? CB_INT : kind));
        return kind == CB_CLASS ? cb_primitive(CB_NULL) : v->finding->type->element;
    }
    const cb_type *element = array->element;
    if (array->kind != CB_ARRAY || !(kind == CB_VOID || element->kind == kind ||
                                     (kind == CB_CLASS && cb_is_reference(element)) ||
                                     (kind == CB_BYTE && element->kind == CB_BOOLEAN)))
        REJECT(v, "it needs an array%s%s, and finds %s", kind == CB_VOID ? "" : " of ",
               kind == CB_VOID ? "" : cb_type_title(of_kind(kind)), cb_type_title(array));
    return (v->finding->type = array)->element;
}

/*
 * A marker is the type of a value that is not an object: the result of one `new` before its
 * constructor, or the return address of one subroutine call. Each is a type of its own.
 */
static cb_type *marker(verifier *v, int number, cb_kind kind, cb_type *element)
{
    v->markers[number].kind = kind;
    v->markers[number].element = element;
    return &v->markers[number];
}

static cb_type *return_address(verifier *v)
{
    return marker(v, v->lifting->code.count + v->at->number, CB_RETURN_ADDRESS, NULL);
}

/* Replaces a marker wherever it is. NULL makes it unusable, which the stack does not allow. */
static void replace(verifier *v, const cb_type *old, cb_type *fresh)
{
    cb_spend((size_t)v->local_count + (size_t)v->depth);
    for (int i = 0; i < v->depth; i++) {
        if (v->stack[i] == old && !(v->stack[i] = fresh))
            REJECT(v, "the last object that it made is still waiting for its constructor");
    }
    for (int i = 0; i < v->local_count; i++) {
        if (v->locals[i] == old) {
            v->locals[i] = fresh;
            v->have_locals_changed = true;
        }
    }
}

/* Notes the local variables that have the marker. Each will be given the finished object. */
static void find_holders(verifier *v, const cb_type *object)
{
    int count = 0;
    for (int i = 0; i < v->local_count; i++)
        count += v->locals[i] == object;
    v->finding->holder_count = count;
    v->finding->holder_slots = CB_SCRATCH(int, count);
    for (int i = 0, found = 0; i < v->local_count; i++)
        if (v->locals[i] == object)
            v->finding->holder_slots[found++] = i;
}

static void construct(verifier *v)
{
    cb_type *object = v->finding->type = pop_any(v);
    const bool is_self = object == v->lifting->unconstructed_self;
    if (object->kind != CB_UNCONSTRUCTED ||
        (v->at->type != object->element && !(is_self && v->at->type == object->element->super)))
        REJECT(v, "it calls a constructor of %s on %s", cb_type_title(v->at->type),
               cb_type_title(object));
    if (!is_self)
        find_holders(v, object);
    replace(v, object, object->element);
}

static void invoke(verifier *v)
{
    const cb_method *callee = v->at->method;
    for (int i = callee->parameter_count - 1; i >= 0; i--)
        pop(v, callee->parameters[i]);
    if (cb_is_constructor(callee)) {
        construct(v);
    } else if (v->at->opcode == CB_OP_INVOKE_SPECIAL) {
        check(v, v->method->owner, v->at->type);
        if (!cb_is_a(pop(v, v->method->owner), v->at->type))
            REJECT(v, "%s is no base of this class", cb_type_title(v->at->type));
    } else if (v->at->opcode != CB_OP_INVOKE_STATIC) {
        pop(v, v->at->type);
    }
    if (callee->result->kind != CB_VOID)
        push(v, callee->result);
}

static void use_field(verifier *v)
{
    const cb_opcode opcode = v->at->opcode;
    const cb_field *field = v->at->field;
    const bool is_put = opcode == CB_OP_PUT_STATIC || opcode == CB_OP_PUT_FIELD;
    if (is_put)
        pop(v, field->type);
    if (opcode >= CB_OP_GET_FIELD) {
        cb_type *object = pop_any(v);
        /* An inner class stores its outer object before it calls its base's constructor. */
        if (!(is_put && object == v->lifting->unconstructed_self &&
              field->owner == v->method->owner))
            check(v, object, v->at->type);
    }
    if (!is_put)
        push(v, field->type);
}

static void leave(verifier *v)
{
    cb_type *result = v->method->result;
    if ((cb_is_reference(result) ? CB_CLASS : cb_widened(result)->kind) != v->at->kind)
        REJECT(v, "it returns %s from a method of type %s", cb_type_title(of_kind(v->at->kind)),
               cb_type_title(result));
    if (result->kind != CB_VOID)
        pop(v, result);
    if (v->locals[v->local_count - 1] != v->method->owner)
        REJECT(v, "the constructor returns without having called its base's");
}

/* Only loads and stores may move a marker, and only one whose kind is `last_kind` or less. */
static cb_type *check_movable(verifier *v, cb_type *type, cb_kind last_kind)
{
    v->finding->type = type;
    return type && v->at->kind == CB_CLASS && type->kind >= CB_UNCONSTRUCTED &&
                   type->kind <= last_kind
               ? type
               : check(v, type, of_kind(v->at->kind));
}

static void make_object(verifier *v)
{
    if (v->at->type->kind != CB_CLASS)
        REJECT(v, "`new` needs a class, and finds %s", cb_type_title(v->at->type));
    cb_type *made =
        marker(v, (int)(v->at - v->lifting->code.instructions), CB_UNCONSTRUCTED, v->at->type);
    replace(v, made, NULL);
    push(v, v->finding->type = made);
}

static void step(verifier *v)
{
    const cb_instruction *at = v->at;
    cb_type *own = of_kind(at->kind), *integer = cb_primitive(CB_INT);
    switch (at->opcode) {
    case CB_OP_NOP:
    case CB_OP_GOTO:
    case CB_OP_JSR:
        break;
    case CB_OP_NUMBER:
        push(v, own);
        break;
    case CB_OP_CONSTANT:
        push(v, at->type ? cb_game.class : cb_constant_value(at->constant)->type);
        break;
    case CB_OP_LOAD:
        push(v, check_movable(v, v->locals[at->slot], CB_UNCONSTRUCTED));
        break;
    case CB_OP_STORE:
        set_local(v, at->slot, check_movable(v, pop_any(v), CB_RETURN_ADDRESS));
        break;
    case CB_OP_INCREMENT:
        v->finding->type = check(v, v->locals[at->slot], integer);
        break;
    case CB_OP_SHUFFLE:
        shuffle(v);
        break;
    case CB_OP_BINARY:
        pop(v,
            at->operation >= CB_SHIFT_LEFT && at->operation <= CB_SHIFT_UNSIGNED ? integer : own);
        push(v, pop(v, own));
        break;
    case CB_OP_NEGATE:
        push(v, pop(v, own));
        break;
    case CB_OP_CONVERT:
        pop(v, own);
        push(v, cb_primitive((cb_kind)at->number));
        break;
    case CB_OP_COMPARE:
        pop(v, pop(v, own));
        push(v, integer);
        break;
    case CB_OP_ADDRESS:
        push(v, v->finding->type = return_address(v));
        break;
    case CB_OP_RET:
        if (v->locals[at->slot] != return_address(v))
            REJECT(v, "`ret` needs the address to which this subroutine returns");
        break;
    case CB_OP_IF:
        for (int i = 0; i < at->number; i++)
            pop(v, own);
        break;
    case CB_OP_SWITCH:
    case CB_OP_MONITOR_ENTER:
    case CB_OP_MONITOR_EXIT:
        pop(v, own);
        break;
    case CB_OP_RETURN:
        leave(v);
        break;
    case CB_OP_THROW:
        pop(v, cb_game.throwable);
        break;
    case CB_OP_LOAD_ELEMENT:
        pop(v, integer);
        push(v, pop_array(v, at->kind));
        break;
    case CB_OP_STORE_ELEMENT:
        pop(v, own);
        pop(v, integer);
        pop_array(v, at->kind);
        break;
    case CB_OP_LENGTH:
        pop_array(v, CB_VOID);
        push(v, integer);
        break;
    case CB_OP_GET_STATIC:
    case CB_OP_PUT_STATIC:
    case CB_OP_GET_FIELD:
    case CB_OP_PUT_FIELD:
        use_field(v);
        break;
    case CB_OP_INVOKE_VIRTUAL:
    case CB_OP_INVOKE_SPECIAL:
    case CB_OP_INVOKE_STATIC:
    case CB_OP_INVOKE_INTERFACE:
        invoke(v);
        break;
    case CB_OP_NEW:
        make_object(v);
        break;
    case CB_OP_NEW_ARRAY:
        for (int i = 0; i < at->number; i++)
            pop(v, integer);
        push(v, at->type);
        break;
    case CB_OP_CAST:
    case CB_OP_INSTANCE_OF:
        pop(v, cb_game.object);
        push(v, at->opcode == CB_OP_CAST ? at->type : integer);
        break;
    }
}

static void run_block(verifier *v, const cb_basic_block *block)
{
    const cb_span *span = &v->lifting->spans[block->index];
    memcpy(v->locals, span->locals, (size_t)v->local_count * sizeof *v->locals);
    v->at = &(cb_instruction){.offset = block->offset};
    v->depth = v->words = 0;
    for (int i = 0; i < span->depth; i++)
        push(v, span->stack[i]);
    v->have_locals_changed = true;
    cb_spend(4 * (size_t)(span->end - span->first));
    for (int i = span->first; i < span->end; i++) {
        v->at = &v->lifting->code.instructions[i];
        v->finding = &v->lifting->findings[i];
        if (v->have_locals_changed && cb_can_throw(v->at)) {
            for (cb_scope *scope = block->scope; scope; scope = scope->outer)
                flow_to(v, scope->landing, &scope->type, 1);
            v->have_locals_changed = false;
        }
        step(v);
        if (i + 1 == v->lifting->code.count && cb_goes_on(v->at))
            REJECT(v, "the code runs on past its end");
    }
    for (int i = 0; i < block->successor_count; i++)
        flow_to(v, block->successors[i], v->stack, v->depth);
    v->at = NULL;
}

static void receive_parameters(verifier *v)
{
    const cb_method *method = v->method;
    cb_type *self = method->owner;
    if (cb_is_constructor(method))
        self = v->lifting->unconstructed_self =
            marker(v, v->lifting->code.count, CB_UNCONSTRUCTED, self);
    for (int i = cb_is_static(method) ? 0 : -1, slot = 0; i < method->parameter_count; i++) {
        cb_type *type = i < 0 ? self : cb_widened(method->parameters[i]);
        if (slot + cb_is_wide(type) >= method->source->max_locals)
            cb_reject_code(method, 0, "its parameters do not fit in its local variables");
        v->locals[slot] = type;
        slot += 1 + cb_is_wide(type);
    }
    v->locals[v->local_count - 1] = self;
}

void cb_verify(cb_lifting *lifting)
{
    const cb_body *body = lifting->body;
    const cb_member *source = body->method->source;
    cb_spend((size_t)source->max_locals + (size_t)source->max_stack);
    verifier v = {.lifting = lifting,
                  .method = body->method,
                  .local_count = lifting->code.slot_count + 1,
                  .locals = CB_SCRATCH(cb_type *, lifting->code.slot_count + 1),
                  .stack = CB_SCRATCH(cb_type *, source->max_stack),
                  .markers = CB_SCRATCH(cb_type, lifting->code.count +
                                                     lifting->code.subroutine_call_count + 1),
                  .is_waiting = CB_SCRATCH(bool, body->block_count)};
    lifting->findings = CB_SCRATCH(cb_finding, lifting->code.count);
    receive_parameters(&v);
    flow_to(&v, body->blocks[0], v.stack, 0);
    for (bool has_run = true; has_run;) {
        has_run = false;
        cb_spend((size_t)body->block_count);
        for (int i = 0; i < body->block_count; i++) {
            if (v.is_waiting[i]) {
                v.is_waiting[i] = false;
                has_run = true;
                run_block(&v, body->blocks[i]);
            }
        }
    }
}
