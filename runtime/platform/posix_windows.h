/*
 * The few POSIX functions that we use and Windows lacks. The build includes this before every
 * source of ours, so that they need not know. Paths are UTF-8, as the program's manifest asks.
 */
#ifndef CB_PLATFORM_POSIX_WINDOWS_H
#define CB_PLATFORM_POSIX_WINDOWS_H

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define O_CLOEXEC (_O_NOINHERIT | _O_BINARY)
#define fsync _commit
#define fopen cb_fopen
#define mkdir cb_mkdir
#define rename cb_rename

/* Always binary, and it takes the mode 'e'. */
FILE *cb_fopen(const char *path, const char *mode);

/* A drive counts as a folder that exists. */
int cb_mkdir(const char *path, unsigned mode);

/* Replaces what is at `to`. */
int cb_rename(const char *from, const char *to);

/* The result has forward slashes. `unused` must be NULL. */
char *realpath(const char *path, char *unused);

/* No path is taken for a link, and no file has a mode to change. */
ssize_t readlink(const char *path, char *target, size_t size);
int fchmod(int file, unsigned mode);

/* These two move the file's position. */
ssize_t pread(int file, void *bytes, size_t size, off_t offset);
ssize_t pwrite(int file, const void *bytes, size_t size, off_t offset);

int link(const char *from, const char *to);
char *strndup(const char *text, size_t most);
void *memrchr(const void *bytes, int wanted, size_t size);

/* Only as aligned as malloc's, so that `free` takes it. */
void *aligned_alloc(size_t alignment, size_t size);

#endif
