#include "desktop/launcher/catalog.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "desktop/cli/locations.h"
#include "desktop/port/game.h"
#include "desktop/project/tree.h"
#include "desktop/replay/build.h"
#include "translator/base/arena.h"

static void free_entry(cb_catalog_entry *entry)
{
    free(entry->path);
    free(entry->problem);
    free(entry->origin);
    free(entry->choices_file);
    cb_plugin_close(&entry->plugin);
}

/* A JAD and its JAR are one game. */
static char *find_origin(const char *path, const cb_plugin *plugin)
{
    if (plugin->resource_folder)
        return cb_format("%s/%s", plugin->resource_folder, plugin->id);
    char *jar = cb_game_find_jar(path);
    struct stat info;
    const bool exists = stat(jar ? jar : path, &info) == 0;
    free(jar);
    return exists ? cb_format("%ju:%ju", (uintmax_t)info.st_dev, (uintmax_t)info.st_ino) : NULL;
}

static bool is_same_midlet(const cb_catalog_entry *a, const cb_catalog_entry *b)
{
    return a->origin && b->origin && strcmp(a->origin, b->origin) == 0;
}

static cb_catalog_entry *add(cb_catalog *catalog, const char *path)
{
    cb_catalog_entry *entries = realloc(catalog->entries, (catalog->count + 1) * sizeof *entries);
    if (!entries)
        return NULL;
    catalog->entries = entries;
    cb_catalog_entry *entry = &entries[catalog->count];
    *entry = (cb_catalog_entry){.path = strdup(path), .order = catalog->count};
    cb_problem problem;
    if (!cb_build_describe(&entry->plugin, path, &problem))
        entry->problem = strdup(problem.text);
    if (!entry->plugin.id)
        entry->plugin.id = strdup(path);
    if (!entry->path || !entry->plugin.id) {
        free_entry(entry);
        return NULL;
    }
    entry->origin = find_origin(path, &entry->plugin);
    catalog->count++;
    return entry;
}

/* A folder with either of its two files is a midlet, if perhaps a broken one. */
static bool looks_like_midlet(const char *path, const char *name)
{
    char part[CB_PATH_SIZE];
    if (cb_has_suffix(name, ".so"))
        return cb_is_file(path);
    if ((cb_has_suffix(name, ".jar") || cb_has_suffix(name, ".jad")) && cb_is_file(path))
        return cb_is_java_game(path);
    return (cb_path_format(part, "%s/%s.jad", path, name) && cb_is_file(part)) ||
           (cb_path_format(part, "%s/%s.so", path, name) && cb_is_file(part));
}

static bool has_id(const char *name, const char *id)
{
    const size_t length = strlen(id);
    if (strncasecmp(name, id, length) != 0)
        return false;
    const char *ending = name + length;
    return !*ending || !strcmp(ending, ".so") || !strcasecmp(ending, ".jar") ||
           !strcasecmp(ending, ".jad");
}

static bool is_jad(const cb_catalog_entry *entry)
{
    return !entry->plugin.resource_folder && cb_has_suffix(entry->path, ".jad");
}

/* A JAD that works stands for its JAR, whose properties it adds to. */
static void drop_described_jars(cb_catalog *catalog, int first)
{
    cb_map described = {0};
    for (int i = first; i < catalog->count; i++) {
        cb_catalog_entry *entry = &catalog->entries[i];
        if (is_jad(entry) && entry->origin && !entry->problem)
            cb_map_put(&described, entry->origin, entry);
    }
    int kept = first;
    for (int i = first; i < catalog->count; i++) {
        cb_catalog_entry *entry = &catalog->entries[i];
        if (!is_jad(entry) && entry->origin && cb_map_get(&described, entry->origin))
            free_entry(entry);
        else
            catalog->entries[kept++] = *entry;
    }
    for (catalog->count = kept; first < kept; first++)
        catalog->entries[first].order = first;
    cb_arena_free();
}

static bool scan_folder(cb_catalog *catalog, const char *folder, const char *only_id)
{
    char path[CB_PATH_SIZE];
    /* People also name the midlet's own folder. */
    if (cb_path_absolute(path, folder) && cb_is_folder(path)) {
        const char *name = cb_base_name(path);
        char descriptor[CB_PATH_SIZE];
        if (cb_path_format(descriptor, "%s/%s.jad", path, name) && cb_is_file(descriptor)) {
            if (!only_id || has_id(name, only_id))
                add(catalog, folder);
            return true;
        }
    }
    cb_names found = {0};
    const bool is_listed = cb_list_paths(&found, folder);
    const int first = catalog->count, error = errno;
    for (int i = 0; i < found.count; i++) {
        const char *name = cb_base_name(found.items[i]);
        if (name[0] != '.' && (!only_id || has_id(name, only_id)) &&
            looks_like_midlet(found.items[i], name))
            add(catalog, found.items[i]);
    }
    cb_names_free(&found);
    drop_described_jars(catalog, first);
    errno = error;
    return is_listed;
}

static void scan_environment(cb_catalog *catalog, const char *only_id)
{
    const char *list = getenv("CANDYBAR_PATH");
    for (size_t length; list && *list; list += length + (list[length] == ':')) {
        char folder[CB_PATH_SIZE];
        length = strcspn(list, ":");
        if (length > 0 && cb_path_format(folder, "%.*s", (int)length, list) &&
            !scan_folder(catalog, folder, only_id))
            cb_log("warning: CANDYBAR_PATH: %s: %s", folder, strerror(errno));
    }
}

/* By ID; among twins, one that works comes first, so that a broken midlet hides no other. */
static int compare_entries(const void *left, const void *right)
{
    const cb_catalog_entry *a = left, *b = right;
    int order = strcasecmp(a->plugin.id, b->plugin.id);
    if (order == 0)
        order = strcmp(a->plugin.id, b->plugin.id);
    if (order == 0)
        order = (a->problem != NULL) - (b->problem != NULL);
    return order ? order : a->order - b->order;
}

static void drop_hidden_twins(cb_catalog *catalog)
{
    int kept = 0;
    for (int i = 0; i < catalog->count; i++) {
        cb_catalog_entry *entry = &catalog->entries[i];
        const cb_catalog_entry *winner = kept > 0 ? &catalog->entries[kept - 1] : NULL;
        if (!winner || strcmp(winner->plugin.id, entry->plugin.id) != 0) {
            catalog->entries[kept++] = *entry;
            continue;
        }
        if (!is_same_midlet(winner, entry))
            cb_log("warning: two midlets have the ID '%s': using %s, not %s%s%s", entry->plugin.id,
                   winner->path, entry->path, entry->problem ? ", which is broken: " : "",
                   entry->problem ? entry->problem : "");
        free_entry(entry);
    }
    catalog->count = kept;
}

bool cb_catalog_scan(cb_catalog *catalog, const cb_options *options, const char *only_id,
                     cb_problem *problem)
{
    for (int i = 0; i < options->path_count; i++)
        if (!scan_folder(catalog, options->paths[i], only_id))
            return cb_refuse(problem, "--path %s: %s", options->paths[i], strerror(errno));
    scan_environment(catalog, only_id);
    char data[CB_PATH_SIZE], own[CB_PATH_SIZE], bundled[CB_PATH_SIZE];
    if (cb_user_folder(data, "XDG_DATA_HOME", ".local/share") &&
        cb_path_format(own, "%s/games", data))
        scan_folder(catalog, own, only_id);
    if (cb_bundled_folder(bundled, "midlets"))
        scan_folder(catalog, bundled, only_id);

    if (catalog->count > 0)
        qsort(catalog->entries, (size_t)catalog->count, sizeof *catalog->entries, compare_entries);
    drop_hidden_twins(catalog);
    return true;
}

cb_catalog_entry *cb_catalog_find(const cb_catalog *catalog, const char *id)
{
    cb_catalog_entry *near_match = NULL;
    for (int i = 0; i < catalog->count; i++) {
        cb_catalog_entry *entry = &catalog->entries[i];
        if (strcmp(entry->plugin.id, id) == 0)
            return entry;
        if (!near_match && strcasecmp(entry->plugin.id, id) == 0)
            near_match = entry;
    }
    return near_match;
}

cb_catalog_entry *cb_catalog_find_or_add_path(cb_catalog *catalog, const char *path)
{
    cb_catalog_entry *added = add(catalog, path);
    for (cb_catalog_entry *known = catalog->entries; added && known < added; known++) {
        if (is_same_midlet(known, added)) {
            free_entry(added);
            catalog->count--;
            return known;
        }
    }
    return added;
}

bool cb_catalog_refuse_id(const cb_catalog *catalog, const char *id, cb_problem *problem)
{
    char known[sizeof problem->text / 2] = "none";
    size_t used = 0;
    for (int i = 0; i < catalog->count; i++) {
        const char *next = catalog->entries[i].plugin.id;
        if (used + strlen(next) + sizeof ", , ... (see 'candybar list')" > sizeof known) {
            snprintf(known + used, sizeof known - used, ", ... (see 'candybar list')");
            break;
        }
        used += (size_t)snprintf(known + used, sizeof known - used, "%s%s", i ? ", " : "", next);
    }
    return cb_refuse(problem, "%.200s: no such midlet or file; the known IDs are: %s", id, known);
}

void cb_catalog_free(cb_catalog *catalog)
{
    for (int i = 0; i < catalog->count; i++)
        free_entry(&catalog->entries[i]);
    free(catalog->entries);
    *catalog = (cb_catalog){0};
}
