/* To the JVM a boolean or a char in a variable is an int. Its values and uses show which it was. */
#include "translator/simplify/simplify.h"

#define BIT(kind) (1 << (kind))
enum { ANY = BIT(CB_BOOLEAN) | BIT(CB_BYTE) | BIT(CB_CHAR) | BIT(CB_SHORT) };

typedef struct {
    cb_body *body;
    int *fits;  /* by variable: the types that hold every value that it is given */
    int *shown; /* those that something suggests, and int if it is computed with */
    bool has_changed;
} narrower;

/* True for an int variable whose type is still to be chosen. */
static bool is_open(const cb_variable *variable)
{
    return variable && variable->type->kind == CB_INT && !variable->is_parameter;
}

static bool is_bitwise(const cb_expression *e)
{
    return (e->form == CB_EX_BINARY || e->form == CB_EX_UPDATE) && e->operation >= CB_BIT_AND &&
           e->operation <= CB_BIT_XOR;
}

static bool is_equality(const cb_expression *e)
{
    return e->form == CB_EX_BINARY && (e->operation == CB_EQUAL || e->operation == CB_NOT_EQUAL);
}

/*
 * The small types that the value must fit if `is_certain`, or else those that it suggests.
 * `by_variable` is the narrower's `fits` or `shown`, or NULL once the variables have their types.
 */
static int types_of(const cb_expression *e, const int *by_variable, bool is_certain)
{
    if (by_variable && is_open(cb_variable_read(e)))
        return by_variable[e->variable->index] & ANY;
    if (cb_is_integer(e) && e->type->kind == CB_INT) {
        int fitting = 0;
        for (cb_kind kind = CB_BOOLEAN; kind < CB_INT && is_certain; kind++)
            fitting |= e->integer == cb_narrowed(e->integer, kind) ? BIT(kind) : 0;
        return fitting;
    }
    if (e->form != CB_EX_CHOICE && !(e->form == CB_EX_BINARY && is_bitwise(e)))
        return BIT(e->type->kind) & ANY;
    const int first = types_of(e->operands[e->count - 2], by_variable, is_certain);
    const int second = types_of(cb_last_operand(e), by_variable, is_certain);
    const int both = is_certain ? first & second : first | second;
    if (e->form == CB_EX_BINARY)
        return both & BIT(CB_BOOLEAN);
    return both |
           (cb_is_number(e->operands[1], 1) && cb_is_number(e->operands[2], 0) ? BIT(CB_BOOLEAN)
                                                                               : 0);
}

static void show(narrower *n, const cb_variable *variable, int types)
{
    if (is_open(variable)) {
        n->has_changed |= types & ~n->shown[variable->index];
        n->shown[variable->index] |= types;
    }
}

/* What a node's use of that operand suggests. */
static int suggested(const cb_expression *e, int operand)
{
    const cb_type *wanted = cb_wanted_type(e, operand);
    if (e->form == CB_EX_CHOICE || is_bitwise(e) || is_open(cb_variable_assigned(e)))
        return 0;
    if (is_equality(e))
        return cb_is_number(e->operands[1], 0) ? BIT(CB_BOOLEAN) : 0;
    return wanted && wanted->kind < CB_INT ? BIT(wanted->kind) : BIT(CB_INT);
}

static void gather(cb_expression **place, void *context)
{
    narrower *n = context;
    const cb_expression *e = *place;
    for (int i = 0; i < e->count; i++)
        show(n, cb_variable_read(e->operands[i]), suggested(e, i));
    if (!cb_is_write(e) || e->place != CB_AT_VARIABLE || !is_open(e->variable))
        return;
    const int fits = e->form == CB_EX_ASSIGN ? types_of(e->operands[0], n->fits, true)
                     : is_bitwise(e) ? types_of(e->operands[0], n->fits, true) & BIT(CB_BOOLEAN)
                                     : 0;
    n->has_changed |= n->fits[e->variable->index] & ~fits;
    n->fits[e->variable->index] &= fits;
    if (e->form == CB_EX_ASSIGN)
        show(n, e->variable, types_of(e->operands[0], n->shown, false));
}

static cb_kind choose(const narrower *n, const cb_variable *variable)
{
    const int shown = n->shown[variable->index], likely = n->fits[variable->index] & shown;
    if (likely & BIT(CB_BOOLEAN) && !(shown & BIT(CB_INT)))
        return CB_BOOLEAN;
    return likely & BIT(CB_CHAR) ? CB_CHAR : CB_INT;
}

/* A parameter was copied in case it should be given a value that does not fit. If none is, undo. */
static void merge_parameters(narrower *n)
{
    cb_basic_block *entry = n->body->blocks[0];
    for (int i = 0; i < entry->statement_count && cb_variable_assigned(entry->statements[i]); i++) {
        cb_variable *local = entry->statements[i]->variable;
        cb_variable *parameter = cb_variable_read(entry->statements[i]->operands[0]);
        if (!is_open(local) || !parameter || !parameter->is_copied ||
            !(n->fits[local->index] & BIT(parameter->type->kind)))
            continue;
        for (int j = 0; j < n->body->parameter_count; j++)
            if (n->body->parameters[j] == parameter)
                n->body->parameters[j] = local;
        local->type = parameter->type;
        local->is_parameter = true;
        parameter->is_parameter = false;
        cb_remove_statement(entry, i--);
    }
}

static bool is_boolean(const cb_expression *e)
{
    return types_of(e, NULL, true) & BIT(CB_BOOLEAN);
}

static cb_expression *logic(cb_form form, cb_expression *first, cb_expression *second)
{
    return CB_EXPRESSION(form, cb_primitive(CB_BOOLEAN), first, second);
}

/* The same value, written as a truth, if it can only be 0 or 1. */
static cb_expression *as_boolean(cb_expression *e)
{
    if (e->type->kind != CB_INT || !is_boolean(e))
        return e;
    e->type = cb_primitive(CB_BOOLEAN);
    for (int i = e->form == CB_EX_CHOICE; i < e->count; i++)
        e->operands[i] = as_boolean(e->operands[i]);
    if (e->form == CB_EX_BINARY && e->operation == CB_BIT_XOR && cb_is_number(e->operands[1], 1))
        return cb_negation(e->operands[0]);
    if (e->form != CB_EX_CHOICE)
        return e;
    cb_expression *test = e->operands[0], *first = e->operands[1], *second = e->operands[2];
    if (cb_is_integer(first) && cb_is_number(second, !first->integer))
        return first->integer ? test : cb_negation(test);
    if (cb_is_integer(second))
        return second->integer ? logic(CB_EX_OR, cb_negation(test), first)
                               : logic(CB_EX_AND, test, first);
    if (cb_is_integer(first))
        return first->integer ? logic(CB_EX_OR, test, second)
                              : logic(CB_EX_AND, cb_negation(test), second);
    return e;
}

static void settle(cb_expression **place, void *context)
{
    (void)context;
    cb_expression *e = *place;
    if (e->place == CB_AT_VARIABLE)
        e->type = e->variable->type;
    for (int i = 0; i < e->count; i++) {
        const cb_type *wanted =
            e->form == CB_EX_UPDATE && i == e->count - 1 ? e->type : cb_wanted_type(e, i);
        if (wanted && wanted->kind == CB_BOOLEAN)
            e->operands[i] = as_boolean(e->operands[i]);
    }
    if (!is_equality(e) || !is_boolean(e->operands[0]) || !is_boolean(e->operands[1]) ||
        cb_is_integer(e->operands[0]))
        return;
    cb_expression *left = e->operands[0] = as_boolean(e->operands[0]);
    const cb_expression *right = e->operands[1] = as_boolean(e->operands[1]);
    if (cb_is_integer(right))
        *place = right->integer == (e->operation == CB_EQUAL) ? left : cb_negation(left);
}

void cb_narrow_variables(cb_body *body)
{
    narrower n = {body, CB_SCRATCH(int, body->variable_count),
                  CB_SCRATCH(int, body->variable_count), true};
    for (int i = 0; i < body->variable_count; i++)
        n.fits[i] = ANY;
    const cb_kind result = body->method->result->kind;
    for (int i = 0; i < body->block_count; i++)
        if (body->blocks[i]->value)
            show(&n, cb_variable_read(body->blocks[i]->value),
                 BIT(body->blocks[i]->exit == CB_EXIT_RETURN && result < CB_INT ? result : CB_INT));
    while (n.has_changed) {
        n.has_changed = false;
        cb_spend((size_t)body->method->source->code_size);
        cb_visit_body(body, gather, &n);
    }
    merge_parameters(&n);
    for (int i = 0; i < body->variable_count; i++)
        if (is_open(body->variables[i]))
            body->variables[i]->type = cb_primitive(choose(&n, body->variables[i]));
    cb_visit_body(body, settle, NULL);
    for (int i = 0; i < body->block_count && result == CB_BOOLEAN; i++)
        if (body->blocks[i]->exit == CB_EXIT_RETURN)
            body->blocks[i]->value = as_boolean(body->blocks[i]->value);
}
