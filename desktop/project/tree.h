/* Listing, making and removing folders. */
#ifndef CB_PROJECT_TREE_H
#define CB_PROJECT_TREE_H

#include "desktop/project/name_list.h"
#include "formats/paths.h"

typedef enum { CB_TOP_ONLY, CB_WHOLE_TREE } cb_reach;

/* Adds the names in a folder, in the order of their bytes. False, with errno set, on failure. */
bool cb_list_folder(cb_names *names, const char *folder);

/* The same, but each is FOLDER/NAME. */
bool cb_list_paths(cb_names *paths, const char *folder);

/* What follows the last slash, or all of `path` if it has none. */
const char *cb_base_name(const char *path);

/* Creates the folders that the absolute `path` lies in. False, with errno set, on failure. */
bool cb_make_parents(const char *path);

/* Removes a file, or a folder and all that is in it. Links are not followed. */
void cb_remove_tree(const char *path);

#endif
