#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool cb_path_format(char path[CB_PATH_SIZE], const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path, CB_PATH_SIZE, format, arguments);
    va_end(arguments);
    if (length >= 0 && length < CB_PATH_SIZE)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

bool cb_can_read(const char *path)
{
    return access(path, R_OK) == 0;
}

int64_t cb_file_size(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0 ? info.st_size : -1;
}

bool cb_is_folder(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

void cb_visit_folder(const char *folder, void (*visit)(const char *name, void *context),
                     void *context)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(entry->d_name, context);
    closedir(listing);
}

bool cb_is_file(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0 && S_ISREG(info.st_mode);
}

static bool make_folders(const char *path, mode_t mode)
{
    char partial[CB_PATH_SIZE];
    if (!cb_path_format(partial, "%s/", path))
        return false;
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial, mode) != 0 && errno != EEXIST)
            return false;
        *slash = '/';
    }
    errno = ENOTDIR;
    return cb_is_folder(path);
}

bool cb_make_folders(const char *path)
{
    return make_folders(path, 0700);
}

bool cb_make_public_folders(const char *path)
{
    return make_folders(path, 0777);
}

bool cb_draft_path(char draft[CB_PATH_SIZE], const char *path)
{
    return cb_path_format(draft, "%s.%d.tmp", path, (int)getpid());
}

static bool discard_draft(const char *draft, bool result)
{
    const int error = errno;
    unlink(draft);
    errno = error;
    return result;
}

bool cb_publish_draft(const char *draft, const char *path)
{
    /* Only a link refuses to replace, but some file systems have none. */
    return discard_draft(draft,
                         link(draft, path) == 0 || (errno != EEXIST && rename(draft, path) == 0));
}

bool cb_create_file(const char *path, const void *bytes, size_t size)
{
    char draft[CB_PATH_SIZE];
    FILE *file = cb_draft_path(draft, path) ? fopen(draft, "wbe") : NULL;
    if (!file)
        return false;
    const bool is_written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && is_written ? cb_publish_draft(draft, path)
                                           : discard_draft(draft, false);
}

/* Reads until the end, since a pipe has no size to ask for. Returns 0 or an errno value. */
static int read_all(FILE *file, size_t limit, uint8_t **bytes, size_t *size)
{
    struct stat info;
    if (fstat(fileno(file), &info) != 0)
        return errno;
    if ((size_t)info.st_size > limit)
        return EFBIG;
    for (size_t capacity = (size_t)info.st_size + 256;; capacity *= 2) {
        uint8_t *grown = realloc(*bytes, capacity + 1);
        if (!grown)
            return ENOMEM;
        *bytes = grown;
        *size += fread(grown + *size, 1, capacity - *size, file);
        grown[*size] = '\0';
        if (ferror(file))
            return errno;
        if (*size > limit)
            return EFBIG;
        if (feof(file))
            return 0;
    }
}

/* Gives the limit in the largest unit that leaves it exact. */
static void refuse_as_too_large(const char *path, size_t limit, cb_problem *problem)
{
    const char *const *unit = (const char *const[]){"bytes", "KiB", "MiB", NULL};
    for (; unit[1] && limit > 0 && limit % 1024 == 0; unit++)
        limit /= 1024;
    cb_refuse(problem, "%s: larger than the limit of %zu %s", path, limit, *unit);
}

uint8_t *cb_read_file(const char *path, size_t limit, size_t *size, cb_problem *problem)
{
    uint8_t *bytes = NULL;
    *size = 0;
    FILE *file = fopen(path, "rbe");
    const int error = file ? read_all(file, limit, &bytes, size) : errno;
    if (file)
        fclose(file);
    if (!error)
        return bytes;
    free(bytes);
    if (error == EFBIG)
        refuse_as_too_large(path, limit, problem);
    else
        cb_refuse(problem, "%s: %s", path, strerror(error));
    return NULL;
}
