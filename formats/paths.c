#include "formats/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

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

bool cb_path_destination(char destination[CB_PATH_SIZE], const char *path)
{
    enum { MOST_LINKS = 40 };
    char next[CB_PATH_SIZE], folder[CB_PATH_SIZE], target[CB_PATH_SIZE];
#ifdef _WIN32
    return _fullpath(destination, path, CB_PATH_SIZE) != NULL;
#endif
    if (!cb_path_format(next, "%s%s", *path == '/' ? "" : "./", path))
        return false;
    for (int links = 0; links < MOST_LINKS; links++) {
        char *slash = strrchr(next, '/');
        *slash = '\0';
        if (!cb_path_absolute(folder, *next ? next : "/") ||
            !cb_path_format(destination, "%s/%s", folder[1] ? folder : "", slash + 1))
            return false;
        const ssize_t length = readlink(destination, target, sizeof target - 1);
        if (length < 0)
            return true;
        target[length] = '\0';
        if (!cb_path_format(next, "%s/%s", *target == '/' ? "" : folder, target))
            return false;
    }
    errno = ELOOP;
    return false;
}

bool cb_user_folder(char path[CB_PATH_SIZE], const char *variable, const char *fallback)
{
#ifdef _WIN32
    return getenv("APPDATA") && cb_path_format(path, "%s/candybar", getenv("APPDATA"));
#endif
    const char *base = getenv(variable), *home = getenv("HOME");
    if (base && *base == '/')
        return cb_path_format(path, "%s/candybar", base);
    return home && *home && cb_path_format(path, "%s/%s/candybar", home, fallback);
}

const char *cb_without_folders(const char *message, const char *stops)
{
    const char *slash = memrchr(message, '/', strcspn(message, stops));
    return slash ? slash + 1 : message;
}

bool cb_has_suffix(const char *name, const char *suffix)
{
    const size_t length = strlen(name), suffix_length = strlen(suffix);
    return length > suffix_length && strcasecmp(name + length - suffix_length, suffix) == 0;
}

bool cb_can_write(const char *path)
{
    if (access(path, F_OK) != 0) {
        char destination[CB_PATH_SIZE];
        const int created = cb_path_destination(destination, path)
                                ? open(destination, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)
                                : -1;
        return created >= 0 && close(created) == 0 && unlink(destination) == 0;
    }
    if (!cb_is_folder(path))
        return access(path, W_OK) == 0;
    errno = EISDIR;
    return false;
}

bool cb_is_same_file(const char *path, const char *other_path)
{
#ifdef _WIN32
    /* Its files have no numbers. */
    char whole[CB_PATH_SIZE], other_whole[CB_PATH_SIZE];
    return cb_is_file(path) && cb_path_absolute(whole, path) &&
           cb_path_absolute(other_whole, other_path) && strcasecmp(whole, other_whole) == 0;
#endif
    struct stat one, other;
    return stat(path, &one) == 0 && stat(other_path, &other) == 0 && S_ISREG(one.st_mode) &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

bool cb_write_at(int file, int64_t offset, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        const char *rest = (const char *)bytes + done;
        const ssize_t written = offset == CB_AT_END
                                    ? write(file, rest, size - done)
                                    : pwrite(file, rest, size - done, offset + (off_t)done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

int cb_open_output(const char *path, bool *is_ordinary)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    struct stat info;
    *is_ordinary = file >= 0 && fstat(file, &info) == 0 && S_ISREG(info.st_mode);
    return file;
}

void cb_fill_closed_standard_streams(void)
{
    int descriptor;
    while ((descriptor = open("/dev/null", O_RDWR)) >= 0 && descriptor <= STDERR_FILENO)
        continue;
    if (descriptor >= 0)
        close(descriptor);
}

bool cb_copy_contents(int from, int to)
{
    char chunk[16384];
    ssize_t size;
    for (off_t offset = 0; (size = pread(from, chunk, sizeof chunk, offset)) > 0; offset += size)
        if (!cb_write_at(to, CB_AT_END, chunk, (size_t)size))
            return false;
    return size == 0;
}

bool cb_replace_file(const char *path, const void *bytes, size_t size)
{
    char destination[CB_PATH_SIZE], draft[CB_PATH_SIZE];
    bool is_ordinary;
    if (!cb_path_destination(destination, path) || !cb_draft_path(draft, destination))
        return false;
    const int out = cb_open_output(draft, &is_ordinary);
    if (out < 0)
        return false;
    const bool is_written = cb_write_at(out, CB_AT_END, bytes, size) && fsync(out) == 0;
    if (close(out) == 0 && is_written && rename(draft, destination) == 0)
        return true;
    const int error = errno;
    unlink(draft);
    errno = error;
    return false;
}

static bool write_to_pipe_or_device(const char *path, const char *text)
{
    const int out = open(path, O_WRONLY | O_CLOEXEC);
    if (out < 0)
        return false;
    const bool is_written = cb_write_at(out, CB_AT_END, text, strlen(text));
    return close(out) == 0 && is_written;
}

bool cb_save_text(const char *text, const char *ending, const char *path, cb_problem *problem)
{
    /* A file must not take the place of a pipe or a device. */
    const bool is_special = access(path, F_OK) == 0 && !cb_is_file(path);
    char *whole = cb_format("%s%s", text, ending);
    const bool is_saved = whole && (is_special ? write_to_pipe_or_device(path, whole)
                                               : cb_replace_file(path, whole, strlen(whole)));
    if (!is_saved)
        cb_refuse(problem, "%s: %s", path, strerror(errno));
    free(whole);
    return is_saved;
}
