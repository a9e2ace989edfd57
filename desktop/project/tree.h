/* Lists of names, and the folders that they come from. */
#ifndef CB_PROJECT_TREE_H
#define CB_PROJECT_TREE_H

#include "formats/paths.h"

/* Starts zeroed, and owns its text. Once it has an item, a NULL follows the last, as in argv. */
typedef struct {
    char **items;
    int count;
    bool is_incomplete; /* memory ran out, so one check can follow many additions */
} cb_names;

/* Adds `text`, which came from malloc. NULL makes the list incomplete. */
void cb_names_take(cb_names *names, char *text);

/* Adds a copy of `text`. */
void cb_names_add(cb_names *names, const char *text);

/* Adds each word of `text`, in which white space separates words. */
void cb_names_add_words(cb_names *names, const char *text);

void cb_names_free(cb_names *names);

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
