/* The few things that the runtime does with paths and whole files. */
#ifndef CB_CORE_FILES_H
#define CB_CORE_FILES_H

#include <stddef.h>
#include <stdint.h>

#include "core/log.h"

enum { CB_PATH_SIZE = 4096 };

/* Formats a path into `path`. False, with errno set, if it is too long. */
CB_PRINTF(2) bool cb_path_format(char path[CB_PATH_SIZE], const char *format, ...);

/* The same into text that the caller frees; NULL if memory ran out. */
CB_PRINTF(1) char *cb_format(const char *format, ...);

/* `path` from the root, in its simplest form. False, with errno set, if it is missing. */
bool cb_path_absolute(char absolute[CB_PATH_SIZE], const char *path);

/* Our folder in an XDG base folder: $`variable`, or else `fallback` in the user's home. */
bool cb_user_folder(char path[CB_PATH_SIZE], const char *variable, const char *fallback);

/* In any letter case. */
bool cb_has_suffix(const char *name, const char *suffix);

/* False, with errno set, if a file could not be written there. Nothing is changed. */
bool cb_can_write(const char *path);

bool cb_is_folder(const char *path);
bool cb_is_file(const char *path);

/* Whether both paths lead to one ordinary file. */
bool cb_is_same_file(const char *path, const char *other_path);

/* Creates a folder and any missing parents. False, with errno set, on failure. */
bool cb_make_folders(const char *path);

/*
 * Reads a whole file, and adds a zero byte that `*size` does not count. The caller frees the
 * result. NULL, with a problem that names the file, if it is unreadable or larger than `limit`.
 */
uint8_t *cb_read_file(const char *path, size_t limit, size_t *size, cb_problem *problem);

/* Copies the whole of one open file to the end of another. False, with errno set, on failure. */
bool cb_copy_contents(int from, int to);

/* Replaces the file at `path` with a copy of `from` and then `ending`: all of it, or nothing. */
bool cb_save_copy(int from, const char *ending, const char *path, cb_problem *problem);

#endif
