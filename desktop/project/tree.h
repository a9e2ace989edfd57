/* Listing, making and removing folders. */
#ifndef CB_PROJECT_TREE_H
#define CB_PROJECT_TREE_H

#include "desktop/project/name_list.h"
#include "formats/paths.h"

/* Adds the names in a folder, in the order of their bytes. False, with errno set, on failure. */
bool cb_list_folder(cb_names *names, const char *folder);

/* The same, but each is FOLDER/NAME. */
bool cb_list_paths(cb_names *paths, const char *folder);

typedef bool cb_name_filter(const char *name);

/* Whether to look into a folder. `depth` is 1 for one that is directly in the folder searched. */
typedef bool cb_folder_filter(const char *path, int depth);

typedef struct {
    cb_name_filter *is_wanted; /* asked of each file's name */
    cb_folder_filter *enters;  /* NULL looks into no folder */
    int most;                  /* the search ends when the list is this long; 0 for no limit */
} cb_file_search;

/*
 * Adds the path of each wanted file under a folder, always in the same order. It passes over names
 * that start with a dot, folders that cannot be read, and links to folders, which could loop.
 */
void cb_find_files(cb_names *paths, const char *folder, cb_file_search search);

/* True for a folder, but not for a link to one. */
bool cb_is_real_folder(const char *path);

/* What follows the last slash, or all of `path` if it has none. */
const char *cb_base_name(const char *path);

/* Creates the folders that the absolute `path` lies in. False, with errno set, on failure. */
bool cb_make_parents(const char *path);

/* Removes a file, or a folder and all that is in it. Links are not followed. */
void cb_remove_tree(const char *path);

#endif
