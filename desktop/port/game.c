#include "desktop/port/game.h"

#include <stdlib.h>
#include <string.h>

#include "desktop/port/jar_peek.h"
#include "desktop/port/java_suite.h"
#include "desktop/port/java_tree.h"
#include "desktop/project/sources.h"

static bool has_jar(const char *jad_path)
{
    const bool is_found = cb_suite_find_jar(jad_path);
    cb_arena_free();
    return is_found;
}

/* A C midlet has a .jad too, which may still name the JAR that it was ported from. */
static bool is_descriptor_of_c(const char *path)
{
    char other[CB_PATH_SIZE];
    const int stem = (int)(strlen(path) - strlen(".jad"));
    const int folder = (int)(cb_base_name(path) - path);
    return ((cb_path_format(other, "%.*s.so", stem, path) && cb_is_file(other)) ||
            (cb_path_format(other, "%.*s.c", stem, path) && cb_is_file(other)) ||
            (cb_path_format(other, "%.*smeson.build", folder, path) && cb_is_file(other))) &&
           !has_jar(path);
}

static bool has_library(const char *folder)
{
    /* This is the usual case, and a list of a thousand midlets asks it of each. */
    char usual[CB_PATH_SIZE];
    if (cb_path_format(usual, "%s/%s.so", folder, cb_base_name(folder)) && cb_is_file(usual))
        return true;
    cb_names names = {0};
    cb_list_folder(&names, folder);
    bool is_found = false;
    for (int i = 0; i < names.count; i++)
        is_found |= cb_has_suffix(names.items[i], ".so");
    cb_names_free(&names);
    return is_found;
}

bool cb_is_packed_game(const char *path)
{
    return !cb_has_suffix(path, ".java") && !cb_is_folder(path);
}

bool cb_is_java_game(const char *path)
{
    if (cb_is_folder(path))
        return !has_library(path) && !cb_project_has_sources(path) && cb_java_tree_exists(path);
    return cb_has_suffix(path, ".jar") || cb_has_suffix(path, ".java") ||
           (cb_has_suffix(path, ".jad") && !is_descriptor_of_c(path));
}

char *cb_game_id(const char *path)
{
    char absolute[CB_PATH_SIZE];
    if (cb_is_folder(path) && cb_path_absolute(absolute, path))
        return strdup(cb_base_name(absolute));
    const char *name = cb_base_name(path), *dot = strrchr(name, '.');
    return strndup(name, dot && dot > name ? (size_t)(dot - name) : strlen(name));
}

bool cb_game_describe(cb_plugin *plugin, const char *path, cb_problem *problem)
{
    if (!(plugin->id = cb_game_id(path)))
        return cb_refuse(problem, "%s: out of memory", path);
    cb_suite suite = {0};
    const bool is_read = cb_is_packed_game(path)
                             ? cb_suite_peek(&suite, path, problem)
                             : cb_java_suite_describe(&suite.properties, path, problem);
    const char *name = cb_arena_format("%s", cb_suite_name(&suite, ""));
    if (*name)
        cb_properties_set(&suite.properties, "MIDlet-Name", name);
    plugin->properties = suite.properties;
    cb_arena_free();
    return is_read;
}

char *cb_game_find_jar(const char *path)
{
    const char *jar = cb_has_suffix(path, ".jad")   ? cb_suite_find_jar(path)
                      : cb_has_suffix(path, ".jar") ? path
                                                    : NULL;
    char *copy = jar && cb_is_file(jar) ? strdup(jar) : NULL;
    cb_arena_free();
    return copy;
}

static const cb_file *read_entry(const char *jar_path, const char *name)
{
    cb_jar jar;
    cb_problem ignored;
    name += strspn(name, "/");
    return *name && cb_jar_peek(&jar, jar_path, name, &ignored) ? cb_jar_find(&jar, name) : NULL;
}

uint8_t *cb_game_read_icon(const char *path, size_t *size)
{
    cb_suite suite = {0};
    cb_problem ignored;
    const cb_file *icon = NULL;
    if (cb_is_packed_game(path) && cb_suite_peek(&suite, path, &ignored)) {
        const char *name = cb_properties_get(&suite.properties, "MIDlet-Icon");
        icon = name ? read_entry(suite.jar.path, name) : NULL;
        icon = icon ? icon : read_entry(suite.jar.path, cb_suite_get_entry(&suite, 1).icon);
    }
    uint8_t *bytes = icon ? malloc(icon->size + 1) : NULL;
    if (bytes)
        memcpy(bytes, icon->bytes, *size = icon->size);
    cb_properties_free(&suite.properties);
    cb_arena_free();
    return bytes;
}

static void list_tree(const char *path, cb_names *paths)
{
    cb_java_tree tree;
    cb_problem ignored;
    cb_java_tree_find(&tree, path, &ignored);
    const cb_java_parts lists[] = {tree.sources, tree.resources, tree.libraries, tree.descriptors};
    for (int i = 0; i < CB_COUNT(lists); i++)
        for (int j = 0; j < lists[i].count; j++)
            cb_names_add(paths, lists[i].items[j].path);
}

void cb_game_list_parts(const char *path, cb_names *paths)
{
    if (cb_is_packed_game(path)) {
        cb_names_add(paths, path);
        const char *jar = cb_has_suffix(path, ".jad") ? cb_suite_find_jar(path) : NULL;
        if (jar)
            cb_names_add(paths, jar);
    } else {
        list_tree(path, paths);
    }
    cb_arena_free();
}
