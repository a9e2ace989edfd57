/* Java's types in C, and what it takes to pass a value of one as another. */
#include <string.h>

#include "translator/write/write.h"

const char *cb_c_type(const cb_type *type)
{
    static const char *const names[] = {"void", "bool",    "int8_t", "uint16_t", "int16_t",
                                        "int",  "int64_t", "float",  "double"};
    if (cb_is_only_null(type))
        return "void *";
    if (type->kind == CB_ARRAY)
        return cb_c_declaration(type->element, "*", false);
    if (type->kind == CB_CLASS)
        return type->api ? type->api->c_type : cb_arena_format("%s *", type->c_name);
    return names[type->kind];
}

const char *cb_c_declaration(const cb_type *type, const char *name, bool is_volatile)
{
    const char *c_type = cb_c_type(type);
    if (c_type[strlen(c_type) - 1] == '*')
        return cb_arena_format("%s%s%s", c_type, is_volatile ? "volatile " : "", name);
    return cb_arena_format("%s%s %s", is_volatile ? "volatile " : "", c_type, name);
}

const char *cb_c_parameter_name(const cb_method *method, int index)
{
    return method->body ? method->body->parameters[index + !cb_is_static(method)]->c_name
                        : cb_abstract_parameter_name(method, index);
}

const char *cb_c_parameters(const cb_method *method, const cb_type *receiver, bool has_lengths)
{
    cb_output list = {0};
    if (receiver)
        cb_put(&list, cb_c_declaration(receiver, "self", false));
    for (int i = 0; i < method->parameter_count; i++) {
        const char *name = cb_c_parameter_name(method, i);
        const bool is_volatile =
            method->body && method->body->parameters[i + !cb_is_static(method)]->is_volatile;
        cb_print(&list, "%s%s", list.length ? ", " : "",
                 cb_c_declaration(method->parameters[i], name, is_volatile));
        if (has_lengths && method->parameters[i]->kind == CB_ARRAY)
            cb_print(&list, ", int %s_length", name);
    }
    return list.length ? list.bytes : "void";
}

const char *cb_c_arguments(const cb_method *method)
{
    cb_output list = {0};
    for (int i = 0; i < method->parameter_count; i++)
        cb_print(&list, ", %s", cb_c_parameter_name(method, i));
    return cb_text_string(&list);
}

const char *cb_c_class(cb_writer *out, const cb_type *type)
{
    if (type->kind == CB_ARRAY)
        return cb_arena_format("ARRAY_CLASS(%s)", cb_c_class(out, type->element));
    return type->kind == CB_CLASS ? cb_arena_format("&%s_class", cb_use_class(out, type))
                                  : cb_arena_format("&midp_%s_element", cb_type_title(type));
}

static bool is_const(const cb_type *type)
{
    return type->api && strncmp(type->api->c_type, "const ", strlen("const ")) == 0;
}

static bool is_untyped(const cb_type *type)
{
    return strcmp(cb_c_type(type), "void *") == 0 ||
           (cb_is_game_class(type) && cb_is_interface(type));
}

/* True if macros can take the class by name: its C type is `name *`, and its class `name_class`. */
static bool has_own_name(const cb_type *type)
{
    return type->kind == CB_CLASS &&
           (!type->api || type == cb_game.object || type == cb_game.string ||
            strcmp(type->api->c_type, cb_arena_format("%s *", type->c_name)) == 0);
}

/* MIDP_ELEMENT_OF knows the class of these from their C type. */
static bool is_basic(const cb_type *type)
{
    return !cb_is_reference(type) || type == cb_game.string;
}

cb_c cb_c_cast(cb_writer *out, const char *object, const cb_type *type)
{
    if (has_own_name(type) || is_const(type))
        return CB_C(CB_BINDS_POSTFIX, "CAST(%s, %s)", cb_use_class(out, type), object);
    if (type->kind == CB_ARRAY && is_basic(type->element))
        return CB_C(CB_BINDS_POSTFIX, "CAST_ARRAY(%s, %s)", cb_c_type(type->element), object);
    return CB_C(CB_BINDS_PREFIX, "(%s)midp_class_cast(%s, %s)", cb_c_type(type),
                cb_c_class(out, type), object);
}

cb_c cb_c_instance_of(cb_writer *out, const char *object, const cb_type *type)
{
    if (type->kind == CB_CLASS)
        return CB_C(CB_BINDS_POSTFIX, "INSTANCE_OF(%s, %s)", object, cb_use_class(out, type));
    return CB_C(CB_BINDS_POSTFIX, "midp_class_is_instance(%s, %s)", cb_c_class(out, type), object);
}

const char *cb_super_path(const cb_type *type, const cb_type *ancestor)
{
    cb_output path = {0};
    for (; type != ancestor; type = type->super)
        cb_put(&path, "super.");
    return cb_text_string(&path);
}

static cb_c unchecked_cast(const cb_type *type, cb_c value)
{
    return CB_C(CB_BINDS_PREFIX, "(%s)%s", cb_c_type(type), cb_bound(value, CB_BINDS_PREFIX));
}

static bool has_library_part(cb_type *type)
{
    return cb_is_game_class(type) && cb_library_base(type)->api->part == CB_API_POINTER;
}

static cb_c convert_reference(cb_writer *out, const cb_expression *e, cb_type *wanted,
                              cb_recipient to)
{
    cb_c value = cb_c_expression(out, e);
    cb_type *type = e->type;
    if (type == wanted || (cb_is_only_null(type) && to == CB_TO_VARIABLE) || cb_is_null(e))
        return value;
    if (is_untyped(wanted)) {
        if (to == CB_TO_LIBRARY && wanted == cb_game.object)
            return value;
        if (type == cb_game.string || type == cb_game.class)
            return CB_C(CB_BINDS_POSTFIX, "OBJECT(%s)", cb_bound(value, CB_BINDS_ASSIGNMENT));
        return is_const(type) || (to == CB_TO_EXACT_TYPE && !is_untyped(type))
                   ? unchecked_cast(cb_game.object, value)
                   : value;
    }
    if (wanted->api && has_library_part(type) && cb_is_a(cb_library_base(type), wanted)) {
        cb_use_class(out, type);
        value = cb_is_never_null(e)
                    ? CB_C(CB_BINDS_POSTFIX, "%s->%ssuper", cb_bound(value, CB_BINDS_POSTFIX),
                           cb_super_path(type, cb_family_of(type)))
                    : CB_C(CB_BINDS_POSTFIX, "AS(%s, %s)", cb_library_base(type)->c_name,
                           cb_bound(value, CB_BINDS_ASSIGNMENT));
        type = cb_library_base(type);
    }
    const bool is_accepted = to == CB_TO_LIBRARY && type->api && wanted->api && !is_untyped(type);
    return is_accepted || strcmp(cb_c_type(type), cb_c_type(wanted)) == 0
               ? value
               : unchecked_cast(wanted, value);
}

cb_c cb_c_converted(cb_writer *out, const cb_expression *e, cb_type *wanted, cb_recipient to)
{
    if (wanted && cb_is_reference(wanted))
        return convert_reference(out, e, wanted, to);
    /* C widens a number by itself. */
    if (wanted && to != CB_TO_EXACT_TYPE && cb_is_integer(e) && wanted->kind == CB_LONG &&
        e->integer == (int)e->integer)
        wanted = cb_primitive(CB_INT);
    if (wanted && e->form == CB_EX_NUMBER)
        return cb_c_constant(e, wanted);
    if (wanted && to != CB_TO_EXACT_TYPE && e->form == CB_EX_CONVERT && e->type == wanted &&
        wanted->kind > CB_INT && wanted->kind > e->operands[0]->type->kind)
        return cb_c_expression(out, e->operands[0]);
    const cb_c value = cb_c_expression(out, e);
    if (wanted && wanted->kind == CB_BOOLEAN && e->type != wanted)
        return CB_C(CB_BINDS_BIT_AND, "%s & 1", cb_bound(value, CB_BINDS_PREFIX));
    return value;
}

const char *cb_c_operand(cb_writer *out, const cb_expression *e, int operand)
{
    const cb_recipient to = cb_pattern_of(e) ? CB_TO_LIBRARY : CB_TO_VARIABLE;
    return cb_bound(cb_c_converted(out, e->operands[operand], cb_wanted_type(e, operand), to),
                    CB_BINDS_ASSIGNMENT);
}

/* True if an object of that type has only one address, whatever type it is known by. */
static bool has_one_address(cb_type *type)
{
    if (type == cb_game.object || type == cb_game.string || cb_is_interface(type))
        return false;
    for (int i = 0; i < type->descendant_count; i++)
        if (has_library_part(type->descendants[i]))
            return false;
    return true;
}

cb_c cb_c_same(cb_writer *out, const cb_expression *e)
{
    cb_type *left = e->operands[0]->type, *right = e->operands[1]->type;
    const cb_c first = cb_c_expression(out, e->operands[0]),
               second = cb_c_expression(out, e->operands[1]);
    const bool is_same_part = left->kind == CB_CLASS && right->kind == CB_CLASS &&
                              left->origin == right->origin && !is_untyped(left) &&
                              !is_untyped(right) && left != cb_game.string &&
                              !(cb_is_interface(left) || cb_is_interface(right));
    if (!is_same_part && !has_one_address(left) && !has_one_address(right))
        return CB_C(e->operation == CB_EQUAL ? CB_BINDS_POSTFIX : CB_BINDS_PREFIX, "%sSAME(%s, %s)",
                    e->operation == CB_EQUAL ? "" : "!", cb_bound(first, CB_BINDS_ASSIGNMENT),
                    cb_bound(second, CB_BINDS_ASSIGNMENT));
    const bool is_comparable = left == right || is_untyped(left) || is_untyped(right);
    return CB_C(CB_BINDS_EQUALITY, "%s %s %s", cb_bound(first, CB_BINDS_PREFIX),
                e->operation == CB_EQUAL ? "==" : "!=",
                cb_bound(is_comparable ? second : unchecked_cast(left, second), CB_BINDS_PREFIX));
}

static const char *list_operands(cb_writer *out, const cb_expression *e)
{
    cb_output list = {0};
    const cb_expression *zero = cb_integer(cb_widened(e->type->element), 0);
    for (int i = 0; i < (e->form == CB_EX_ARRAY_OF ? e->integer : e->count); i++) {
        cb_put(&list, i > 0 ? ", " : "");
        cb_put(&list,
               i < e->count ? cb_c_operand(out, e, i) : cb_c_constant(zero, e->type->element).text);
    }
    return list.bytes;
}

cb_c cb_c_new_array(cb_writer *out, const cb_expression *e)
{
    const bool has_elements = e->form == CB_EX_ARRAY_OF;
    const cb_type *element = e->type->element;
    for (int i = 1; i < e->count && !has_elements; i++)
        element = element->element;
    const char *list = list_operands(out, e), *c_type = cb_c_type(element);
    if (is_basic(element) && (has_elements || e->count <= 2))
        return CB_C(CB_BINDS_POSTFIX, "%s(%s, %s)",
                    has_elements    ? "ARRAY_OF"
                    : e->count == 1 ? "NEW_ARRAY"
                                    : "NEW_ARRAY_2D",
                    c_type, list);
    if (has_own_name(element) && (has_elements || e->count == 1))
        return CB_C(CB_BINDS_POSTFIX, "%s(%s, %s)", has_elements ? "OBJECTS_OF" : "NEW_OBJECTS",
                    cb_use_class(out, element), list);
    if (has_elements && element->kind == CB_ARRAY && is_basic(element->element))
        return CB_C(CB_BINDS_POSTFIX, "TABLE_OF(%s, %s)", cb_c_type(element->element), list);
    if (has_elements)
        return CB_C(CB_BINDS_POSTFIX, "TABLE_AS(%s, %s, %s)", c_type, cb_c_class(out, element),
                    list);
    return CB_C(CB_BINDS_PREFIX, "(%s)NEW_ARRAY_AS(%s, %s, %s)", cb_c_type(e->type), c_type,
                cb_c_class(out, element), list);
}
