#include "desktop/port/signatures.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "desktop/port/api_table.h"
#include "desktop/port/escape.h"

static const char kinds[] = "BCDFIJSZV";
static const char *const java_primitives[] = {"byte", "char",  "double",  "float", "int",
                                              "long", "short", "boolean", "void"};
static const char *const c_primitives[] = {"int8_t",  "uint16_t", "double", "float", "int",
                                           "int64_t", "int16_t",  "bool",   "void"};

const char *cb_java_type_name(const cb_java_type *type)
{
    cb_port_text name = {0};
    cb_print(&name, "%s",
             type->kind == 'L' ? cb_java_name(cb_base_name(type->class_name))
                               : java_primitives[strchr(kinds, type->kind) - kinds]);
    for (int i = 0; i < type->dimensions; i++)
        cb_print(&name, "[]");
    return name.bytes;
}

const char *cb_java_parameters(const cb_member *method)
{
    cb_port_text list = {0};
    for (int i = 0; i < method->parameter_count; i++)
        cb_print(&list, "%s%s", i ? ", " : "", cb_java_type_name(&method->parameters[i]));
    return cb_arena_format("(%s)", cb_text_string(&list));
}

const char *cb_java_signature(const cb_method *method)
{
    const cb_member *java = method->java;
    if (strcmp(method->key, "<clinit>()V") == 0)
        return "static { }, and the initialisers of static fields";
    if (cb_is_constructor(method))
        return cb_arena_format("%s%s", cb_java_name(cb_base_name(method->owner->java.name)),
                               cb_java_parameters(java));
    return cb_arena_format("%s%s%s%s %s%s", cb_is_static(java) ? "static " : "",
                           java->flags & CB_ACC_ABSTRACT ? "abstract " : "",
                           java->flags & CB_ACC_SYNCHRONIZED ? "synchronized " : "",
                           cb_java_type_name(&java->type), cb_java_name(java->name),
                           cb_java_parameters(java));
}

const char *cb_java_declaration(const cb_java_class *class)
{
    const cb_class_file *java = &class->java;
    const bool is_interface = java->flags & CB_ACC_INTERFACE;
    const char *kind = cb_class_is_concrete(class) ? "class" : "abstract class";
    cb_port_text out = {0};
    cb_print(&out, "%s %s", is_interface ? "interface" : kind, cb_java_name(java->name));
    if (java->super_name && strcmp(java->super_name, "java/lang/Object") != 0)
        cb_print(&out, " extends %s", cb_java_name(cb_base_name(java->super_name)));
    for (int i = 0; i < java->interface_count; i++)
        cb_print(&out, "%s %s", i ? "," : (is_interface ? " extends" : " implements"),
                 cb_java_name(cb_base_name(java->interfaces[i])));
    return out.bytes;
}

static const char *c_element_type(const cb_game *game, const cb_java_type *type)
{
    if (type->kind != 'L')
        return c_primitives[strchr(kinds, type->kind) - kinds];
    const cb_java_class *own = cb_game_find_class(game, type->class_name);
    if (own)
        return cb_arena_format("%s *", own->name);
    const cb_api_class *offered = cb_api_find_class(type->class_name);
    return offered && *offered->c ? offered->c : "void *";
}

const char *cb_c_declaration(const cb_game *game, const cb_java_type *type, const char *name)
{
    const char *element = c_element_type(game, type);
    char *stars = memset(cb_arena_alloc((size_t)type->dimensions + 1, 1), '*', type->dimensions);
    return cb_arena_format("%s%s%s%s", element, strchr(element, '*') ? "" : " ", stars, name);
}

const char *cb_c_parameters(const cb_game *game, const cb_method *method, const char *self)
{
    cb_port_text list = {0};
    if (self)
        cb_print(&list, "%s *%s", method->owner->name, self);
    for (int i = 0; i < method->java->parameter_count; i++)
        cb_print(&list, "%s%s", list.length ? ", " : "",
                 cb_c_declaration(game, &method->java->parameters[i], method->parameter_names[i]));
    return list.length ? list.bytes : "void";
}

const char *cb_c_arguments(const cb_method *method, const char *self)
{
    cb_port_text list = {0};
    cb_print(&list, "%s", self ? self : "");
    for (int i = 0; i < method->java->parameter_count; i++)
        cb_print(&list, "%s%s", list.length ? ", " : "", method->parameter_names[i]);
    return list.bytes;
}

const char *cb_c_zero(const cb_game *game, const cb_java_type *type)
{
    if (strchr(cb_c_declaration(game, type, ""), '*'))
        return "NULL";
    return type->kind == 'Z' ? "false" : "0";
}

/* The fewest digits that read back as the same number. */
static const char *c_real(double value, bool is_float)
{
    if (isnan(value))
        return "__builtin_nanf(\"\")";
    if (isinf(value))
        return value < 0 ? "-__builtin_inff()" : "__builtin_inff()";
    const char *digits = "";
    for (int precision = 6; precision <= 17; precision++) {
        digits = cb_arena_format("%.*g", precision, value);
        if ((is_float ? strtof(digits, NULL) : strtod(digits, NULL)) == value)
            break;
    }
    return cb_arena_format("%s%s%s", digits, strpbrk(digits, ".e") ? "" : ".0",
                           is_float ? "f" : "");
}

const char *cb_c_value(const cb_member *field)
{
    const uint64_t bits = field->value->bits;
    const union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)bits};
    const union {
        uint64_t bits;
        double value;
    } wide = {bits};
    switch (field->type.kind) {
    case 'L':
        return cb_c_string(field->value->text);
    case 'F':
        return c_real(narrow.value, true);
    case 'D':
        return c_real(wide.value, false);
    case 'Z':
        return bits & 1 ? "true" : "false";
    case 'J':
        return (int64_t)bits == INT64_MIN ? "INT64_MIN"
                                          : cb_arena_format("%" PRId64, (int64_t)bits);
    case 'B':
        return cb_arena_format("%d", (int8_t)bits);
    case 'S':
        return cb_arena_format("%d", (int16_t)bits);
    case 'C':
        return cb_arena_format("%d", (uint16_t)bits);
    default:
        return (int32_t)bits == INT32_MIN ? "INT32_MIN" : cb_arena_format("%d", (int32_t)bits);
    }
}
