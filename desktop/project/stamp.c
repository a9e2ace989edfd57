#include "desktop/project/stamp.h"

#include <search.h>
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

/* A makefile rule that is being read. */
typedef struct {
    const char *rest;
    bool is_by_lines; /* as tcc writes it: a path on each line, with nothing escaped */
} rule;

/* Takes the next path. In a proper rule, "\ " is a space and "$$" a dollar sign. */
static bool next_path(rule *from, char path[CB_PATH_SIZE])
{
    const char *at = from->rest;
    while (*at == ' ' || *at == '\n' || (at[0] == '\\' && at[1] == '\n'))
        at++;
    size_t length = 0;
    for (; *at && *at != '\n' && length < CB_PATH_SIZE - 1; at++) {
        if (*at == ' ' && (!from->is_by_lines || strncmp(at, " \\\n", 3) == 0))
            break;
        if (!from->is_by_lines &&
            ((at[0] == '\\' && at[1] && strchr(" \t#:", at[1])) || (at[0] == '$' && at[1] == '$')))
            at++;
        path[length++] = *at;
    }
    path[length] = '\0';
    from->rest = at;
    return length > 0;
}

/* Passes over the target, which the other compilers are told to call "object". */
static bool start_rule(rule *reading, const char *text)
{
    char target[CB_PATH_SIZE];
    *reading = (rule){text, text && strncmp(text, "object:", strlen("object:")) != 0};
    return text && next_path(reading, target);
}

typedef struct {
    const char *path;
    uint64_t hash;
    struct timespec saved; /* when it was last saved before it was hashed */
} known_file;

static int compare_paths(const void *left, const void *right)
{
    return strcmp(((const known_file *)left)->path, ((const known_file *)right)->path);
}

static bool find_time_of_save(const char *path, struct timespec *time)
{
    struct stat info;
    if (stat(path, &info) != 0)
        return false;
    *time = info.st_ctim;
    return true;
}

static bool is_before(const struct timespec *a, const struct timespec *b)
{
    return a->tv_sec != b->tv_sec ? a->tv_sec < b->tv_sec : a->tv_nsec < b->tv_nsec;
}

/* NULL if it cannot be read. */
static const known_file *look_up(cb_stamps *stamps, const char *path)
{
    known_file **found = tfind(&(known_file){.path = path}, &stamps->files, compare_paths);
    if (found)
        return *found;
    const size_t size = strlen(path) + 1;
    known_file *file = malloc(sizeof *file + size);
    if (!file)
        return NULL;
    *file = (known_file){.path = memcpy(file + 1, path, size), .hash = CB_HASH_START};
    if (find_time_of_save(path, &file->saved) && cb_hash_file(&file->hash, path) &&
        tsearch(file, &stamps->files, compare_paths))
        return file;
    free(file);
    return NULL;
}

void cb_stamps_free(cb_stamps *stamps)
{
    tdestroy(stamps->files, free);
    stamps->files = NULL;
}

/* Whether the compiler, started at that time, read what was hashed. */
static bool has_stood_still(const known_file *file, const struct timespec *started)
{
    struct timespec saved;
    return find_time_of_save(file->path, &saved) && is_before(&saved, started) &&
           !is_before(&file->saved, &saved);
}

/* False if an input is unreadable or, given a time, was saved since. */
static bool hash_inputs(cb_stamps *stamps, uint64_t *hash, const char *stem,
                        const struct timespec *started)
{
    size_t size;
    char *text = read_part(stem, ".d", &size), path[CB_PATH_SIZE];
    rule inputs;
    bool is_known = start_rule(&inputs, text);
    while (is_known && next_path(&inputs, path)) {
        const known_file *file = look_up(stamps, path);
        is_known = file && (!started || has_stood_still(file, started));
        cb_hash_text(hash, path);
        if (file)
            cb_hash_bytes(hash, &file->hash, sizeof file->hash);
    }
    free(text);
    return is_known;
}

bool cb_stamp_is_current(cb_stamps *stamps, const char *stem, uint64_t recipe)
{
    size_t size;
    char *stamp = read_part(stem, ".stamp", &size), object[CB_PATH_SIZE];
    const bool is_current = stamp && size == sizeof recipe &&
                            hash_inputs(stamps, &recipe, stem, NULL) &&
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

void cb_stamp_write(cb_stamps *stamps, const char *stem, uint64_t recipe,
                    const struct timespec *started)
{
    char path[CB_PATH_SIZE];
    if (!hash_inputs(stamps, &recipe, stem, started) || !cb_path_format(path, "%s.stamp", stem))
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
        rule inputs;
        const bool has_target = start_rule(&inputs, text);
        while (has_target && next_path(&inputs, path))
            cb_names_add(paths, path);
        free(text);
    }
    cb_names_free(&files);
}
