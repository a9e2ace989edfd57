/* What the program does with paths and whole files, beyond what the runtime needs. */
#ifndef CB_FORMATS_PATHS_H
#define CB_FORMATS_PATHS_H

#include "platform/files.h"

/* Formats into text that the caller frees; NULL if memory ran out. */
CB_PRINTF(1) char *cb_format(const char *format, ...);

/* `path` from the root, in its simplest form. False, with errno set, if it is missing. */
bool cb_path_absolute(char absolute[CB_PATH_SIZE], const char *path);

/*
 * The same for where a write to `path` would land, which may be a new file, or one that a dangling
 * link names. False, with errno set, if its folder is missing.
 */
bool cb_path_destination(char destination[CB_PATH_SIZE], const char *path);

/* Our folder in an XDG base folder: $`variable`, or else `fallback` in the user's home. */
bool cb_user_folder(char path[CB_PATH_SIZE], const char *variable, const char *fallback);

/* Skips the folders of the path that a message starts with, and that ends at one of `stops`. */
const char *cb_without_folders(const char *message, const char *stops);

/* In any letter case. A name that is only the suffix does not count. */
bool cb_has_suffix(const char *name, const char *suffix);

/* False, with errno set, if a file could not be written there. Nothing is changed. */
bool cb_can_write(const char *path);

/* Whether both paths lead to one ordinary file. */
bool cb_is_same_file(const char *path, const char *other_path);

/*
 * Creates or empties a file, and returns its descriptor; -1, with errno set, on failure. One that
 * is not ordinary, such as a pipe, can be written only at its end.
 */
int cb_open_output(const char *path, bool *is_ordinary);

/*
 * Opens /dev/null as each standard stream that is closed. Otherwise the next file that is opened,
 * perhaps a record store, would get what is meant for stdout.
 */
void cb_fill_closed_standard_streams(void);

/* Writes all the bytes to an open file, with no buffer. False, with errno set, on failure. */
enum { CB_AT_END = -1 };
bool cb_write_at(int file, int64_t offset, const void *bytes, size_t size);

/* Copies the whole of one open file to the end of another. False, with errno set, on failure. */
bool cb_copy_contents(int from, int to);

/* Replaces the file that `path` leads to, wholly or not at all. False, with errno set, if not. */
bool cb_replace_file(const char *path, const void *bytes, size_t size);

/* The same with `text` and then `ending`. A pipe or a device is written to, and not replaced. */
bool cb_save_text(const char *text, const char *ending, const char *path, cb_problem *problem);

#endif
