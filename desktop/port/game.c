#include "desktop/port/game.h"

#include <string.h>

#include "desktop/port/suite.h"
#include "desktop/project/builder.h"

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

bool cb_is_packed_game(const char *path)
{
    return !cb_has_suffix(path, ".java") && !cb_is_folder(path);
}

bool cb_is_java_game(const char *path)
{
    if (cb_is_folder(path))
        return false;
    return cb_has_suffix(path, ".jar") ||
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
    cb_suite suite;
    const bool is_read = cb_suite_read(&suite, path, problem);
    plugin->properties = suite.properties;
    cb_arena_free();
    return is_read;
}

void cb_game_list_parts(const char *path, cb_names *paths)
{
    cb_names_add(paths, path);
    const char *jar = cb_has_suffix(path, ".jad") ? cb_suite_find_jar(path) : NULL;
    if (jar)
        cb_names_add(paths, jar);
    cb_arena_free();
}
