#include "api/rms/storage.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "api/rms/database.h"
#include "base/hash.h"
#include "core/reset.h"
#include "platform/files.h"

/* File names may have 255 bytes, and SQLite adds "-journal" to ours. */
enum { MAX_SPELLED_OUT = 160, NAME_SIZE = 200 };

static struct {
    bool is_set;
    char folder[CB_PATH_SIZE], file[CB_PATH_SIZE];
} place;

void cb_storage_reset(void)
{
    cb_rms_disconnect();
    place.is_set = false;
}

static bool is_plain(unsigned char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' ||
           c == '_';
}

/* Other bytes are spelled %XX. An ID that is too long for that ends in a hash of all of it. */
static void spell_as_file_name(const char *id, char name[NAME_SIZE])
{
    const uint64_t hash = cb_hash(id, strlen(id));
    int length = 0;
    for (name[0] = '\0'; *id && length < MAX_SPELLED_OUT; id++) {
        const unsigned char c = (unsigned char)*id;
        length += snprintf(name + length, sizeof "%XX", is_plain(c) ? "%c" : "%%%02X", c);
    }
    if (*id)
        snprintf(name + length, (size_t)(NAME_SIZE - length), "~%016" PRIx64, hash);
}

void cb_rms_use_folder(const char *data_folder, const char *midlet_id)
{
    cb_rms_disconnect();
    place.is_set = data_folder != NULL;
    if (!data_folder)
        return;
    char name[NAME_SIZE];
    spell_as_file_name(midlet_id ? midlet_id : "", name);
    /* SQLite would take a path that starts with "file:" for a URI. */
    if (!cb_path_format(place.folder, "%s%s", *data_folder == '/' ? "" : "./", data_folder) ||
        !cb_path_format(place.file, "%s/%s.records", place.folder, name))
        place.file[0] = '\0';
}

const char *cb_rms_folder(void)
{
    return place.is_set ? place.folder : NULL;
}

const char *cb_rms_file(void)
{
    return place.is_set ? place.file : NULL;
}
