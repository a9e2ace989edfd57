#include "desktop/project/cache.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MAX_LIBRARIES = 8, LOCK_ATTEMPTS = 8 };

const cb_cache_store cb_builds_store = {"builds", 32, 256 << 20, 0};
const cb_cache_store cb_games_store = {"games", 2048, INT64_C(2) << 30, 600};

static bool find_users_cache(char root[CB_PATH_SIZE], const char *name)
{
    char ours[CB_PATH_SIZE];
    return cb_user_folder(ours, "XDG_CACHE_HOME", ".cache") &&
           cb_path_format(root, "%s/%s", ours, name) && cb_make_folders(root) &&
           access(root, W_OK) == 0;
}

/* We run what is in it, so it must be a folder that nobody else can write to. */
static bool find_temporary_cache(char root[CB_PATH_SIZE], const char *name)
{
    const char *base = getenv("TMPDIR");
    struct stat info;
    if (!cb_path_format(root, "%s/candybar-%s-%u", base && *base == '/' ? base : "/tmp", name,
                        (unsigned)geteuid()) ||
        (mkdir(root, 0700) != 0 && errno != EEXIST) || lstat(root, &info) != 0)
        return false;
    errno = EACCES;
    return S_ISDIR(info.st_mode) && info.st_uid == geteuid() && (info.st_mode & 077) == 0;
}

/* The folder itself is the lock. Returns its descriptor, or -1 with errno set. */
static int lock_folder(const char *folder, int how)
{
    const int lock = open(folder, O_RDONLY | O_CLOEXEC);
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

static bool refuse_root(const char *root, cb_problem *problem)
{
    return cb_refuse(problem, "%.800s: cannot build there: %s; set XDG_CACHE_HOME", root,
                     strerror(errno));
}

bool cb_cache_find_root(char root[CB_PATH_SIZE], const cb_cache_store *store, cb_problem *problem)
{
    return find_users_cache(root, store->name) || find_temporary_cache(root, store->name) ||
           refuse_root(root, problem);
}

static bool open_in(cb_cache *cache, const char *root, uint64_t key, cb_cache_access access)
{
    static const int ways[] = {[CB_CACHE_WAIT] = LOCK_EX,
                               [CB_CACHE_TRY] = LOCK_EX | LOCK_NB,
                               [CB_CACHE_READ] = LOCK_SH | LOCK_NB};
    if (!cb_path_format(cache->folder, "%s/%016" PRIx64, root, key))
        return false;
    const int attempts = access == CB_CACHE_WAIT ? LOCK_ATTEMPTS : 1;
    for (int i = 0; i < attempts && (access == CB_CACHE_READ || cb_make_folders(cache->folder));
         i++) {
        cache->lock = lock_folder(cache->folder, ways[access]);
        if (cache->lock >= 0) {
            futimens(cache->lock, NULL);
            return true;
        }
    }
    return false;
}

bool cb_cache_open(cb_cache *cache, const cb_cache_store *store, uint64_t key,
                   cb_cache_access access, cb_problem *problem)
{
    char root[CB_PATH_SIZE];
    cache->store = store;
    if (!cb_cache_find_root(root, store, problem))
        return false;
    return open_in(cache, root, key, access) ||
           (access == CB_CACHE_WAIT && find_temporary_cache(root, store->name) &&
            open_in(cache, root, key, access)) ||
           refuse_root(root, problem);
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

static int64_t size_of(const char *path)
{
    struct stat info;
    if (lstat(path, &info) != 0)
        return 0;
    if (!S_ISDIR(info.st_mode))
        return info.st_size;
    cb_names paths = {0};
    cb_list_paths(&paths, path);
    int64_t size = 0;
    for (int i = 0; i < paths.count; i++)
        size += size_of(paths.items[i]);
    cb_names_free(&paths);
    return size;
}

/* The date of an empty file, .trimmed, says when the last trim was. */
static bool is_trim_due(const cb_cache_store *store, const char *root)
{
    char mark[CB_PATH_SIZE];
    if (!store->seconds_between_trims || !cb_path_format(mark, "%s/.trimmed", root))
        return true;
    if (llabs(time(NULL) - modified_ns(mark) / 1000000000) < store->seconds_between_trims)
        return false;
    if (utimensat(AT_FDCWD, mark, NULL, 0) != 0)
        cb_create_file(mark, "", 0);
    return true;
}

/* It loses its name first, so that what an interruption leaves is never taken for whole. */
static void remove_entry(const char *path)
{
    char doomed[CB_PATH_SIZE];
    const bool is_renamed = cb_path_format(doomed, "%s.old", path) && rename(path, doomed) == 0;
    cb_remove_tree(is_renamed ? doomed : path);
}

static void remove_old_entries(const cb_cache *cache)
{
    char root[CB_PATH_SIZE];
    memcpy(root, cache->folder, sizeof root);
    *strrchr(root, '/') = '\0';
    if (!is_trim_due(cache->store, root))
        return;
    cb_names entries = list_newest_first(root);
    int64_t size = 0;
    for (int i = 0; i < entries.count; i++) {
        size += size_of(entries.items[i]);
        if (i < cache->store->most_entries && size <= cache->store->most_bytes)
            continue;
        /* One that is being built, as ours is, or played has its lock taken. */
        const int lock = lock_folder(entries.items[i], LOCK_EX | LOCK_NB);
        if (lock >= 0) {
            remove_entry(entries.items[i]);
            close(lock);
        }
    }
    cb_names_free(&entries);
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
    remove_old_entries(cache);
}
