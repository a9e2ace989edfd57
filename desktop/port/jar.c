#include "desktop/port/jar.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "config.h"
#include "translator/base/escape.h"
#include "formats/paths.h"

const cb_file *cb_jar_find(const cb_jar *jar, const char *name)
{
    const cb_file *near_match = NULL;
    for (const cb_file *file = jar->files; file && file < jar->files + jar->file_count; file++) {
        if (strcmp(file->name, name) == 0)
            return file;
        if (!near_match && strcasecmp(file->name, name) == 0)
            near_match = file;
    }
    return near_match;
}

#if HAVE_ZIP
#include <zip.h>

static const char separators[] = "/\\";

/* The name in its plain form, or NULL if it would lead out of the folder that it is unpacked in. */
static const char *plain_name(const char *name)
{
    if (strspn(name, separators) > 0 && name[strspn(name, separators)])
        return NULL;
    cb_output plain = {0};
    for (size_t length; *name; name += length + (name[length] != '\0')) {
        length = strcspn(name, separators);
        if (length == 2 && strncmp(name, "..", 2) == 0)
            return NULL;
        if (length > 1 || (length == 1 && *name != '.'))
            cb_print(&plain, "%s%.*s", plain.length ? "/" : "", (int)length, name);
    }
    return cb_text_string(&plain);
}

/* Returns what is wrong with the entry, or NULL. The size that it claims is not trusted. */
static const char *unpack(zip_t *zip, zip_uint64_t index, cb_file *file)
{
    zip_file_t *entry = zip_fopen_index(zip, index, 0);
    if (!entry)
        return zip_strerror(zip);
    uint8_t *bytes = cb_arena_alloc(file->size + 1, 1);
    size_t size = 0;
    zip_int64_t got = 1;
    /* Reading up to the end has the checksum tested. */
    while (size <= file->size && (got = zip_fread(entry, bytes + size, file->size + 1 - size)) > 0)
        size += (size_t)got;
    const char *fault = got < 0              ? cb_arena_format("%s", zip_file_strerror(entry))
                        : size != file->size ? "it is not of the size that it claims"
                                             : NULL;
    zip_fclose(entry);
    file->bytes = bytes;
    return fault;
}

static bool check_limits(zip_t *zip, const char *path, cb_problem *problem)
{
    const zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count > CB_JAR_MAX_ENTRIES)
        return cb_refuse(problem, "%s: more than the limit of %d entries", path,
                         CB_JAR_MAX_ENTRIES);
    zip_uint64_t room = (zip_uint64_t)CB_JAR_LIMIT_MIB << 20;
    zip_stat_t info;
    for (zip_int64_t i = 0; i < count && zip_stat_index(zip, i, 0, &info) == 0; i++) {
        if (info.size > room)
            return cb_refuse(problem, "%s: unpacks to more than the limit of %d MiB", path,
                             CB_JAR_LIMIT_MIB);
        room -= info.size;
    }
    return true;
}

static bool read_entries(cb_jar *jar, zip_t *zip, cb_problem *problem)
{
    cb_map seen = {0};
    for (zip_int64_t i = 0; i < zip_get_num_entries(zip, 0); i++) {
        zip_stat_t info;
        if (zip_stat_index(zip, i, 0, &info) != 0)
            return cb_refuse(problem, "%s: a damaged JAR: %s", jar->path, zip_strerror(zip));
        cb_file file = {.name = plain_name(info.name), .size = (size_t)info.size};
        if (!file.name)
            return cb_refuse(problem, "%s: the entry %s would land outside the project", jar->path,
                             cb_printable(info.name));
        if (strpbrk(file.name, "\r\n"))
            return cb_refuse(problem, "%s: the entry %s has a line break in its name", jar->path,
                             cb_printable(info.name));
        if (!*file.name || strchr(separators, info.name[strlen(info.name) - 1]) ||
            cb_map_get(&seen, file.name))
            continue;
        const char *fault = unpack(zip, i, &file);
        if (fault)
            return cb_refuse(problem, "%s: the entry %s is damaged: %s", jar->path,
                             cb_printable(info.name), fault);
        cb_map_put(&seen, file.name, jar);
        CB_APPEND(jar->files, jar->file_count, file);
    }
    return true;
}

static int compare_files(const void *left, const void *right)
{
    return strcmp(((const cb_file *)left)->name, ((const cb_file *)right)->name);
}

bool cb_jar_read(cb_jar *jar, const char *path, cb_problem *problem)
{
    *jar = (cb_jar){.path = path};
    errno = 0;
    if (!cb_is_file(path))
        return cb_refuse(problem, "%s: %s", path, errno ? strerror(errno) : "not a file");
    int code;
    zip_t *zip = zip_open(path, ZIP_RDONLY, &code);
    if (!zip && code == ZIP_ER_OPEN)
        return cb_refuse(problem, "%s: %s", path, strerror(errno));
    if (!zip)
        return cb_refuse(problem, "%s: not a JAR, or one that is cut short or damaged", path);
    const bool is_read = check_limits(zip, path, problem) && read_entries(jar, zip, problem);
    zip_discard(zip);
    if (jar->files)
        qsort(jar->files, (size_t)jar->file_count, sizeof *jar->files, compare_files);
    return is_read;
}

#else

bool cb_jar_read(cb_jar *jar, const char *path, cb_problem *problem)
{
    *jar = (cb_jar){.path = path};
    return cb_refuse(problem, "%s: reading a JAR needs libzip, and this build lacks it", path);
}

#endif
