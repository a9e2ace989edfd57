#include "desktop/project/tree.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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

bool cb_is_real_folder(const char *path)
{
    struct stat info;
    return lstat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

static void find_files(cb_names *paths, const char *folder, cb_file_search search, int depth)
{
    cb_names found = {0};
    cb_list_paths(&found, folder);
    for (int i = 0; i < found.count && (search.most == 0 || paths->count < search.most); i++) {
        const char *path = found.items[i], *name = cb_base_name(path);
        if (name[0] == '.')
            continue;
        if (search.is_wanted(name) && cb_is_file(path))
            cb_names_add(paths, path);
        else if (search.enters && cb_is_real_folder(path) && search.enters(path, depth))
            find_files(paths, path, search, depth + 1);
    }
    paths->is_incomplete |= found.is_incomplete;
    cb_names_free(&found);
}

void cb_find_files(cb_names *paths, const char *folder, cb_file_search search)
{
    find_files(paths, folder, search, 1);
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
