#include "translator/code/expression.h"

#include <stdlib.h>
#include <string.h>

cb_expression *cb_new_expression(cb_form form, cb_type *type, int count,
                                 cb_expression *const *operands)
{
    cb_expression *e = CB_ARENA_NEW(cb_expression, 1);
    *e = (cb_expression){.form = form, .type = type, .count = count};
    e->operands = CB_ARENA_NEW(cb_expression *, count);
    for (int i = 0; operands && i < count; i++)
        e->operands[i] = operands[i];
    return e;
}

cb_expression *cb_copy_expression(const cb_expression *original)
{
    cb_expression *e =
        cb_new_expression(original->form, original->type, original->count, original->operands);
    cb_expression **operands = e->operands;
    *e = *original;
    e->operands = operands;
    return e;
}

cb_expression *cb_integer(cb_type *type, int64_t value)
{
    cb_expression *e = cb_new_expression(CB_EX_NUMBER, type, 0, NULL);
    if (cb_is_real(type))
        e->real = (double)value;
    else
        e->integer = value;
    return e;
}

cb_expression *cb_constant_value(const cb_constant *constant)
{
    cb_expression *e = cb_integer(cb_primitive(CB_INT), (int32_t)constant->bits);
    if (constant->tag == CB_TAG_STRING) {
        *e = (cb_expression){CB_EX_TEXT, .type = cb_game.string, .text = constant->text};
    } else if (constant->tag == CB_TAG_FLOAT) {
        float value;
        memcpy(&value, &(uint32_t){(uint32_t)constant->bits}, sizeof value);
        *e = (cb_expression){CB_EX_NUMBER, .type = cb_primitive(CB_FLOAT), .real = value};
    } else if (constant->tag != CB_TAG_INTEGER) {
        e->type = cb_primitive(constant->tag == CB_TAG_LONG ? CB_LONG : CB_DOUBLE);
        e->integer = (int64_t)constant->bits; /* a double's bits too */
    }
    return e;
}

cb_expression *cb_read(cb_variable *variable)
{
    cb_expression *e = cb_new_expression(CB_EX_READ, variable->type, 0, NULL);
    e->place = CB_AT_VARIABLE;
    e->variable = variable;
    return e;
}

cb_expression *cb_assign(cb_variable *variable, cb_expression *value)
{
    cb_expression *e = CB_EXPRESSION(CB_EX_ASSIGN, variable->type, value);
    e->place = CB_AT_VARIABLE;
    e->variable = variable;
    e->line = value->line;
    if (variable->is_temporary)
        variable->definition = e;
    return e;
}

cb_expression *cb_binary(cb_operator operation, cb_expression *left, cb_expression *right)
{
    cb_type *type = operation >= CB_EQUAL ? cb_primitive(CB_BOOLEAN) : cb_widened(left->type);
    cb_expression *e = CB_EXPRESSION(CB_EX_BINARY, type, left, right);
    e->operation = operation;
    return e;
}

cb_expression *cb_negation(cb_expression *condition)
{
    if (condition->form == CB_EX_NOT)
        return condition->operands[0];
    cb_expression *e = cb_copy_expression(condition);
    /* With a NaN, neither `a < b` nor `a >= b` holds. */
    if (e->form == CB_EX_BINARY && e->operation >= CB_EQUAL &&
        (e->operation <= CB_NOT_EQUAL || !cb_is_real(e->operands[0]->type))) {
        e->operation = cb_opposite(e->operation);
    } else if (e->form == CB_EX_AND || e->form == CB_EX_OR) {
        e->form = e->form == CB_EX_AND ? CB_EX_OR : CB_EX_AND;
        for (int i = 0; i < e->count; i++)
            e->operands[i] = cb_negation(e->operands[i]);
    } else if (e->form == CB_EX_SEQUENCE) {
        e->operands[e->count - 1] = cb_negation(cb_last_operand(e));
    } else {
        e = CB_EXPRESSION(CB_EX_NOT, cb_primitive(CB_BOOLEAN), condition);
    }
    return e;
}

bool cb_calls_library(const cb_expression *e, const char *class_name, const char *key)
{
    return cb_is_invocation(e) && e->call->kind != CB_CALL_TESTS && e->call->method->api &&
           strcmp(e->call->method->key, key) == 0 &&
           strcmp(e->call->method->owner->name, class_name) == 0;
}

const char *cb_pattern_of(const cb_expression *e)
{
    if (e->place == CB_AT_STATIC || e->place == CB_AT_FIELD)
        return e->field->api ? e->field->api->pattern : NULL;
    if (!cb_is_invocation(e) ||
        (e->call->kind != CB_CALL_LIBRARY && e->call->kind != CB_CALL_SUPER))
        return NULL;
    const cb_api_member *api = e->call->method->api;
    return e->form == CB_EX_CALL && e->call->kind == CB_CALL_SUPER && api->super_pattern
               ? api->super_pattern
               : api->pattern;
}

int cb_hole_of(const cb_expression *e, int operand)
{
    return operand + (cb_is_invocation(e) && (e->form == CB_EX_NEW || !e->call->receiver));
}

int cb_count_holes(const cb_expression *e, int operand)
{
    int count = 0;
    for (const char *pattern = cb_pattern_of(e); (pattern = strpbrk(pattern, "$#&")); pattern++) {
        char *end;
        if (strtol(pattern + 1, &end, 10) == cb_hole_of(e, operand) && end > pattern + 1)
            count += *pattern != '&' || !cb_is_never_null(e->operands[operand]);
    }
    return count;
}

cb_type *cb_wanted_type(const cb_expression *e, int operand)
{
    if (cb_is_invocation(e)) {
        const int hole = cb_hole_of(e, operand);
        return hole == 0 ? e->call->receiver : e->call->method->parameters[hole - 1];
    }
    if (e->place == CB_AT_FIELD && operand == 0)
        return e->field->owner;
    if ((e->form == CB_EX_ASSIGN && operand == e->count - 1) ||
        (e->form == CB_EX_CHOICE && operand > 0))
        return e->type;
    return e->form == CB_EX_ARRAY_OF ? e->type->element : NULL;
}

bool cb_is_never_null(const cb_expression *e)
{
    if (cb_variable_read(e) && e->variable->is_self)
        return true;
    if (e->form == CB_EX_CAST)
        return cb_is_never_null(e->operands[0]);
    return e->is_non_null || e->form == CB_EX_TEXT || e->form == CB_EX_CLASS ||
           e->form == CB_EX_JOIN || (e->form >= CB_EX_NEW && e->form <= CB_EX_ARRAY_OF) ||
           (e->place == CB_AT_STATIC && e->field->api);
}

static bool same_operands(const cb_expression *first, const cb_expression *second, int count)
{
    for (int i = 0; i < count; i++)
        if (!cb_same_expression(first->operands[i], second->operands[i]))
            return false;
    return true;
}

bool cb_same_place(const cb_expression *first, const cb_expression *second)
{
    return first->place == second->place && first->place != CB_NO_PLACE &&
           first->integer == second->integer && same_operands(first, second, cb_place_size(first));
}

bool cb_same_expression(const cb_expression *first, const cb_expression *second)
{
    return first->form == second->form && first->form <= CB_EX_CAST && !cb_is_write(first) &&
           first->place == second->place && first->operation == second->operation &&
           first->type == second->type && first->integer == second->integer &&
           same_operands(first, second, first->count);
}

bool cb_mentions(const cb_expression *e, const cb_variable *variable)
{
    for (int i = 0; i < e->count; i++)
        if (cb_mentions(e->operands[i], variable))
            return true;
    return e->place == CB_AT_VARIABLE && e->variable == variable;
}

void cb_count_uses(const cb_expression *e, int change)
{
    for (int i = 0; i < e->count; i++)
        cb_count_uses(e->operands[i], change);
    if (e->place == CB_AT_VARIABLE) {
        e->variable->reads += e->form == CB_EX_ASSIGN ? 0 : change;
        e->variable->writes += e->form == CB_EX_READ ? 0 : change;
    }
}

int cb_first_line_of(const cb_expression *e)
{
    const int inner = e->count > 0 ? cb_first_line_of(e->operands[0]) : 0;
    return e->line && (!inner || e->line < inner) ? e->line : inner;
}
