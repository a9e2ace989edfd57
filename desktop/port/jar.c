#include "desktop/port/jar.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "api/cldc/encoding.h"
#include "base/utf8.h"
#include "config.h"
#include "desktop/port/zip_layout.h"
#include "formats/encoding_guess.h"
#include "formats/paths.h"
#include "translator/base/escape.h"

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

static int compare_files(const void *left, const void *right)
{
    return strcmp(((const cb_file *)left)->name, ((const cb_file *)right)->name);
}

void cb_sort_files(cb_file *files, int count)
{
    if (count > 0)
        qsort(files, (size_t)count, sizeof *files, compare_files);
}

bool cb_jar_read(cb_jar *jar, const char *path, cb_problem *problem)
{
    return cb_jar_read_only(jar, path, NULL, problem);
}

#if HAVE_ZIP
#include <zip.h>

static const char separators[] = "/\\";

typedef struct {
    uint8_t *bytes;
    size_t size;
} archive;

/*
 * Phones and the JDK walk the directory that lies before the end record, and believe little else.
 * libzip believes all of it. So this drops what is before and after the archive, and counts anew.
 */
static archive mend(archive whole)
{
    for (size_t end = whole.size; end >= END_SIZE; end--) {
        uint8_t *record = whole.bytes + end - END_SIZE;
        if (*record != 'P' || memcmp(record, "PK\5\6", 4) != 0)
            continue;
        const size_t size = cb_zip_u32(record + END_DIRECTORY_SIZE_AT);
        const size_t offset = cb_zip_u32(record + END_DIRECTORY_AT);
        if (size > end - END_SIZE || offset > end - END_SIZE - size)
            continue;
        size_t count = 0, at = 0;
        for (const uint8_t *directory = record - size;
             at + ENTRY_SIZE <= size && memcmp(directory + at, "PK\1\2", 4) == 0; count++)
            at += cb_zip_entry_size(directory + at);
        /* An archive inside this one has such a record too, but only the last can be the end. */
        if (at != size || count > UINT16_MAX)
            break;
        for (int i = 0; i < 4; i++)
            record[END_COUNTS_AT + i] = (uint8_t)(count >> i % 2 * 8);
        record[END_COMMENT_AT] = record[END_COMMENT_AT + 1] = 0;
        return (archive){record - size - offset, offset + size + END_SIZE};
    }
    return whole;
}

/* Java takes names for UTF-8. Other tools wrote them as the author's own system spelled them. */
static const char *name_as_utf8(const char *raw)
{
    const size_t size = strlen(raw);
    cb_encoding_votes votes = {0};
    cb_encoding_vote(&votes, (const uint8_t *)raw, size);
    if (votes.gbk + votes.cyrillic + votes.western + votes.unknown == 0)
        return raw;
    const char *guess = cb_encoding_winner(&votes);
    cb_encoding encoding;
    cb_encoding_named(guess ? guess : "windows-1252", &encoding, &(cb_problem){0});
    uint16_t *chars = CB_ARENA_NEW(uint16_t, size);
    const int count = cb_decode_text(encoding, (const uint8_t *)raw, (int)size, chars);
    char *name = CB_ARENA_NEW(char, cb_utf8_from_chars(NULL, chars, count) + 1);
    cb_utf8_from_chars(name, chars, count);
    return name;
}

/* The name in its plain form, or NULL if it would lead out of the folder that it is unpacked in. */
static const char *plain_name(const char *name)
{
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

static void warn(const cb_jar *jar, const char *name, const char *fate, const char *cause)
{
    cb_log("warning: %s: the entry %s is %s: %s", jar->path, cb_printable(name), fate, cause);
}

/* Returns how many bytes came, which is at most one more than it claims. `*fault` may be set. */
static size_t unpack(zip_t *zip, zip_uint64_t index, cb_file *file, const char **fault)
{
    zip_file_t *entry = zip_fopen_index(zip, index, 0);
    if (!entry) {
        *fault = cb_arena_format("%s", zip_strerror(zip));
        return SIZE_MAX;
    }
    uint8_t *bytes = cb_arena_alloc(file->size + 1, 1);
    size_t size = 0;
    zip_int64_t got = 1;
    while (size < file->size && (got = zip_fread(entry, bytes + size, file->size - size)) > 0)
        size += (size_t)got;
    /* Reading up to the end has the checksum tested. */
    if (got > 0 && (got = zip_fread(entry, bytes + size, 1)) > 0)
        size++;
    *fault = got < 0 ? cb_arena_format("%s", zip_file_strerror(entry)) : NULL;
    zip_fclose(entry);
    file->bytes = bytes;
    return size;
}

/* False unless libzip knows all that we use of that entry. */
static bool describe_entry(zip_t *zip, zip_int64_t index, zip_stat_t *info)
{
    const zip_uint64_t needed = ZIP_STAT_NAME | ZIP_STAT_INDEX | ZIP_STAT_SIZE;
    return zip_stat_index(zip, index, ZIP_FL_ENC_RAW, info) == 0 &&
           (info->valid & needed) == needed;
}

static bool check_limits(zip_t *zip, const char *path, cb_problem *problem)
{
    const zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count > CB_JAR_MAX_ENTRIES)
        return cb_refuse(problem, "%s: more than the limit of %d entries", path,
                         CB_JAR_MAX_ENTRIES);
    zip_uint64_t room = (zip_uint64_t)CB_JAR_LIMIT_MIB << 20;
    zip_stat_t info;
    for (zip_int64_t i = 0; i < count && describe_entry(zip, i, &info); i++) {
        if (info.size > room)
            return cb_refuse(problem, "%s: unpacks to more than the limit of %d MiB", path,
                             CB_JAR_LIMIT_MIB);
        room -= info.size;
    }
    return true;
}

/* Adds the entry, unless it is a folder, a repeat or of no use. */
static bool read_entry(cb_jar *jar, zip_t *zip, zip_stat_t info, cb_map *seen, cb_problem *problem)
{
    const char *name = name_as_utf8(info.name);
    cb_file file = {.name = plain_name(name), .size = (size_t)info.size};
    if (!file.name)
        return cb_refuse(problem, "%s: the entry %s would land outside the project", jar->path,
                         cb_printable(name));
    if (strpbrk(file.name, "\r\n"))
        return cb_refuse(problem, "%s: the entry %s has a line break in its name", jar->path,
                         cb_printable(name));
    if (!*file.name || strchr(separators, name[strlen(name) - 1]) || cb_map_get(seen, file.name))
        return true;
    const char *fault;
    const size_t size = unpack(zip, info.index, &file, &fault);
    if (size == file.size + 1)
        return cb_refuse(problem, "%s: the entry %s is damaged: it is larger than it claims",
                         jar->path, cb_printable(name));
    if (size != file.size) {
        warn(jar, name, "left out", fault ? fault : "it is smaller than it claims");
    } else if (size == 0 && cb_has_suffix(name, ".class")) {
        warn(jar, name, "left out", "it is an empty class");
    } else {
        if (fault)
            warn(jar, name, "taken as it is", fault);
        cb_map_put(seen, file.name, jar);
        CB_APPEND(jar->files, jar->file_count, file);
    }
    return true;
}

/* A folder cannot hold both `a` and `a/b`. The first is mostly a folder that lacks its slash. */
static void drop_files_that_are_folders(cb_jar *jar, const cb_map *seen)
{
    cb_map folders = {0};
    for (int i = 0; i < jar->file_count; i++) {
        char *path = cb_arena_format("%s", jar->files[i].name);
        for (char *slash; (slash = strrchr(path, '/'));) {
            *slash = '\0';
            if (cb_map_get(seen, path) && !cb_map_get(&folders, path))
                cb_map_put(&folders, cb_arena_format("%s", path), jar);
        }
    }
    int kept = 0;
    for (int i = 0; i < jar->file_count; i++) {
        if (cb_map_get(&folders, jar->files[i].name))
            warn(jar, jar->files[i].name, "left out", "a folder has the same name");
        else
            jar->files[kept++] = jar->files[i];
    }
    jar->file_count = kept;
}

static bool is_wanted(const char *name, const char *only)
{
    const char *plain = only ? plain_name(name_as_utf8(name)) : NULL;
    return !only || (plain && strcasecmp(plain, only + strspn(only, separators)) == 0);
}

static bool read_entries(cb_jar *jar, zip_t *zip, const char *only, cb_problem *problem)
{
    cb_map seen = {0};
    /* Of `a` and `/a`, a game gets the first, so names that start with a slash come last. */
    for (int slashes = 0; slashes <= 1; slashes++) {
        for (zip_int64_t i = 0; i < zip_get_num_entries(zip, 0); i++) {
            zip_stat_t info;
            if (!describe_entry(zip, i, &info))
                return cb_refuse(problem, "%s: a damaged JAR: %s", jar->path, zip_strerror(zip));
            if ((*info.name == '/') == slashes && is_wanted(info.name, only) &&
                !read_entry(jar, zip, info, &seen, problem))
                return false;
        }
    }
    drop_files_that_are_folders(jar, &seen);
    return true;
}

bool cb_jar_read_only(cb_jar *jar, const char *path, const char *name, cb_problem *problem)
{
    *jar = (cb_jar){.path = path};
    errno = 0;
    if (!cb_is_file(path))
        return cb_refuse(problem, "%s: %s", path, errno ? strerror(errno) : "not a file");
    archive whole;
    whole.bytes = cb_read_file(path, (size_t)CB_JAR_LIMIT_MIB << 20, &whole.size, problem);
    if (!whole.bytes)
        return false;
    const archive mended = mend(whole);
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_buffer_create(mended.bytes, mended.size, 0, &error);
    zip_t *zip = source && mended.size ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    zip_error_fini(&error);
    const bool is_read =
        zip ? check_limits(zip, path, problem) && read_entries(jar, zip, name, problem)
            : cb_refuse(problem, "%s: not a JAR, or one that is cut short or damaged", path);
    if (zip)
        zip_discard(zip);
    else
        zip_source_free(source);
    free(whole.bytes);
    cb_sort_files(jar->files, jar->file_count);
    return is_read;
}

#else

bool cb_jar_read_only(cb_jar *jar, const char *path, const char *name, cb_problem *problem)
{
    (void)name;
    *jar = (cb_jar){.path = path};
    return cb_refuse(problem, "%s: reading a JAR needs libzip, and this build lacks it", path);
}

#endif
