/* All that the runtime asks of the file system. files.c answers for POSIX. */
#ifndef CB_PLATFORM_FILES_H
#define CB_PLATFORM_FILES_H

#include <stddef.h>
#include <stdint.h>

#include "base/log.h"

enum { CB_PATH_SIZE = 4096 };

/* Formats a path into `path`. False, with errno set, if it is too long. */
CB_PRINTF(2) bool cb_path_format(char path[CB_PATH_SIZE], const char *format, ...);

/* False, with errno set, if it is missing or this user may not read it. */
bool cb_can_read(const char *path);

/* In bytes; -1, with errno set, on failure. */
int64_t cb_file_size(const char *path);

bool cb_is_folder(const char *path);
bool cb_is_file(const char *path);

/* Calls `visit` with each name in a folder but "." and "..", in no particular order. */
void cb_visit_folder(const char *folder, void (*visit)(const char *name, void *context),
                     void *context);

/*
 * Creates a folder and any missing parents, for this user alone. One that exists stays as it is.
 * False, with errno set, on failure.
 */
bool cb_make_folders(const char *path);

/* The same, but as open to others as any folder that the user makes. */
bool cb_make_public_folders(const char *path);

/* A name beside `path` that no other process uses, for a file that is still being written. */
bool cb_draft_path(char draft[CB_PATH_SIZE], const char *path);

/*
 * Gives a finished draft its real name, unless a file has that already. Either way the draft is
 * gone. False, with errno set, on failure.
 */
bool cb_publish_draft(const char *draft, const char *path);

/* Creates a whole file or none. False, with errno set, on failure or if the file exists. */
bool cb_create_file(const char *path, const void *bytes, size_t size);

/*
 * Reads a whole file, and adds a zero byte that `*size` does not count. The caller frees the
 * result. NULL, with a problem that names the file, if it is unreadable or larger than `limit`.
 */
uint8_t *cb_read_file(const char *path, size_t limit, size_t *size, cb_problem *problem);

#endif
