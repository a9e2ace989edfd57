#include "desktop/port/game.h"

#include <string.h>

#include "desktop/port/api_table.h"
#include "desktop/port/bytecode.h"
#include "desktop/port/escape.h"
#include "formats/paths.h"

#define NOTE(game, ...) CB_APPEND((game)->notes, (game)->note_count, cb_arena_format(__VA_ARGS__))

cb_java_class *cb_game_find_class(const cb_game *game, const char *name)
{
    return name ? cb_map_get(&game->classes_by_name, name) : NULL;
}

bool cb_class_is_a(const cb_java_class *class, const char *platform_class)
{
    for (int i = 0; i < class->platform_ancestor_count; i++)
        if (cb_api_is_a(class->platform_ancestors[i], platform_class))
            return true;
    return false;
}

bool cb_class_is_concrete(const cb_java_class *class)
{
    return !(class->java.flags & (CB_ACC_ABSTRACT | CB_ACC_INTERFACE));
}

bool cb_is_static(const cb_member *member)
{
    return member->flags & CB_ACC_STATIC;
}

bool cb_is_constructor(const cb_method *method)
{
    return strcmp(method->java->name, "<init>") == 0 && method->java->type.kind == 'V' &&
           !(method->java->flags & (CB_ACC_STATIC | CB_ACC_ABSTRACT)) &&
           !(method->owner->java.flags & CB_ACC_INTERFACE);
}

static cb_method *find_virtual(const cb_java_class *class, const char *key)
{
    cb_method *method = cb_map_get(&class->methods_by_key, key);
    const bool is_virtual = method && *key != '<' && !cb_is_static(method->java) &&
                            !(method->java->flags & CB_ACC_PRIVATE);
    return is_virtual ? method : NULL;
}

const cb_method *cb_class_resolve(const cb_java_class *class, const char *key)
{
    /* Superclasses come first among the ancestors, and then interfaces' default methods. */
    for (int i = 0; i < class->ancestor_count; i++) {
        const cb_method *method = find_virtual(class->ancestors[i], key);
        if (method && !(method->java->flags & CB_ACC_ABSTRACT))
            return method;
    }
    return NULL;
}

const cb_method *cb_class_simplest_constructor(const cb_java_class *class)
{
    const cb_method *best = NULL;
    for (int i = 0; i < class->java.method_count; i++) {
        const cb_method *method = &class->methods[i];
        if (cb_is_constructor(method) &&
            (!best || method->java->parameter_count < best->java->parameter_count))
            best = method;
    }
    return best;
}

/* A compiler adds these to make an inherited method public. The source has no such override. */
static bool only_calls_super(const cb_class_file *java, const cb_member *method)
{
    cb_instruction at = {0};
    while ((method->flags & CB_ACC_BRIDGE) && cb_next_instruction(method, &at)) {
        if (at.opcode != CB_OP_INVOKESPECIAL)
            continue;
        const cb_constant *called = cb_instruction_constant(java, &at);
        return called->owner && strcmp(called->text, method->name) == 0 &&
               strcmp(called->descriptor, method->descriptor) == 0;
    }
    return false;
}

static void add_class(cb_game *game, cb_java_class *class)
{
    cb_class_file *java = &class->java;
    const cb_api_class *offered = cb_api_find_class(java->name);
    if (java->flags & CB_ACC_MODULE)
        return;
    if ((offered && *offered->c) || cb_game_find_class(game, java->name)) {
        NOTE(game, "`%s` is left out: candybar, or another file of the JAR, has that class.",
             cb_java_name(java->name));
        return;
    }
    int kept = 0;
    for (int i = 0; i < java->method_count; i++)
        if (!only_calls_super(java, &java->methods[i]))
            java->methods[kept++] = java->methods[i];
    java->method_count = kept;
    class->methods = CB_ARENA_NEW(cb_method, (size_t)java->method_count);
    for (int i = 0; i < java->method_count; i++) {
        cb_member *member = &java->methods[i];
        /* Before Java 7, the flags of an initialiser were ignored. */
        if (strcmp(member->name, "<clinit>") == 0)
            member->flags = CB_ACC_STATIC;
        const char *key = cb_arena_format("%s%s", member->name, member->descriptor);
        class->methods[i] = (cb_method){.java = member, .owner = class, .key = key};
        class->methods[i].is_overridden = member->flags & CB_ACC_ABSTRACT;
        class->code_size += member->code_size;
        cb_map_put(&class->methods_by_key, key, &class->methods[i]);
    }
    for (int i = 0; i < java->field_count; i++)
        cb_map_put(&class->fields_by_name, java->fields[i].name, &java->fields[i]);
    cb_map_put(&game->classes_by_name, java->name, class);
    CB_APPEND(game->classes, game->class_count, class);
}

static bool read_files(cb_game *game, cb_problem *problem)
{
    const cb_jar *jar = &game->suite->jar;
    int member_count = 0;
    for (int i = 0; i < jar->file_count; i++) {
        const cb_file *file = &jar->files[i];
        const bool is_named_class = cb_has_suffix(file->name, ".class");
        if (!is_named_class || !cb_looks_like_class(file->bytes, file->size)) {
            if (is_named_class)
                NOTE(game, "The file %s is not a class, so it is a resource.",
                     cb_markdown(file->name));
            CB_APPEND(game->resources, game->resource_count, file);
            continue;
        }
        cb_java_class *class = CB_ARENA_NEW(cb_java_class, 1);
        const char *path = cb_arena_format("%s: %s", jar->path, cb_printable(file->name));
        if (!cb_class_file_read(&class->java, path, file->bytes, file->size, problem))
            return false;
        add_class(game, class);
        member_count += class->java.field_count + class->java.method_count;
        if (game->class_count > CB_MAX_CLASSES || member_count > CB_MAX_MEMBERS)
            return cb_refuse(problem,
                             "%s: more than the limit of %d classes, or of %d fields and methods",
                             jar->path, CB_MAX_CLASSES, CB_MAX_MEMBERS);
    }
    return true;
}

static void link_superclass(cb_game *game, cb_java_class *class)
{
    const char *name = class->java.super_name;
    cb_java_class *super = cb_game_find_class(game, name);
    const cb_java_class *above = super;
    while (above && above != class)
        above = above->super;
    if (super && !above && !((super->java.flags | class->java.flags) & CB_ACC_INTERFACE))
        class->super = super;
    else if (name && (super || !cb_api_find_class(name)))
        NOTE(game, "`%s` extends `%s`, which is %s, so its struct has no `super`.",
             cb_java_name(class->java.name), cb_java_name(name),
             super ? "not possible in Java" : "neither in the JAR nor in candybar");
}

static int depth_of(const cb_java_class *class)
{
    int depth = 0;
    while ((class = class->super))
        depth++;
    return depth;
}

static bool sort_by_depth(cb_game *game, cb_problem *problem)
{
    cb_java_class **sorted = NULL;
    int count = 0;
    for (int depth = 0; depth < CB_MAX_CLASS_DEPTH; depth++)
        for (int i = 0; i < game->class_count; i++)
            if (depth_of(game->classes[i]) == depth)
                CB_APPEND(sorted, count, game->classes[i]);
    game->classes = sorted;
    return count == game->class_count ||
           cb_refuse(problem, "%s: classes inherit more deeply than the limit of %d",
                     game->suite->jar.path, CB_MAX_CLASS_DEPTH);
}

static void add_ancestor(const cb_game *game, cb_java_class *class, const char *name, cb_map *seen)
{
    if (!name || cb_map_get(seen, name))
        return;
    cb_map_put(seen, name, class);
    cb_java_class *ancestor = cb_game_find_class(game, name);
    if (ancestor) {
        CB_APPEND(class->ancestors, class->ancestor_count, ancestor);
        CB_APPEND(ancestor->descendants, ancestor->descendant_count, class);
    } else {
        CB_APPEND(class->platform_ancestors, class->platform_ancestor_count, name);
    }
}

static void find_ancestors(const cb_game *game, cb_java_class *class)
{
    cb_map seen = {0};
    const cb_java_class *root = class;
    add_ancestor(game, class, class->java.name, &seen);
    for (; root->super; root = root->super)
        add_ancestor(game, class, root->super->java.name, &seen);
    if (!cb_game_find_class(game, root->java.super_name) && !(root->java.flags & CB_ACC_INTERFACE))
        add_ancestor(game, class, root->java.super_name, &seen);
    for (int i = 0; i < class->ancestor_count; i++) {
        const cb_class_file *java = &class->ancestors[i]->java;
        for (int j = 0; j < java->interface_count; j++) {
            /* A class that is named as an interface would lend methods that want its fields. */
            const char *name = java->interfaces[j];
            const cb_java_class *named = cb_game_find_class(game, name);
            if (named ? named->java.flags & CB_ACC_INTERFACE
                      : !cb_api_is_a(name, CB_CANVAS) && !cb_api_is_a(name, CB_MIDLET))
                add_ancestor(game, class, name, &seen);
        }
    }
}

static void mark_overridden(const cb_java_class *class)
{
    for (int i = 0; i < class->java.method_count; i++) {
        const char *key = class->methods[i].key;
        for (int j = 1; j < class->ancestor_count && find_virtual(class, key); j++) {
            cb_method *inherited = find_virtual(class->ancestors[j], key);
            if (inherited)
                inherited->is_overridden = true;
        }
    }
}

static void add_midlet(cb_game *game, cb_java_class *class)
{
    for (int i = 0; i < game->midlet_count; i++)
        if (game->midlets[i] == class)
            return;
    CB_APPEND(game->midlets, game->midlet_count, class);
}

static void find_midlets(cb_game *game)
{
    for (int number = 1; number <= game->suite->properties.count; number++) {
        char *name = cb_arena_format("%s", cb_suite_get_entry(game->suite, number).class_name);
        for (char *dot; (dot = strchr(name, '.'));)
            *dot = '/';
        cb_java_class *class = cb_game_find_class(game, name);
        if (class && cb_class_is_concrete(class))
            add_midlet(game, class);
        else if (*name)
            NOTE(game, "MIDlet-%d names `%s`, which the JAR lacks.", number, cb_java_name(name));
    }
    if (game->midlet_count > 0)
        return;
    for (int i = 0; i < game->class_count; i++)
        if (cb_class_is_concrete(game->classes[i]) && cb_class_is_a(game->classes[i], CB_MIDLET))
            add_midlet(game, game->classes[i]);
}

bool cb_game_load(cb_game *game, const cb_suite *suite, const char *name, cb_problem *problem)
{
    *game = (cb_game){.suite = suite, .name = name};
    if (!read_files(game, problem))
        return false;
    for (int i = 0; i < game->class_count; i++)
        link_superclass(game, game->classes[i]);
    if (!sort_by_depth(game, problem))
        return false;
    for (int i = 0; i < game->class_count; i++) {
        find_ancestors(game, game->classes[i]);
        mark_overridden(game->classes[i]);
    }
    find_midlets(game);
    return game->midlet_count > 0 ||
           cb_refuse(problem, "%s: there is no MIDlet class in it", suite->jar.path);
}
