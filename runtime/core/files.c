#include "core/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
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

char *cb_format(const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return length >= 0 ? text : NULL;
}

bool cb_path_absolute(char absolute[CB_PATH_SIZE], const char *path)
{
    char *resolved = realpath(path, NULL);
    const bool fits = resolved && cb_path_format(absolute, "%s", resolved);
    free(resolved);
    return fits;
}

bool cb_user_folder(char path[CB_PATH_SIZE], const char *variable, const char *fallback)
{
    const char *base = getenv(variable), *home = getenv("HOME");
    if (base && *base == '/')
        return cb_path_format(path, "%s/candybar", base);
    return home && *home && cb_path_format(path, "%s/%s/candybar", home, fallback);
}

bool cb_has_suffix(const char *name, const char *suffix)
{
    const size_t length = strlen(name), suffix_length = strlen(suffix);
    return length > suffix_length && strcasecmp(name + length - suffix_length, suffix) == 0;
}

bool cb_can_write(const char *path)
{
    const int created = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (created >= 0) {
        close(created);
        return unlink(path) == 0;
    }
    if (errno != EEXIST)
        return false;
    if (!cb_is_folder(path))
        return access(path, W_OK) == 0;
    errno = EISDIR;
    return false;
}

bool cb_is_folder(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

bool cb_is_file(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0 && S_ISREG(info.st_mode);
}

bool cb_is_same_file(const char *path, const char *other_path)
{
    struct stat one, other;
    return stat(path, &one) == 0 && stat(other_path, &other) == 0 && S_ISREG(one.st_mode) &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

bool cb_make_folders(const char *path)
{
    char partial[CB_PATH_SIZE];
    if (!cb_path_format(partial, "%s/", path))
        return false;
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial, 0777) != 0 && errno != EEXIST)
            return false;
        *slash = '/';
    }
    errno = ENOTDIR;
    return cb_is_folder(path);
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
        cb_refuse(problem, "%s: larger than the limit of %zu MiB", path, limit >> 20);
    else
        cb_refuse(problem, "%s: %s", path, strerror(error));
    return NULL;
}

static bool write_all(int file, const char *bytes, size_t size)
{
    for (ssize_t written; size > 0; bytes += written, size -= (size_t)written)
        if ((written = write(file, bytes, size)) < 0)
            return false;
    return true;
}

bool cb_copy_contents(int from, int to)
{
    char chunk[16384];
    ssize_t size;
    for (off_t offset = 0; (size = pread(from, chunk, sizeof chunk, offset)) > 0; offset += size)
        if (!write_all(to, chunk, (size_t)size))
            return false;
    return size == 0;
}

bool cb_save_copy(int from, const char *ending, const char *path, cb_problem *problem)
{
    char draft[CB_PATH_SIZE];
    const int to = cb_path_format(draft, "%s.%d.tmp", path, (int)getpid())
                       ? open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)
                       : -1;
    const bool is_saved = to >= 0 && cb_copy_contents(from, to) &&
                          write_all(to, ending, strlen(ending)) && fsync(to) == 0 &&
                          rename(draft, path) == 0;
    if (!is_saved)
        cb_refuse(problem, "%s: %s", path, strerror(errno));
    if (to >= 0 && !is_saved)
        unlink(draft);
    if (to >= 0)
        close(to);
    return is_saved;
}
