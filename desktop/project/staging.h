/*
 * Writes a new project whole or not at all: its files go into a hidden folder, which takes the
 * project's name only at the end. Nothing that is already there is ever overwritten.
 *
 *     ok = cb_staging_begin(...) && cb_staging_write(...) && ... && cb_staging_commit(...);
 *     cb_staging_end(...);
 */
#ifndef CB_PROJECT_STAGING_H
#define CB_PROJECT_STAGING_H

#include <stdio.h>

#include "formats/paths.h"

enum { CB_PROJECT_ID_SIZE = 65 };

typedef struct {
    /* The project's folder's name as letters, digits, '_' and '-': the ID of ID.jad and ID.so. */
    char id[CB_PROJECT_ID_SIZE];
    const char *path;          /* as the user gave it; lent */
    char target[CB_PATH_SIZE]; /* the same from the root */
    char hidden[CB_PATH_SIZE]; /* empty unless it exists */
    bool fills_empty_folder;
} cb_staging;

/* `path` must be missing or an empty folder. Call cb_staging_end even after a refusal. */
bool cb_staging_begin(cb_staging *staging, const char *path, cb_problem *problem);

/*
 * Opens a new file, such as "res/a/b.png", and makes its folders. NULL if the name is absolute, has
 * a ".." part or was already used. Give the file to cb_staging_close.
 */
FILE *cb_staging_create(cb_staging *staging, const char *name, cb_problem *problem);

/* Closes such a file. False if any write to it failed. */
bool cb_staging_close(cb_staging *staging, FILE *file, const char *name, cb_problem *problem);

/* The two above, for a file that is already in memory. */
bool cb_staging_write(cb_staging *staging, const char *name, const void *bytes, size_t size,
                      cb_problem *problem);

/* The folder that the files are in until the commit. False if its path is too long. */
bool cb_staging_folder(const cb_staging *staging, char folder[CB_PATH_SIZE]);

/* Puts the project in its place, and makes any missing parents. */
bool cb_staging_commit(cb_staging *staging, cb_problem *problem);

/* Removes whatever was not committed. */
void cb_staging_end(cb_staging *staging);

#endif
