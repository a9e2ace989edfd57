#include "desktop/project/cache.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_PROJECTS = 32, MAX_LIBRARIES = 8, MAX_BYTES = 256 << 20, LOCK_ATTEMPTS = 8 };

static bool find_users_cache(char root[CB_PATH_SIZE])
{
    char ours[CB_PATH_SIZE];
    return cb_user_folder(ours, "XDG_CACHE_HOME", ".cache") &&
           cb_path_format(root, "%s/builds", ours) && cb_make_folders(root) &&
           access(root, W_OK) == 0;
}

/* We run what is in it, so it must be a folder that nobody else can write to. */
static bool find_temporary_cache(char root[CB_PATH_SIZE])
{
    const char *base = getenv("TMPDIR");
    struct stat info;
    if (!cb_path_format(root, "%s/candybar-builds-%u", base && *base == '/' ? base : "/tmp",
                        (unsigned)geteuid()) ||
        (mkdir(root, 0700) != 0 && errno != EEXIST) || lstat(root, &info) != 0)
        return false;
    errno = EACCES;
    return S_ISDIR(info.st_mode) && info.st_uid == geteuid() && (info.st_mode & 077) == 0;
}

/* The folder itself is the lock. Returns its descriptor, or -1 with errno set. */
static int lock_folder(const char *folder, int how)
{
    const int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0)
        return -1;
    struct stat locked, named;
    /* Whoever had the lock before us may have been removing the folder. */
    if (flock(lock, how) == 0 && fstat(lock, &locked) == 0 && stat(folder, &named) == 0 &&
        locked.st_ino == named.st_ino)
        return lock;
    const int error = errno;
    close(lock);
    errno = error;
    return -1;
}

static bool open_in(cb_cache *cache, const char *root, uint64_t key)
{
    if (!cb_path_format(cache->folder, "%s/%016" PRIx64, root, key))
        return false;
    for (int i = 0; i < LOCK_ATTEMPTS && cb_make_folders(cache->folder); i++) {
        cache->lock = lock_folder(cache->folder, LOCK_EX);
        if (cache->lock >= 0) {
            futimens(cache->lock, NULL);
            return true;
        }
    }
    return false;
}

bool cb_cache_open(cb_cache *cache, uint64_t key, cb_problem *problem)
{
    char root[CB_PATH_SIZE];
    return (find_users_cache(root) && open_in(cache, root, key)) ||
           (find_temporary_cache(root) && open_in(cache, root, key)) ||
           cb_refuse(problem, "%.800s: cannot build there: %s; set XDG_CACHE_HOME", root,
                     strerror(errno));
}

void cb_cache_close(cb_cache *cache)
{
    /* Closing alone would not do if the process forked meanwhile. */
    flock(cache->lock, LOCK_UN);
    close(cache->lock);
}

static int64_t modified_ns(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0 ? info.st_mtim.tv_sec * INT64_C(1000000000) + info.st_mtim.tv_nsec
                                  : 0;
}

static int compare_ages(const void *left, const void *right)
{
    const int64_t a = modified_ns(*(char *const *)left), b = modified_ns(*(char *const *)right);
    return (a < b) - (a > b);
}

static cb_names list_newest_first(const char *folder)
{
    cb_names paths = {0};
    cb_list_paths(&paths, folder);
    if (paths.count > 0)
        qsort(paths.items, (size_t)paths.count, sizeof *paths.items, compare_ages);
    return paths;
}

static bool starts_with_any(const char *path, const cb_names *stems)
{
    for (int i = 0; i < stems->count; i++)
        if (strncmp(path, stems->items[i], strlen(stems->items[i])) == 0)
            return true;
    return false;
}

static int64_t size_of_folder(const char *folder)
{
    cb_names paths = {0};
    cb_list_paths(&paths, folder);
    int64_t size = 0;
    for (int i = 0; i < paths.count; i++) {
        struct stat info;
        if (lstat(paths.items[i], &info) == 0)
            size += info.st_size;
    }
    cb_names_free(&paths);
    return size;
}

static void remove_old_projects(const cb_cache *cache)
{
    char root[CB_PATH_SIZE];
    memcpy(root, cache->folder, sizeof root);
    *strrchr(root, '/') = '\0';
    cb_names projects = list_newest_first(root);
    int64_t size = 0;
    for (int i = 0; i < projects.count; i++) {
        size += size_of_folder(projects.items[i]);
        if (i < MAX_PROJECTS && size <= MAX_BYTES)
            continue;
        /* One that is being built, as ours is, has its lock taken. */
        const int lock = lock_folder(projects.items[i], LOCK_EX | LOCK_NB);
        if (lock >= 0) {
            cb_remove_tree(projects.items[i]);
            close(lock);
        }
    }
    cb_names_free(&projects);
}

void cb_cache_trim(const cb_cache *cache, const cb_names *stems)
{
    cb_names files = list_newest_first(cache->folder);
    for (int i = 0, libraries = 0; i < files.count; i++) {
        const char *path = files.items[i];
        if (cb_has_suffix(path, ".so") ? ++libraries > MAX_LIBRARIES
                                       : !starts_with_any(path, stems))
            unlink(path);
    }
    cb_names_free(&files);
    remove_old_projects(cache);
}
