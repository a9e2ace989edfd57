#include "desktop/project/stamp.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "desktop/project/hash.h"

enum { READ_LIMIT = 16 << 20 };

static char *read_part(const char *stem, const char *suffix, size_t *size)
{
    char path[CB_PATH_SIZE];
    cb_problem ignored;
    return cb_path_format(path, "%s%s", stem, suffix)
               ? (char *)cb_read_file(path, READ_LIMIT, size, &ignored)
               : NULL;
}

/* Takes the next path from a makefile rule, where "\ " is a space and "$$" a dollar sign. */
static bool next_path(const char **rule, char path[CB_PATH_SIZE])
{
    const char *at = *rule;
    while (*at == ' ' || *at == '\n' || (at[0] == '\\' && at[1] == '\n'))
        at++;
    size_t length = 0;
    for (; *at && *at != ' ' && *at != '\n' && length < CB_PATH_SIZE - 1; at++) {
        if ((at[0] == '\\' && at[1] && strchr(" \t#:", at[1])) || (at[0] == '$' && at[1] == '$'))
            at++;
        path[length++] = *at;
    }
    path[length] = '\0';
    *rule = at;
    return length > 0;
}

static bool was_saved_before(const char *path, const struct timespec *time)
{
    struct stat info;
    return stat(path, &info) == 0 &&
           (info.st_ctim.tv_sec != time->tv_sec ? info.st_ctim.tv_sec < time->tv_sec
                                                : info.st_ctim.tv_nsec < time->tv_nsec);
}

/* False if an input is unreadable or, given a time, was saved since. */
static bool hash_inputs(uint64_t *hash, const char *stem, const struct timespec *started)
{
    size_t size;
    char *text = read_part(stem, ".d", &size), path[CB_PATH_SIZE];
    const char *rule = text;
    bool is_known = text && next_path(&rule, path); /* the rule's target */
    while (is_known && next_path(&rule, path)) {
        cb_hash_text(hash, path);
        is_known = cb_hash_file(hash, path) && (!started || was_saved_before(path, started));
    }
    free(text);
    return is_known;
}

bool cb_stamp_is_current(const char *stem, uint64_t recipe)
{
    size_t size;
    char *stamp = read_part(stem, ".stamp", &size), object[CB_PATH_SIZE];
    const bool is_current = stamp && size == sizeof recipe && hash_inputs(&recipe, stem, NULL) &&
                            memcmp(stamp, &recipe, size) == 0 &&
                            cb_path_format(object, "%s.o", stem) && cb_is_file(object);
    free(stamp);
    return is_current;
}

struct timespec cb_stamp_remove(const char *stem)
{
    char path[CB_PATH_SIZE];
    if (cb_path_format(path, "%s.stamp", stem))
        unlink(path);
    /* The coarse clock is the one that files are dated by. */
    struct timespec now;
    clock_gettime(CLOCK_REALTIME_COARSE, &now);
    return now;
}

void cb_stamp_write(const char *stem, uint64_t recipe, struct timespec started)
{
    char path[CB_PATH_SIZE];
    if (!hash_inputs(&recipe, stem, &started) || !cb_path_format(path, "%s.stamp", stem))
        return;
    FILE *file = fopen(path, "wbe");
    if (file) {
        fwrite(&recipe, sizeof recipe, 1, file);
        fclose(file);
    }
}

void cb_stamp_list_inputs(const char *folder, cb_names *paths)
{
    cb_names files = {0};
    cb_list_paths(&files, folder);
    for (int i = 0; i < files.count; i++) {
        char path[CB_PATH_SIZE];
        size_t size;
        char *text =
            cb_has_suffix(files.items[i], ".d") ? read_part(files.items[i], "", &size) : NULL;
        const char *rule = text;
        const bool has_target = text && next_path(&rule, path);
        while (has_target && next_path(&rule, path))
            cb_names_add(paths, path);
        free(text);
    }
    cb_names_free(&files);
}
