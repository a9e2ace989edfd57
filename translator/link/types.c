#include "translator/link/types.h"

#include <string.h>

#include "translator/base/escape.h"

enum { MAX_DIMENSIONS = 255, MAX_PARAMETERS = 255 };

cb_type *cb_class_type(const char *name)
{
    cb_type *type = cb_map_get(&cb_game.types, name);
    if (!type) {
        type = CB_ARENA_NEW(cb_type, 1);
        *type = (cb_type){.kind = CB_CLASS, .origin = CB_MISSING, .name = name, .lazy_index = -1};
        cb_map_put(&cb_game.types, name, type);
    }
    return type;
}

cb_type *cb_array_type(cb_type *element)
{
    if (!element->array) {
        element->array = CB_ARENA_NEW(cb_type, 1);
        *element->array = (cb_type){.kind = CB_ARRAY,
                                    .origin = element->origin,
                                    .name = "[",
                                    .element = element,
                                    .super = cb_game.object};
    }
    return element->array;
}

cb_type *cb_parse_type(const char **descriptor)
{
    static const char letters[] = "VZBCSIJFD"; /* by kind */
    size_t dimensions = strspn(*descriptor, "[");
    const char *first = *descriptor + dimensions, *last = first;
    const char *letter = *first ? strchr(letters, *first) : NULL;
    cb_type *type = letter ? cb_primitive((cb_kind)(letter - letters)) : NULL;
    if (*first == 'L' && (last = strchr(first, ';')))
        type = cb_class_type(cb_arena_copy(first + 1, (size_t)(last - first - 1)));
    if (!type || dimensions > (type->kind == CB_VOID ? 0 : MAX_DIMENSIONS))
        return NULL;
    for (; dimensions > 0; dimensions--)
        type = cb_array_type(type);
    *descriptor = last + 1;
    return type;
}

cb_type *cb_named_type(const char *name)
{
    if (*name != '[')
        return cb_class_type(name);
    cb_type *type = cb_parse_type(&name);
    return *name ? NULL : type;
}

bool cb_parse_signature(cb_method *method, const char *descriptor)
{
    if (*descriptor++ != '(')
        return false;
    while (*descriptor != ')') {
        cb_type *type = cb_parse_type(&descriptor);
        if (!type || type->kind == CB_VOID || method->parameter_count == MAX_PARAMETERS)
            return false;
        CB_APPEND(method->parameters, method->parameter_count, type);
    }
    descriptor++;
    return (method->result = cb_parse_type(&descriptor)) && !*descriptor;
}

bool cb_is_a(const cb_type *type, const cb_type *wanted)
{
    if (type == wanted)
        return true;
    if (!cb_is_reference(type) || !cb_is_reference(wanted))
        return false;
    if (cb_is_only_null(type) || wanted == cb_game.object)
        return true;
    if (type->kind == CB_ARRAY)
        return wanted->kind == CB_ARRAY && cb_is_a(type->element, wanted->element);
    for (int i = 0; i < type->ancestor_count; i++)
        if (type->ancestors[i] == wanted)
            return true;
    return false;
}

cb_type *cb_common_type(cb_type *first, cb_type *second)
{
    if (cb_is_a(second, first))
        return first;
    if (cb_is_a(first, second))
        return second;
    if (first->kind == CB_ARRAY && second->kind == CB_ARRAY && cb_is_reference(first->element) &&
        cb_is_reference(second->element))
        return cb_array_type(cb_common_type(first->element, second->element));
    while (!cb_is_a(second, first))
        first = first->super;
    return first;
}

bool cb_share_package(const cb_type *first, const cb_type *second)
{
    const char *first_end = strrchr(first->name, '/'), *second_end = strrchr(second->name, '/');
    if (!first_end || !second_end)
        return first_end == second_end;
    return first_end - first->name == second_end - second->name &&
           strncmp(first->name, second->name, (size_t)(first_end - first->name)) == 0;
}

cb_type *cb_library_base(cb_type *type)
{
    while (cb_is_game_class(type))
        type = type->super;
    return type;
}

const char *cb_type_title(const cb_type *type)
{
    static const char *const titles[] = {"void", "boolean", "byte",  "char",   "short",
                                         "int",  "long",    "float", "double", "null"};
    switch (type->kind) {
    case CB_CLASS:
        return cb_java_name(type->name);
    case CB_ARRAY:
        return cb_arena_format("%s[]", cb_type_title(type->element));
    case CB_UNCONSTRUCTED:
        return cb_arena_format("%s before its constructor", cb_type_title(type->element));
    case CB_RETURN_ADDRESS:
        return "a return address";
    default:
        return titles[type->kind];
    }
}
