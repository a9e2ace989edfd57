#include "desktop/saves/saves.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/rms/save_files.h"
#include "desktop/project/tree.h"
#include "desktop/replay/recording.h"
#include "desktop/saves/identity.h"

typedef struct {
    char records[CB_PATH_SIZE], position[CB_PATH_SIZE];
} save_paths;

/* A path that is too long is left empty, and so leads nowhere. */
static save_paths paths_of(const char *folder, const char *name, const char *ending)
{
    save_paths paths;
    char records[CB_PATH_SIZE];
    if (!cb_save_path(records, folder, name, CB_RECORDS_SUFFIX) ||
        !cb_path_format(paths.records, "%s%s", records, ending))
        paths.records[0] = '\0';
    if (!cb_path_format(paths.position, "%s/%s" CB_POSITION_SUFFIX "%s", folder, name, ending))
        paths.position[0] = '\0';
    return paths;
}

static bool has_any(const save_paths *paths)
{
    return cb_is_file(paths->records) || cb_is_file(paths->position);
}

static void copy_position(const char *from, const char *to)
{
    size_t size;
    cb_problem none;
    uint8_t *bytes = cb_is_file(from) ? cb_read_file(from, CB_SCRIPT_LIMIT, &size, &none) : NULL;
    if (bytes)
        cb_create_file(to, bytes, size);
    free(bytes);
}

/* Unlike records, a position says which game it is of. */
static bool is_anothers_position(const char *path, const cb_plugin *plugin)
{
    cb_recording position = {0};
    cb_problem none;
    const char *name = cb_is_file(path) && cb_recording_load(&position, path, false, &none)
                           ? cb_properties_get(&position.properties, "MIDlet-Name")
                           : NULL;
    const bool is_anothers = name && !cb_identity_allows_name(plugin->identity, name);
    cb_recording_free(&position);
    return is_anothers;
}

/*
 * 1.0.0 went by ID alone, so its files may hold the saves of several games. The first game to come
 * keeps them, once they are copied for the others.
 */
static void adopt_old_files(char name[CB_PATH_SIZE], const char *folder, const cb_plugin *plugin)
{
    const save_paths old = paths_of(folder, name, ""),
                     kept = paths_of(folder, name, CB_HEIRLOOM_SUFFIX);
    cb_save_copy_records(old.records, kept.records);
    copy_position(old.position, kept.position);
    const bool has_anothers_position = is_anothers_position(kept.position, plugin);
    if (cb_save_claim(name, folder, plugin->identity) && strcmp(name, plugin->id) == 0 &&
        has_anothers_position && is_anothers_position(old.position, plugin))
        unlink(old.position);
}

/* For one of those others, which has `name` in place of its ID. */
static void inherit(char name[CB_PATH_SIZE], const char *folder, const cb_plugin *plugin)
{
    const save_paths kept = paths_of(folder, plugin->id, CB_HEIRLOOM_SUFFIX),
                     own = paths_of(folder, name, "");
    char *owner = cb_save_read_owner(folder, name);
    const bool is_new = !owner;
    free(owner);
    if (!is_new || !has_any(&kept))
        return;
    cb_save_copy_records(kept.records, own.records);
    if (!is_anothers_position(kept.position, plugin))
        copy_position(kept.position, own.position);
    if (has_any(&own))
        cb_save_claim(name, folder, plugin->identity);
}

static bool is_own(const char *owner, const cb_plugin *plugin)
{
    return strcmp(owner, plugin->identity) == 0;
}

/* Sets `name` to the first in the folder whose owner is wanted. */
static bool search(char name[CB_PATH_SIZE], const char *folder, const cb_plugin *plugin,
                   bool (*is_wanted)(const char *owner, const cb_plugin *plugin))
{
    cb_names files = {0};
    cb_list_folder(&files, folder);
    bool is_found = false;
    for (int i = 0; i < files.count && !is_found; i++) {
        char *owner = cb_save_name_of_file(name, files.items[i], CB_OWNER_SUFFIX)
                          ? cb_save_read_owner(folder, name)
                          : NULL;
        is_found = owner && is_wanted(owner, plugin);
        free(owner);
    }
    cb_names_free(&files);
    return is_found;
}

/* Replaces the owner file in one step: saves with none would be taken for those of 1.0.0. */
static void take_over(const char *name, const char *folder, const cb_plugin *plugin)
{
    char path[CB_PATH_SIZE], draft[CB_PATH_SIZE];
    if (cb_save_path(path, folder, name, CB_OWNER_SUFFIX) && cb_draft_path(draft, path) &&
        cb_create_file(draft, plugin->identity, strlen(plugin->identity)) &&
        rename(draft, path) != 0)
        unlink(draft);
}

void cb_saves_find_name(char name[CB_PATH_SIZE], const char *folder, const cb_plugin *plugin)
{
    char other[CB_PATH_SIZE], *owner = cb_save_read_owner(folder, plugin->id);
    const save_paths by_id = paths_of(folder, plugin->id, "");
    cb_path_format(name, "%s", plugin->id);
    if (owner && is_own(owner, plugin)) {
        free(owner);
        return;
    }
    if (!owner && has_any(&by_id)) {
        adopt_old_files(name, folder, plugin);
    } else if (search(other, folder, plugin, is_own)) {
        memcpy(name, other, CB_PATH_SIZE);
    } else if (search(other, folder, plugin, cb_identity_was_of)) {
        memcpy(name, other, CB_PATH_SIZE);
        take_over(name, folder, plugin);
    } else if (owner && !cb_is_identity(owner)) {
        take_over(name, folder, plugin);
    } else if (cb_save_give_way(name, folder, plugin->identity)) {
        inherit(name, folder, plugin);
    }
    free(owner);
}

bool cb_saves_find_position(char path[CB_PATH_SIZE], const char *folder, const cb_plugin *plugin,
                            bool is_for_writing)
{
    char name[CB_PATH_SIZE];
    cb_saves_find_name(name, folder, plugin);
    return (!is_for_writing || cb_save_claim(name, folder, plugin->identity)) &&
           cb_path_format(path, "%s/%s" CB_POSITION_SUFFIX, folder, name);
}
