#include "desktop/project/staging.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "desktop/project/tree.h"

static bool refuse_path(const cb_staging *staging, cb_problem *problem)
{
    return cb_refuse(problem, "%s: %s", staging->path, strerror(errno));
}

static bool refuse_to_overwrite(const cb_staging *staging, cb_problem *problem)
{
    return cb_refuse(problem, "%s: already exists, and is not an empty folder", staging->path);
}

static bool stays_inside(const char *name)
{
    if (!*name || *name == '/')
        return false;
    for (size_t length; *name; name += length + (name[length] == '/')) {
        length = strcspn(name, "/");
        if (length == 2 && strncmp(name, "..", 2) == 0)
            return false;
    }
    return true;
}

static void choose_id(char id[CB_PROJECT_ID_SIZE], const char *name)
{
    int length = 0, kept = 0;
    for (; *name && length < CB_PROJECT_ID_SIZE - 1; name++) {
        if (isalnum((unsigned char)*name)) {
            id[length++] = *name;
            kept = length;
        } else if (length > 0 && length == kept) {
            id[length++] = *name == '-' ? '-' : '_';
        }
    }
    id[kept] = '\0';
    if (kept == 0)
        memcpy(id, "game", sizeof "game");
}

/* Sets `target`, and finds the deepest part of it that exists already. */
static bool resolve(cb_staging *staging, char existing[CB_PATH_SIZE])
{
    const char *path = staging->path;
    size_t end = strlen(path);
    if (end == 0) {
        errno = ENOENT;
        return false;
    }
    char start[CB_PATH_SIZE];
    while (!cb_path_format(start, "%.*s", (int)end, path) ||
           !cb_path_absolute(existing, end ? start : ".")) {
        if (errno != ENOENT || end == 0)
            return false;
        do
            end--;
        while (end > 0 && path[end - 1] != '/');
    }
    const char *rest = path + end;
    if (*rest && !stays_inside(rest)) {
        errno = ENOENT;
        return false;
    }
    if (!cb_path_format(staging->target, "%s%s%s", existing, *rest ? "/" : "", rest))
        return false;
    for (char *last = strchr(staging->target, '\0') - 1;
         last > staging->target && (*last == '/' || (*last == '.' && last[-1] == '/')); last--)
        *last = '\0';
    return true;
}

static bool is_empty_folder(const char *path)
{
    cb_names names = {0};
    const bool is_empty = cb_list_folder(&names, path) && names.count == 0;
    cb_names_free(&names);
    return is_empty;
}

bool cb_staging_begin(cb_staging *staging, const char *path, cb_problem *problem)
{
    *staging = (cb_staging){.path = path};
    char existing[CB_PATH_SIZE], hidden[CB_PATH_SIZE];
    if (!resolve(staging, existing))
        return refuse_path(staging, problem);
    struct stat info;
    staging->fills_empty_folder = lstat(staging->target, &info) == 0;
    if (staging->fills_empty_folder && !is_empty_folder(staging->target))
        return refuse_to_overwrite(staging, problem);
    choose_id(staging->id, cb_base_name(staging->target));

    if (!cb_path_format(hidden, "%s/.candybar-XXXXXX", existing) || !mkdtemp(hidden))
        return refuse_path(staging, problem);
    memcpy(staging->hidden, hidden, sizeof hidden);
    /* One level down, since mkdtemp's folder is private and the project should obey the umask. */
    return (cb_path_format(hidden, "%s/project", staging->hidden) && mkdir(hidden, 0777) == 0) ||
           refuse_path(staging, problem);
}

static bool refuse_file(const cb_staging *staging, const char *name, cb_problem *problem)
{
    return cb_refuse(problem, "%.400s/%.400s: %s", staging->path, name, strerror(errno));
}

FILE *cb_staging_create(cb_staging *staging, const char *name, cb_problem *problem)
{
    if (!stays_inside(name)) {
        cb_refuse(problem, "%.400s: would land outside %.400s", name, staging->path);
        return NULL;
    }
    char path[CB_PATH_SIZE];
    FILE *file = NULL;
    if (cb_path_format(path, "%s/project/%s", staging->hidden, name) && cb_make_parents(path))
        file = fopen(path, "wbxe");
    if (!file)
        refuse_file(staging, name, problem);
    return file;
}

bool cb_staging_close(cb_staging *staging, FILE *file, const char *name, cb_problem *problem)
{
    const bool has_failed = ferror(file);
    return (fclose(file) == 0 && !has_failed) || refuse_file(staging, name, problem);
}

bool cb_staging_write(cb_staging *staging, const char *name, const void *bytes, size_t size,
                      cb_problem *problem)
{
    FILE *file = cb_staging_create(staging, name, problem);
    if (file && size > 0)
        fwrite(bytes, 1, size, file);
    return file && cb_staging_close(staging, file, name, problem);
}

static bool move_entry(const char *name, const char *from, const char *to)
{
    char old_path[CB_PATH_SIZE], new_path[CB_PATH_SIZE];
    if (!cb_path_format(old_path, "%s/%s", from, name) ||
        !cb_path_format(new_path, "%s/%s", to, name))
        return false;
    struct stat info;
    if (lstat(new_path, &info) != 0)
        return rename(old_path, new_path) == 0;
    errno = EEXIST;
    return false;
}

/* An empty folder is filled rather than replaced, because a shell may be standing in it. */
static bool move_entries(const char *from, const char *to)
{
    cb_names names = {0};
    bool is_moved = cb_list_folder(&names, from);
    int count = 0;
    while (is_moved && count < names.count && (is_moved = move_entry(names.items[count], from, to)))
        count++;
    const int error = errno;
    while (!is_moved && count > 0)
        move_entry(names.items[--count], to, from);
    cb_names_free(&names);
    errno = error;
    return is_moved;
}

bool cb_staging_folder(const cb_staging *staging, char folder[CB_PATH_SIZE])
{
    return cb_path_format(folder, "%s/project", staging->hidden);
}

bool cb_staging_commit(cb_staging *staging, cb_problem *problem)
{
    char project[CB_PATH_SIZE];
    if (cb_staging_folder(staging, project) &&
        (staging->fills_empty_folder
             ? move_entries(project, staging->target)
             : cb_make_parents(staging->target) && rename(project, staging->target) == 0))
        return true;
    return errno == EEXIST || errno == ENOTEMPTY ? refuse_to_overwrite(staging, problem)
                                                 : refuse_path(staging, problem);
}

void cb_staging_end(cb_staging *staging)
{
    if (*staging->hidden)
        cb_remove_tree(staging->hidden);
    *staging->hidden = '\0';
}
