#include "api/rms/storage.h"

#include <errno.h>

#include "api/rms/database.h"
#include "api/rms/save_files.h"
#include "core/reset.h"

static struct {
    bool is_set;
    const char *owner;
    char folder[CB_PATH_SIZE], name[CB_PATH_SIZE], file[CB_PATH_SIZE];
} place;

void cb_storage_reset(void)
{
    cb_rms_use_folder(NULL, NULL);
}

static bool name_file(void)
{
    if (!cb_save_path(place.file, place.folder, place.name, CB_RECORDS_SUFFIX))
        place.file[0] = '\0';
    return place.file[0] != '\0';
}

void cb_rms_use_folder(const char *data_folder, const char *name)
{
    cb_rms_disconnect();
    place.is_set = data_folder != NULL;
    place.owner = NULL;
    place.file[0] = '\0';
    if (data_folder && cb_path_format(place.folder, "%s", data_folder) &&
        cb_path_format(place.name, "%s", name ? name : ""))
        name_file();
}

void cb_rms_set_owner(const char *owner)
{
    place.owner = owner;
}

bool cb_rms_prepare_file(bool is_for_writing)
{
    errno = ENAMETOOLONG;
    if (!place.file[0])
        return false;
    if (!place.owner)
        return !is_for_writing || cb_make_folders(place.folder);
    if (!is_for_writing)
        cb_save_give_way(place.name, place.folder, place.owner);
    else if (!cb_save_claim(place.name, place.folder, place.owner))
        return false;
    return name_file();
}

const char *cb_rms_file(void)
{
    return place.is_set ? place.file : NULL;
}
