#include "api/rms/save_files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "config.h"

#if HAVE_SQLITE
#include <sqlite3.h>
#endif

/* File names may have 255 bytes, and SQLite adds "-journal" to ours. */
enum { MAX_SPELLED_OUT = 160, NAME_SIZE = 200 };
enum { LARGEST_OWNER = 2 << 20, LOCK_WAIT_MS = 10000 };

static bool is_plain(unsigned char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' ||
           c == '_';
}

/* Other bytes are spelled %XX. A name that is too long for that ends in a hash of all of it. */
static void spell_as_file_name(const char *name, char spelled[NAME_SIZE])
{
    const uint64_t hash = cb_hash(name, strlen(name));
    int length = 0;
    for (spelled[0] = '\0'; *name && length < MAX_SPELLED_OUT; name++) {
        const unsigned char c = (unsigned char)*name;
        length += snprintf(spelled + length, sizeof "%XX", is_plain(c) ? "%c" : "%%%02X", c);
    }
    if (*name)
        snprintf(spelled + length, (size_t)(NAME_SIZE - length), "~%016" PRIx64, hash);
}

bool cb_save_path(char path[CB_PATH_SIZE], const char *folder, const char *name, const char *suffix)
{
    char spelled[NAME_SIZE];
    spell_as_file_name(name, spelled);
    /* SQLite would take a path that starts with "file:" for a URI. */
    return cb_path_format(path, "%s%s/%s%s", *folder == '/' ? "" : "./", folder, spelled, suffix);
}

bool cb_save_name_of_file(char name[CB_PATH_SIZE], const char *file_name, const char *suffix)
{
    const size_t length = strcspn(file_name, ".");
    if (length >= NAME_SIZE || strcmp(file_name + length, suffix) != 0)
        return false;
    size_t count = 0;
    for (const char *next = file_name; next < file_name + length; next++) {
        name[count++] = *next;
        if (*next == '%' && next[1] && next[2]) {
            name[count - 1] = (char)strtol((char[]){next[1], next[2], '\0'}, NULL, 16);
            next += 2;
        }
    }
    name[count] = '\0';
    char spelled[NAME_SIZE];
    spell_as_file_name(name, spelled);
    return !strchr(name, '/') && strlen(spelled) == length &&
           strncmp(spelled, file_name, length) == 0;
}

char *cb_save_read_owner(const char *folder, const char *name)
{
    char path[CB_PATH_SIZE];
    size_t size;
    cb_problem none;
    return cb_save_path(path, folder, name, CB_OWNER_SUFFIX) && cb_is_file(path)
               ? (char *)cb_read_file(path, LARGEST_OWNER, &size, &none)
               : NULL;
}

bool cb_save_give_way(char name[CB_PATH_SIZE], const char *folder, const char *owner)
{
    char *present = cb_save_read_owner(folder, name);
    const bool is_taken = present && strcmp(present, owner) != 0;
    free(present);
    const size_t length = strlen(name);
    if (is_taken)
        snprintf(name + length, CB_PATH_SIZE - length, "-%016" PRIx64,
                 cb_hash(owner, strlen(owner)));
    return is_taken;
}

bool cb_save_claim(char name[CB_PATH_SIZE], const char *folder, const char *owner)
{
    if (!cb_make_folders(folder))
        return false;
    do {
        char path[CB_PATH_SIZE];
        if (!cb_save_path(path, folder, name, CB_OWNER_SUFFIX) ||
            (!cb_is_file(path) && !cb_create_file(path, owner, strlen(owner)) && errno != EEXIST))
            return false;
    } while (cb_save_give_way(name, folder, owner));
    return true;
}

#if HAVE_SQLITE

/* Through SQLite, which waits for a writer and undoes what a killed one left half done. */
static int copy_database(const char *from, const char *to)
{
    sqlite3 *source = NULL, *copy = NULL;
    int result = sqlite3_open_v2(from, &source, SQLITE_OPEN_READWRITE, NULL);
    if (result == SQLITE_OK)
        result = sqlite3_open_v2(to, &copy, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL);
    if (result == SQLITE_OK) {
        sqlite3_busy_timeout(source, LOCK_WAIT_MS);
        sqlite3_backup *backup = sqlite3_backup_init(copy, "main", source, "main");
        result = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy);
        sqlite3_backup_finish(backup);
    }
    sqlite3_close(copy);
    sqlite3_close(source);
    return result;
}

void cb_save_copy_records(const char *from, const char *to)
{
    char draft[CB_PATH_SIZE];
    if (!cb_is_file(from) || cb_is_file(to) || !cb_draft_path(draft, to))
        return;
    const int result = copy_database(from, draft);
    if (result == SQLITE_DONE)
        cb_publish_draft(draft, to);
    else
        remove(draft);
    if (result == SQLITE_FULL || result == SQLITE_IOERR || result == SQLITE_BUSY)
        cb_log("warning: %s could not be copied to %s: %s", from, to, sqlite3_errstr(result));
}

#else

void cb_save_copy_records(const char *from, const char *to)
{
    (void)from;
    (void)to;
}

#endif
