/* The fields and methods of a class: adding them, finding them and naming them in messages. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "translator/base/escape.h"
#include "translator/link/types.h"

/* No name may hold a semicolon, so this key differs from every method's and other field's. */
static const char *field_key(const char *name, const char *descriptor)
{
    return cb_arena_format(";%s;%s", name, descriptor);
}

const char *cb_method_key(const char *name, const char *descriptor)
{
    char *key = cb_arena_format("%s%s", name, descriptor);
    /* A name may hold a parenthesis, but no slash, and two methods must never share a key. */
    for (size_t i = 0; name[i]; i++)
        key[i] = name[i] == '(' ? '/' : name[i];
    return key;
}

cb_field *cb_add_field(cb_type *owner, const char *name, const char *descriptor, int flags)
{
    const char *key = field_key(name, descriptor);
    cb_type *type = cb_parse_type(&descriptor);
    if (!type || *descriptor || type->kind == CB_VOID || strchr(name, ';') ||
        cb_map_get(&owner->members, key))
        return NULL;
    cb_field *field = CB_ARENA_NEW(cb_field, 1);
    *field = (cb_field){.owner = owner, .type = type, .name = name, .flags = flags};
    cb_map_put(&owner->members, key, field);
    CB_APPEND(owner->fields, owner->field_count, field);
    return field;
}

cb_method *cb_add_method(cb_type *owner, const char *name, const char *descriptor, int flags)
{
    cb_method *method = CB_ARENA_NEW(cb_method, 1);
    *method = (cb_method){.owner = owner, .name = name, .flags = flags};
    method->key = cb_method_key(name, descriptor);
    if (!*name || strpbrk(name, ";/") || !cb_parse_signature(method, descriptor) ||
        cb_map_get(&owner->members, method->key))
        return NULL;
    cb_map_put(&owner->members, method->key, method);
    CB_APPEND(owner->methods, owner->method_count, method);
    return method;
}

cb_field *cb_find_field(cb_type *type, const char *name, const char *descriptor)
{
    const char *key = field_key(name, descriptor);
    cb_field *field = NULL;
    for (int i = 0; i < type->ancestor_count && !field; i++)
        field = cb_map_get(&type->ancestors[i]->members, key);
    return field;
}

cb_method *cb_find_method(cb_type *type, const char *key)
{
    if (!type || *key == ';')
        return NULL;
    if (*key == '<')
        return cb_map_get(&type->members, key);
    for (cb_type *own = type; own; own = own->super) {
        cb_method *method = cb_map_get(&own->members, key);
        if (method)
            return method;
    }
    /* Of the interfaces' methods, the most specific counts, and then one that has code. */
    cb_method *best = NULL;
    for (int i = 0; i < type->ancestor_count; i++) {
        cb_method *method = cb_map_get(&type->ancestors[i]->members, key);
        if (method && !(method->flags & (CB_ACC_STATIC | CB_ACC_PRIVATE)) &&
            (!best || cb_is_a(method->owner, best->owner) ||
             (best->flags & CB_ACC_ABSTRACT && !cb_is_a(best->owner, method->owner))))
            best = method;
    }
    return best;
}

void cb_note_missing(const char *java_name)
{
    if (cb_map_get(&cb_game.missing_by_name, java_name))
        return;
    cb_map_put(&cb_game.missing_by_name, java_name, &cb_game);
    CB_APPEND(cb_game.missing, cb_game.missing_count, java_name);
}

const char *cb_method_title(const cb_method *method)
{
    const char *name = cb_is_constructor(method) ? "<init>"
                       : method->name[0] == '<'  ? "<clinit>"
                                                 : cb_java_name(method->name);
    return cb_arena_format("%s.%s", cb_type_title(method->owner), name);
}

void cb_reject_code(const cb_method *method, int offset, const char *format, ...)
{
    char cause[sizeof(cb_problem)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    cb_reject("%s%s, offset %d: %s", cb_method_title(method),
              cb_printable(method->key + strlen(method->name)), offset, cause);
}
