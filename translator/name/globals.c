/* The names of classes and their members. Those that a person chose are taken first. */
#include <ctype.h>
#include <string.h>

#include "translator/base/escape.h"
#include "translator/name/clues.h"
#include "translator/name/names.h"

static struct {
    cb_map globals, files;
    cb_map members; /* of all classes, each with the last number that was put after it */
    cb_map invented_fields;
} taken;

static const char *chosen_class_name(const cb_type *type)
{
    if (type->alias) {
        const char *dot = strrchr(type->alias, '.');
        return dot ? dot + 1 : type->alias;
    }
    return cb_simple_name(type);
}

/* A class's name is its files' too, and some systems take no notice of letter case. */
static void name_class(cb_type *type, const char *java_name)
{
    static const char *const suffixes[] = {"class", "methods", "table", "callbacks", "interfaces"};
    char *wanted = cb_arena_format("%s", cb_identifier(java_name));
    *wanted = (char)toupper((uint8_t)*wanted);
    for (bool is_free = false; !is_free;) {
        type->c_name = cb_take_name(&taken.globals, wanted);
        char *lower = cb_arena_format("%s", type->c_name);
        for (char *at = lower; *at; at++)
            *at = (char)tolower((uint8_t)*at);
        is_free = !cb_map_get(&taken.files, lower);
        cb_map_put(&taken.files, lower, type);
        for (int i = 0; i < CB_COUNT(suffixes); i++) {
            const char *derived = cb_arena_format("%s_%s", type->c_name, suffixes[i]);
            is_free = cb_take_name(&taken.globals, derived) == derived && is_free;
        }
    }
}

static void name_classes(void)
{
    static const char *const own_files[] = {"java", "classes", "midlet", "dispatch", "java_names",
                                            "con",  "prn",     "aux",    "nul"};
    for (int i = 0; i < CB_COUNT(own_files); i++)
        cb_map_put(&taken.files, own_files[i], &taken);
    for (int i = 0; i < cb_game.class_count; i++) {
        cb_type *type = cb_game.classes[i];
        if (type->alias || !type->is_obfuscated)
            name_class(type, chosen_class_name(type));
    }
    for (int i = 0; i < cb_game.class_count; i++) {
        cb_type *type = cb_game.classes[i];
        if (!type->c_name) {
            name_class(type, cb_invent_class_name(type));
            type->alias = type->c_name;
        }
    }
}

const char *cb_take_global(const cb_type *owner, const char *name)
{
    return cb_take_name(
        &taken.globals,
        cb_arena_format("%s_%s", owner->api ? cb_simple_name(owner) : owner->c_name, name));
}

static int *note_member(const char *name)
{
    int *last = cb_map_get(&taken.members, name);
    if (!last)
        cb_map_put(&taken.members, name, last = CB_ARENA_NEW(int, 1));
    return last;
}

/* A name that no other member of any class has. A common word always gets a number. */
static const char *unique_member(const char *word, bool is_common)
{
    const char *name = word;
    if (is_common || cb_map_get(&taken.members, word)) {
        int *last = note_member(word);
        *last += *last == 0 && !is_common;
        do
            name = cb_arena_format("%s_%d", word, ++*last);
        while (cb_map_get(&taken.members, name));
    }
    note_member(name);
    return name;
}

static const char *field_word(cb_field *field)
{
    const cb_clues *clues = cb_field_clues(field);
    const cb_kind kind = field->type->kind;
    if (field->value && field->flags & CB_ACC_FINAL)
        return "constant";
    if (!clues->word && kind > CB_BOOLEAN && kind < CB_NULL)
        return "value";
    const char *word = cb_word_for(clues, field->type);
    return strcmp(word, "g") == 0 ? "graphics" : word;
}

static void name_fields(cb_type *type)
{
    cb_map in_struct = {0};
    for (int i = 0; i < type->field_count; i++) {
        cb_field *field = type->fields[i];
        if (field->is_obfuscated && !field->alias) {
            const char *word = field_word(field);
            field->alias = unique_member(word, !cb_is_resource_word(word));
        }
        if (field->is_obfuscated)
            cb_map_put(&taken.invented_fields, field->alias, field);
        const char *name = field->alias ? field->alias : cb_without_javac_prefix(field->name);
        field->c_name = field->flags & CB_ACC_STATIC
                            ? cb_take_global(type, cb_snake_case(name))
                            : cb_take_name(&in_struct, cb_lower_case(name));
    }
}

/* Overrides are named alike, and a class comes after all that it extends. */
static const char *method_name(cb_method *method)
{
    const cb_method *first = cb_first_declaration(method);
    if (!method->alias && first != method) {
        method->alias = first->alias;
    } else if (!method->alias && method->is_obfuscated && !method->is_inlined) {
        const char *word = cb_invent_method_name(method);
        method->alias = unique_member(word, !strchr(word, '_'));
    }
    return method->alias ? method->alias : method->name;
}

static void name_methods(cb_type *type)
{
    for (int i = 0; i < type->method_count; i++) {
        cb_method *method = type->methods[i];
        if (cb_is_constructor(method))
            method->c_new_name = cb_take_global(type, "new");
        else if (method != type->initializer)
            method->c_name = cb_take_global(type, cb_snake_case(method_name(method)));
    }
    /* These give way to the author's own `init` and `initialize`. */
    for (int i = 0; i < type->method_count; i++) {
        cb_method *method = type->methods[i];
        if (!method->c_name)
            method->c_name =
                cb_take_global(type, method == type->initializer ? "initialize" : "construct");
    }
}

static void name_slots(const cb_type *type)
{
    cb_map in_table = {0};
    for (int i = 0; i < type->slot_count; i++)
        type->slots[i]->c_slot_name =
            cb_take_name(&in_table, cb_lower_case(method_name(type->slots[i]->method)));
}

static void note_chosen_members(const cb_type *type)
{
    for (int i = 0; i < type->field_count; i++) {
        const cb_field *field = type->fields[i];
        if (field->alias || !field->is_obfuscated)
            note_member(cb_lower_case(field->alias ? field->alias : field->name));
    }
    for (int i = 0; i < type->method_count; i++) {
        const cb_method *method = type->methods[i];
        if (method->alias || !method->is_obfuscated)
            note_member(cb_lower_case(method->alias ? method->alias : method->name));
    }
}

void cb_name_game(void)
{
    memset(&taken, 0, sizeof taken);
    cb_reserve_names();
    cb_forget_clues();
    cb_find_obfuscated_names();
    if (cb_game.request->names)
        cb_read_mapping(cb_game.request->names);
    name_classes();
    cb_gather_clues();
    for (int i = 0; i < cb_game.class_count; i++)
        note_chosen_members(cb_game.classes[i]);
    for (int i = 0; i < cb_game.class_count; i++)
        name_fields(cb_game.classes[i]);
    for (int i = 0; i < cb_game.class_count; i++)
        name_methods(cb_game.classes[i]);
    for (int i = 0; i < cb_game.class_count; i++)
        name_slots(cb_game.classes[i]);
}

bool cb_is_invented_field_name(const char *name)
{
    return cb_map_get(&taken.invented_fields, name);
}

const char *cb_call_name(cb_call *call)
{
    const cb_method *method = call->method;
    if (call->kind == CB_CALL_DIRECT || (call->kind == CB_CALL_TABLE && !method->body))
        return method->c_name;
    if (!call->c_name)
        call->c_name =
            cb_take_global(call->receiver,
                           cb_arena_format("call_%s", cb_snake_case(method->alias ? method->alias
                                                                                  : method->name)));
    return call->c_name;
}

const char *cb_abstract_parameter_name(const cb_method *method, int index)
{
    const cb_method *example = method->clues && !method->api ? method->clues->with_code : NULL;
    return example ? example->body->parameters[index + 1]->c_name
                   : cb_arena_format("argument%d", index + 1);
}
