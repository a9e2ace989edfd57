#include "frontends/exported/save_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "api/rms/database.h"
#include "api/rms/snapshot.h"
#include "base/hash.h"
#include "formats/paths.h"
#include "frontends/exported/game.h"

bool cb_save_file_open(cb_save_file *file, const char *folder, const char *name,
                       cb_problem *problem)
{
    return (cb_path_format(file->folder, "%s", folder) &&
            cb_path_format(file->path, "%s/%s.saves", folder, name)) ||
           cb_refuse(problem, "%.200s...: the path is too long", folder);
}

bool cb_save_file_read(cb_save_file *file, cb_problem *problem)
{
    if (!*file->path || (cb_file_size(file->path) < 0 && errno == ENOENT)) {
        file->is_unusable = false;
        return true;
    }
    cb_problem cause;
    size_t size;
    uint8_t *bytes = cb_read_file(file->path, 2 * (size_t)CB_RMS_QUOTA, &size, problem);
    const uint64_t hash = bytes ? cb_hash(bytes, size) : 0;
    file->is_unusable =
        !bytes || (hash != file->known && !cb_exported_put_stores(bytes, size, &cause));
    if (!file->is_unusable)
        file->known = hash;
    else if (bytes)
        cb_refuse(problem, "%.600s: %.200s; nothing is saved until that file is moved away",
                  file->path, cause.text);
    free(bytes);
    return !file->is_unusable;
}

bool cb_save_file_write(cb_save_file *file, cb_problem *problem)
{
    uint8_t *bytes;
    size_t size;
    if (!*file->path || file->is_unusable)
        return true;
    if (!cb_rms_read_snapshot(NULL, &bytes, &size, problem))
        return false;
    const bool is_saved =
        (cb_make_folders(file->folder) && cb_replace_file(file->path, bytes, size)) ||
        cb_refuse(problem, "%.800s: not saved: %s", file->path, strerror(errno));
    if (is_saved)
        file->known = cb_hash(bytes, size);
    free(bytes);
    return is_saved;
}
