/* Expressions, with only the parentheses that C needs or that its compilers ask for. */
#include <string.h>

#include "base/utf8.h"
#include "translator/base/escape.h"
#include "translator/write/write.h"

static const struct {
    const char *sign;
    cb_binding binding;
} operators[] = {
    [CB_ADD] = {"+", CB_BINDS_SUM},
    [CB_SUBTRACT] = {"-", CB_BINDS_SUM},
    [CB_MULTIPLY] = {"*", CB_BINDS_PRODUCT},
    [CB_DIVIDE] = {"/", CB_BINDS_PRODUCT},
    [CB_REMAINDER] = {"%", CB_BINDS_PRODUCT},
    [CB_SHIFT_LEFT] = {"<<", CB_BINDS_SHIFT},
    [CB_SHIFT_RIGHT] = {">>", CB_BINDS_SHIFT},
    [CB_BIT_AND] = {"&", CB_BINDS_BIT_AND},
    [CB_BIT_OR] = {"|", CB_BINDS_BIT_OR},
    [CB_BIT_XOR] = {"^", CB_BINDS_BIT_XOR},
    [CB_EQUAL] = {"==", CB_BINDS_EQUALITY},
    [CB_NOT_EQUAL] = {"!=", CB_BINDS_EQUALITY},
    [CB_LESS] = {"<", CB_BINDS_RELATION},
    [CB_GREATER_OR_EQUAL] = {">=", CB_BINDS_RELATION},
    [CB_GREATER] = {">", CB_BINDS_RELATION},
    [CB_LESS_OR_EQUAL] = {"<=", CB_BINDS_RELATION},
};

const char *cb_bound(cb_c c, cb_binding least)
{
    return c.binding >= least ? c.text : cb_arena_format("(%s)", c.text);
}

static const char *argument(cb_writer *out, const cb_expression *e)
{
    return cb_bound(cb_c_expression(out, e), CB_BINDS_ASSIGNMENT);
}

static cb_c call_with(cb_writer *out, const char *function, const cb_expression *e)
{
    cb_output list = {0};
    for (int i = 0; i < e->count; i++)
        cb_print(&list, "%s%s", i > 0 ? ", " : "", argument(out, e->operands[i]));
    return CB_C(CB_BINDS_POSTFIX, "%s(%s)", function, list.bytes);
}

static cb_c c_field(cb_writer *out, const cb_expression *e)
{
    const cb_expression *object = e->operands[0];
    cb_type *type = cb_is_only_null(object->type) ? e->field->owner : object->type;
    const cb_c value = cb_c_converted(out, object, type, CB_TO_EXACT_TYPE);
    const char *text = cb_is_null(object) ? cb_arena_format("(%s)NULL", cb_c_type(type))
                                          : cb_bound(value, CB_BINDS_ASSIGNMENT);
    cb_use_class(out, type);
    return CB_C(CB_BINDS_POSTFIX, "%s->%s%s",
                e->is_checked || cb_is_null(object) ? cb_arena_format("NN(%s)", text)
                                                    : cb_bound(value, CB_BINDS_POSTFIX),
                cb_super_path(type, e->field->owner), e->field->c_name);
}

static cb_c c_place(cb_writer *out, const cb_expression *e)
{
    switch (e->place) {
    case CB_AT_VARIABLE:
        return (cb_c){e->variable->c_name, CB_BINDS_POSTFIX};
    case CB_AT_STATIC:
        cb_use_class(out, e->field->owner);
        return (cb_c){e->field->c_name, CB_BINDS_POSTFIX};
    case CB_AT_FIELD:
        return c_field(out, e);
    default:
        if (e->is_checked)
            return CB_C(CB_BINDS_POSTFIX, "AT(%s, %s)", argument(out, e->operands[0]),
                        argument(out, e->operands[1]));
        return CB_C(CB_BINDS_POSTFIX, "%s[%s]",
                    cb_bound(cb_c_expression(out, e->operands[0]), CB_BINDS_POSTFIX),
                    argument(out, e->operands[1]));
    }
}

static cb_c c_assignment(cb_writer *out, const cb_expression *e)
{
    const bool is_store = e->place == CB_AT_ELEMENT && cb_is_reference(e->type);
    if (is_store)
        return call_with(out, "STORE", e);
    const char *value = cb_c_operand(out, e, e->count - 1);
    if (e->is_in_order)
        return CB_C(CB_BINDS_POSTFIX, "SET(%s, %s, %s)", argument(out, e->operands[0]),
                    argument(out, e->operands[1]), value);
    return CB_C(CB_BINDS_ASSIGNMENT, "%s = %s", c_place(out, e).text, value);
}

static cb_c c_update(cb_writer *out, const cb_expression *e, bool is_statement)
{
    const char *place = c_place(out, e).text, *sign = operators[e->operation].sign;
    const cb_expression *value = e->form == CB_EX_STEP ? NULL : cb_last_operand(e);
    if (value && (e->operation > CB_SUBTRACT || !cb_is_number(value, 1) || value->spelling))
        return CB_C(CB_BINDS_ASSIGNMENT, "%s %s= %s", place, sign, argument(out, value));
    return value && !is_statement ? CB_C(CB_BINDS_PREFIX, "%s%s%s", sign, sign, place)
                                  : CB_C(CB_BINDS_POSTFIX, "%s%s%s", place, sign, sign);
}

/* One side of a binary operator. It needs no cast where the other side has the wider type. */
static cb_c c_side(cb_writer *out, const cb_expression *e, int side)
{
    const cb_expression *own = e->operands[side], *other = e->operands[!side];
    const bool is_shift = e->operation >= CB_SHIFT_LEFT && e->operation <= CB_SHIFT_UNSIGNED;
    if (cb_is_integer(own) && other->type->kind == CB_CHAR && own->integer >= ' ' &&
        own->integer < 0x7f &&
        (e->operation >= CB_EQUAL ||
         (e->operation == CB_SUBTRACT && strchr("0aA", (int)own->integer))))
        return cb_c_constant(own, other->type);
    if (own->form == CB_EX_CONVERT && !is_shift && (other->form != CB_EX_CONVERT || side == 1) &&
        e->operation < CB_EQUAL)
        return cb_c_converted(out, own, own->type, CB_TO_VARIABLE);
    return cb_c_expression(out, own);
}

static const char *c_distance(cb_writer *out, const cb_expression *e)
{
    const cb_expression *distance = e->operands[1];
    const int mask = e->type->kind == CB_LONG ? 63 : 31;
    if (cb_is_integer(distance) && distance->integer != (distance->integer & mask))
        return cb_arena_format("%d", (int)(distance->integer & mask));
    const cb_expression *limit = distance->form == CB_EX_BINARY && distance->operation == CB_BIT_AND
                                     ? distance->operands[1]
                                     : distance;
    const char *text = cb_bound(cb_c_expression(out, distance), CB_BINDS_PREFIX);
    return cb_is_integer(limit) && limit->integer == (limit->integer & mask)
               ? text
               : cb_arena_format("(%s & %d)", text, mask);
}

/* The function for what C's operator would do otherwise than Java's, or NULL. */
static const char *function_for(const cb_expression *e)
{
    const cb_expression *left = e->operands[0], *right = e->operands[1];
    const bool is_long = e->type->kind == CB_LONG;
    if (e->operation == CB_SHIFT_UNSIGNED)
        return is_long ? "LONG_USHR" : "USHR";
    if (e->operation == CB_SHIFT_LEFT && cb_is_integer(left) && left->integer < 0)
        return is_long ? "midp_long_shl" : "midp_int_shl";
    if (cb_is_real(e->type))
        return e->operation != CB_REMAINDER ? NULL : e->type->kind == CB_FLOAT ? "fmodf" : "fmod";
    if (cb_is_integer(right) && right->integer != 0 && right->integer != -1)
        return NULL;
    return e->operation == CB_DIVIDE      ? (is_long ? "LONG_DIV" : "DIV")
           : e->operation == CB_REMAINDER ? (is_long ? "LONG_REM" : "REM")
                                          : NULL;
}

static cb_c c_binary(cb_writer *out, const cb_expression *e)
{
    if (cb_is_reference(e->operands[0]->type))
        return cb_c_same(out, e);
    if (function_for(e))
        return call_with(out, function_for(e), e);
    if (e->operation == CB_BIT_XOR && cb_is_number(e->operands[1], -1) &&
        e->operands[0]->type->kind != CB_BOOLEAN)
        return CB_C(CB_BINDS_PREFIX, "~%s",
                    cb_bound(cb_c_expression(out, e->operands[0]), CB_BINDS_PREFIX));
    const cb_binding binding = operators[e->operation].binding;
    const cb_c left = c_side(out, e, 0);
    const bool is_arithmetic = binding >= CB_BINDS_SUM, is_comparison = e->operation >= CB_EQUAL;
    const cb_binding least = is_arithmetic   ? binding + 1
                             : is_comparison ? CB_BINDS_SHIFT
                                             : CB_BINDS_PREFIX;
    const bool is_chain = left.binding == binding && !is_comparison && binding != CB_BINDS_SHIFT;
    return CB_C(binding, "%s %s %s",
                is_chain ? left.text : cb_bound(left, *left.text == '!' ? CB_BINDS_POSTFIX : least),
                operators[e->operation].sign,
                binding == CB_BINDS_SHIFT ? c_distance(out, e)
                                          : cb_bound(c_side(out, e, 1), least));
}

static cb_c c_logic(cb_writer *out, const cb_expression *e)
{
    const cb_binding binding = e->form == CB_EX_AND ? CB_BINDS_AND : CB_BINDS_OR;
    const char *sides[2];
    for (int i = 0; i < 2; i++) {
        const cb_c side = cb_c_condition(out, e->operands[i]);
        sides[i] = side.binding == binding ? side.text : cb_bound(side, CB_BINDS_EQUALITY);
    }
    return CB_C(binding, "%s %s %s", sides[0], e->form == CB_EX_AND ? "&&" : "||", sides[1]);
}

static cb_c c_choice(cb_writer *out, const cb_expression *e)
{
    const char *test = cb_bound(cb_c_condition(out, e->operands[0]), CB_BINDS_OR);
    const cb_c first = cb_c_converted(out, e->operands[1], e->type, CB_TO_EXACT_TYPE);
    const cb_c second = cb_c_converted(out, e->operands[2], e->type, CB_TO_EXACT_TYPE);
    return CB_C(CB_BINDS_CHOICE, "%s ? %s : %s", test, cb_bound(first, CB_BINDS_OR),
                cb_bound(second, CB_BINDS_CHOICE));
}

static cb_c c_sequence(cb_writer *out, const cb_expression *e, cb_c last)
{
    cb_output list = {0};
    for (int i = 0; i < e->count - 1; i++)
        cb_print(&list, "%s, ", cb_c_statement(out, e->operands[i]));
    return CB_C(CB_BINDS_COMMA, "%s%s", cb_text_string(&list), last.text);
}

static cb_c c_conversion(cb_writer *out, const cb_expression *e)
{
    const cb_expression *from = e->operands[0];
    if (cb_is_real(from->type) && !cb_is_real(e->type))
        return call_with(
            out, e->type->kind == CB_LONG ? "midp_long_from_double" : "midp_int_from_double", e);
    const cb_c value =
        e->type->kind == CB_BOOLEAN ? cb_c_condition(out, from) : cb_c_expression(out, from);
    return CB_C(CB_BINDS_PREFIX, "(%s)%s", cb_c_type(e->type), cb_bound(value, CB_BINDS_PREFIX));
}

static cb_c c_cast(cb_writer *out, const cb_expression *e)
{
    if (e->is_trusted && e->is_checked)
        return CB_C(CB_BINDS_PREFIX, "(%s)java_implementing(%s, OBJECT(%s))", cb_c_type(e->type),
                    cb_c_class(out, e->type), argument(out, e->operands[0]));
    if (e->is_checked)
        return cb_c_cast(out, argument(out, e->operands[0]), e->type);
    if (cb_is_null(e->operands[0]))
        return CB_C(CB_BINDS_PREFIX, "(%s)NULL", cb_c_type(e->type));
    return cb_c_converted(out, e->operands[0], e->type, CB_TO_EXACT_TYPE);
}

static cb_c c_unavailable(const cb_expression *e)
{
    const char *kind = e->type->kind == CB_VOID   ? ""
                       : cb_is_reference(e->type) ? "_OBJECT"
                                                  : "_VALUE";
    return CB_C(CB_BINDS_POSTFIX, "MISSING%s(%s)", kind, cb_c_string(e->text));
}

cb_c cb_c_expression(cb_writer *out, const cb_expression *e)
{
    cb_c inner;
    switch (e->form) {
    case CB_EX_NUMBER:
    case CB_EX_TEXT:
        return cb_c_constant(e, e->type);
    case CB_EX_CLASS:
        return (cb_c){cb_c_class(out, e->subject), CB_BINDS_PREFIX};
    case CB_EX_READ:
        return cb_pattern_of(e) ? cb_c_call(out, e) : c_place(out, e);
    case CB_EX_ASSIGN:
        return c_assignment(out, e);
    case CB_EX_UPDATE:
    case CB_EX_STEP:
        return c_update(out, e, false);
    case CB_EX_LENGTH:
        return call_with(out, "LENGTH", e);
    case CB_EX_NEGATE:
        inner = cb_c_expression(out, e->operands[0]);
        return CB_C(CB_BINDS_PREFIX, "-%s",
                    cb_bound(inner, *inner.text == '-' ? CB_BINDS_POSTFIX : CB_BINDS_PREFIX));
    case CB_EX_NOT:
        return CB_C(CB_BINDS_PREFIX, "!%s",
                    cb_bound(cb_c_condition(out, e->operands[0]), CB_BINDS_PREFIX));
    case CB_EX_BINARY:
        return c_binary(out, e);
    case CB_EX_COMPARE:
        if (e->operands[0]->type->kind == CB_LONG)
            return call_with(out, "java_compare_longs", e);
        return CB_C(CB_BINDS_POSTFIX, "java_compare_reals(%s, %s, %d)",
                    argument(out, e->operands[0]), argument(out, e->operands[1]), (int)e->integer);
    case CB_EX_CONVERT:
        return c_conversion(out, e);
    case CB_EX_CAST:
        return c_cast(out, e);
    case CB_EX_INSTANCE_OF:
        return cb_c_instance_of(out, argument(out, e->operands[0]), e->subject);
    case CB_EX_CALL:
    case CB_EX_NEW:
        return cb_c_call(out, e);
    case CB_EX_NEW_ARRAY:
    case CB_EX_ARRAY_OF:
        return cb_c_new_array(out, e);
    case CB_EX_AND:
    case CB_EX_OR:
        return c_logic(out, e);
    case CB_EX_CHOICE:
        return c_choice(out, e);
    case CB_EX_SEQUENCE:
        return c_sequence(out, e, cb_c_expression(out, cb_last_operand(e)));
    case CB_EX_JOIN:
        return call_with(out, "JOIN", e);
    case CB_EX_INITIALIZE:
        return CB_C(CB_BINDS_POSTFIX, "INITIALIZE(%s)", cb_use_class(out, e->subject));
    case CB_EX_ENTER:
    case CB_EX_EXIT:
        return call_with(out, e->form == CB_EX_ENTER ? "midp_monitor_enter" : "midp_monitor_exit",
                         e);
    case CB_EX_GIVE_WAY:
        return (cb_c){"GIVE_WAY()", CB_BINDS_POSTFIX};
    default:
        return c_unavailable(e);
    }
}

cb_c cb_c_condition(cb_writer *out, const cb_expression *e)
{
    if (e->form == CB_EX_SEQUENCE)
        return c_sequence(out, e, cb_c_condition(out, cb_last_operand(e)));
    if (e->form != CB_EX_BINARY || !cb_is_null(e->operands[1])) {
        const cb_c value = cb_c_expression(out, e);
        return value.binding == CB_BINDS_ASSIGNMENT ? CB_C(CB_BINDS_POSTFIX, "(%s)", value.text)
                                                    : value;
    }
    const char *object = cb_bound(cb_c_expression(out, e->operands[0]), CB_BINDS_PREFIX);
    return CB_C(CB_BINDS_PREFIX, "%s%s", e->operation == CB_EQUAL ? "!" : "", object);
}

const char *cb_c_statement(cb_writer *out, const cb_expression *e)
{
    if (e->form == CB_EX_UPDATE)
        return c_update(out, e, true).text;
    if (e->form == CB_EX_SEQUENCE)
        return c_sequence(out, e, (cb_c){cb_c_statement(out, cb_last_operand(e)), CB_BINDS_COMMA})
            .text;
    const bool is_call = cb_is_invocation(e);
    const cb_c value = cb_c_expression(out, e);
    /* Compilers warn of an unused value, unless it comes from a function that does something. */
    const bool calls_function =
        is_call && (!cb_pattern_of(e) || (e->call->method->api->effect > CB_API_PURE &&
                                          cb_starts_with(value.text, "midp_")));
    if (cb_is_write(e) || e->type->kind == CB_VOID || calls_function)
        return *value.text ? value.text : "(void)0";
    return cb_arena_format("(void)%s", cb_bound(value, CB_BINDS_PREFIX));
}
