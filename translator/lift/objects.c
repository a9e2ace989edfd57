/* Lifts the instructions that use a class, a member or an array, any of which may be missing. */
#include "translator/base/escape.h"
#include "translator/lift/lifter.h"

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

cb_expression *cb_lift_as(lifter *l, cb_expression *e, cb_type *wanted)
{
    if (!wanted || !cb_is_reference(wanted) || wanted->kind == CB_NULL || cb_is_a(e->type, wanted))
        return e;
    e = cast(e, wanted);
    e->is_trusted = cb_is_interface(wanted);
    return hold(l, e);
}

cb_expression *cb_lift_operands(lifter *l, cb_expression *e)
{
    for (int i = 0; i < e->count; i++)
        e->operands[i] = cb_lift_as(l, e->operands[i], cb_wanted_type(e, i));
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

/* The caller need not know whether the class is ready: a static method sees to that itself. */
void cb_initialize_on_entry(cb_body *body)
{
    const cb_method *method = body->method;
    if (cb_is_static(method) && method != method->owner->initializer &&
        has_initializer(method->owner))
        cb_add_statement(body->blocks[0], class_check(method->owner));
}

/* A method may count on its own class and that class's bases, but not on their interfaces. */
static void initialize(lifter *l, cb_type *type)
{
    const cb_method *method = l->body->method;
    const bool is_ready = cb_is_interface(type) ? type == method->owner && cb_is_static(method)
                                                : cb_is_a(method->owner, type);
    if (has_initializer(type) && !is_ready)
        emit(l, class_check(type));
}

void cb_lift_field_use(lifter *l)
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
    /* In `f(g(), ++count)` the order matters to g, even within the initialiser. */
    field->is_written_freely |= is_put && (!e->is_in_initializer || l->depth > 0);
    if (!has_object)
        initialize(l, field->owner);
    (is_put ? emit : push)(l, cb_lift_operands(l, e));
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

/* An array of a library's class may really be of the game's subclass, and hold its structs. */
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

void cb_lift_array_use(lifter *l)
{
    if (l->at->opcode == CB_OP_LOAD_ELEMENT)
        load_element(l);
    else if (l->at->opcode == CB_OP_STORE_ELEMENT)
        emit(l, take_array(l, CB_EX_ASSIGN, l->finding->type->element, 3));
    else
        push(l, take_array(l, CB_EX_LENGTH, cb_primitive(CB_INT), 1));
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
    return cb_lift_operands(l, e);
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

void cb_lift_call(lifter *l)
{
    if (cb_is_constructor(l->at->method) && l->finding->type != l->lifting->unconstructed_self)
        construct(l);
    else
        push(l,
             take_call(l, CB_EX_CALL, l->at->method->result, l->at->opcode != CB_OP_INVOKE_STATIC));
}

void cb_lift_class_use(lifter *l)
{
    const cb_opcode opcode = l->at->opcode;
    cb_type *type = l->at->type, *boolean = cb_primitive(CB_BOOLEAN);
    const bool is_missing = type->origin == CB_MISSING;
    cb_expression *e;
    if (opcode == CB_OP_NEW) {
        if (is_missing)
            fail(l, missing_class(type), type);
        initialize(l, type);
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
