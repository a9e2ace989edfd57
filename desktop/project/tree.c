#include "desktop/project/tree.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OPEN_FOLDERS = 16 };

static int compare_entries(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool list(cb_names *names, const char *folder, bool as_paths)
{
    struct dirent **entries;
    const int count = scandir(folder, &entries, NULL, compare_entries);
    if (count < 0)
        return false;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            cb_names_take(names, as_paths ? cb_format("%s/%s", folder, name) : strdup(name));
        free(entries[i]);
    }
    free(entries);
    return !names->is_incomplete;
}

bool cb_list_folder(cb_names *names, const char *folder)
{
    return list(names, folder, false);
}

bool cb_list_paths(cb_names *paths, const char *folder)
{
    return list(paths, folder, true);
}

const char *cb_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool cb_make_parents(const char *path)
{
    char parent[CB_PATH_SIZE];
    return cb_path_format(parent, "%.*s", (int)(strrchr(path, '/') - path) + 1, path) &&
           cb_make_public_folders(parent);
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *place)
{
    (void)info;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void cb_remove_tree(const char *path)
{
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
