/* The names of classes and their members. All that C sees at once start with a capital. */
#include <ctype.h>
#include <string.h>

#include "translator/base/escape.h"
#include "translator/name/names.h"

static cb_map taken;

/* A class's name is its files' too, and some systems take no notice of letter case. */
static void name_class(cb_type *type, cb_map *files)
{
    static const char *const suffixes[] = {"class", "methods", "table", "callbacks", "interfaces"};
    const char *slash = strrchr(type->name, '/');
    char *wanted = cb_arena_format("%s", cb_identifier(slash ? slash + 1 : type->name));
    *wanted = (char)toupper((uint8_t)*wanted);
    for (bool is_free = false; !is_free;) {
        type->c_name = cb_take_name(&taken, wanted);
        char *lower = cb_arena_format("%s", type->c_name);
        for (char *at = lower; *at; at++)
            *at = (char)tolower((uint8_t)*at);
        is_free = !cb_map_get(files, lower);
        cb_map_put(files, lower, type);
        for (int i = 0; i < CB_COUNT(suffixes); i++) {
            const char *derived = cb_arena_format("%s_%s", type->c_name, suffixes[i]);
            is_free = cb_take_name(&taken, derived) == derived && is_free;
        }
    }
}

const char *cb_take_global(const cb_type *owner, const char *name)
{
    const char *slash = strrchr(owner->name, '/');
    return cb_take_name(&taken,
                        cb_arena_format("%s_%s", owner->api ? slash + 1 : owner->c_name, name));
}

static void name_members(cb_type *type)
{
    cb_map in_struct = {0}, in_table = {0};
    for (int i = 0; i < type->field_count; i++) {
        cb_field *field = type->fields[i];
        const char *name = cb_snake_case(field->name);
        field->c_name = field->flags & CB_ACC_STATIC ? cb_take_global(type, name)
                                                     : cb_take_name(&in_struct, name);
    }
    for (int i = 0; i < type->method_count; i++) {
        cb_method *method = type->methods[i];
        if (cb_is_constructor(method))
            method->c_new_name = cb_take_global(type, "new");
        method->c_name =
            cb_take_global(type, cb_is_constructor(method)     ? "init"
                                 : method == type->initializer ? "initialize"
                                                               : cb_snake_case(method->name));
    }
    for (int i = 0; i < type->slot_count; i++)
        type->slots[i]->c_slot_name =
            cb_take_name(&in_table, cb_snake_case(type->slots[i]->method->name));
}

void cb_name_game(void)
{
    static const char *const own_files[] = {"java", "game", "midlet", "dispatch", "java_names",
                                            "con",  "prn",  "aux",    "nul"};
    cb_map files = {0};
    taken = (cb_map){0};
    for (int i = 0; i < CB_COUNT(own_files); i++)
        cb_map_put(&files, own_files[i], &files);
    for (int i = 0; i < cb_game.class_count; i++)
        name_class(cb_game.classes[i], &files);
    for (int i = 0; i < cb_game.class_count; i++)
        name_members(cb_game.classes[i]);
}

const char *cb_call_name(cb_call *call)
{
    const cb_method *method = call->method;
    if (call->kind == CB_CALL_DIRECT || (call->kind == CB_CALL_TABLE && !method->body))
        return method->c_name;
    if (!call->c_name)
        call->c_name =
            cb_take_global(call->receiver, cb_arena_format("call_%s", cb_snake_case(method->name)));
    return call->c_name;
}
