#include "platform/posix_windows.h"

#undef fopen
#undef mkdir

#include <direct.h>
#include <string.h>
#include <windows.h>

static int outcome(BOOL has_worked)
{
    const DWORD error = GetLastError();
    if (has_worked)
        return 0;
    errno = error == ERROR_ALREADY_EXISTS                                    ? EEXIST
            : error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND ? ENOENT
            : error == ERROR_DISK_FULL                                       ? ENOSPC
                                                                             : EACCES;
    return -1;
}

FILE *cb_fopen(const char *path, const char *mode)
{
    return fopen(path, (char[]){mode[0], 'b', strchr(mode, '+') ? '+' : '\0', '\0'});
}

int cb_mkdir(const char *path, unsigned mode)
{
    (void)mode;
    if (GetFileAttributesA(path) == INVALID_FILE_ATTRIBUTES)
        return _mkdir(path);
    errno = EEXIST;
    return -1;
}

int cb_rename(const char *from, const char *to)
{
    return outcome(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

int link(const char *from, const char *to)
{
    return outcome(CreateHardLinkA(to, from, NULL));
}

char *realpath(const char *path, char *unused)
{
    char *whole = access(path, F_OK) == 0 ? _fullpath(unused, path, 0) : NULL;
    for (char *slash = whole; slash && (slash = strchr(slash, '\\'));)
        *slash = '/';
    return whole;
}

ssize_t readlink(const char *path, char *target, size_t size)
{
    (void)path, (void)target, (void)size;
    errno = EINVAL;
    return -1;
}

int fchmod(int file, unsigned mode)
{
    (void)file, (void)mode;
    return 0;
}

ssize_t pread(int file, void *bytes, size_t size, off_t offset)
{
    return _lseeki64(file, offset, SEEK_SET) < 0 ? -1 : read(file, bytes, (unsigned)size);
}

ssize_t pwrite(int file, const void *bytes, size_t size, off_t offset)
{
    return _lseeki64(file, offset, SEEK_SET) < 0 ? -1 : write(file, bytes, (unsigned)size);
}

char *strndup(const char *text, size_t most)
{
    const size_t length = strnlen(text, most);
    char *copy = calloc(length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

void *memrchr(const void *bytes, int wanted, size_t size)
{
    for (const unsigned char *each = (const unsigned char *)bytes + size; each != bytes;)
        if (*--each == (unsigned char)wanted)
            return (void *)each;
    return NULL;
}

void *aligned_alloc(size_t alignment, size_t size)
{
    (void)alignment;
    return malloc(size);
}
