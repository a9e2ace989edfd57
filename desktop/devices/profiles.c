#include "desktop/devices/profiles.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/exit_code.h"
#include "desktop/cli/locations.h"

#define SUFFIX ".txt"
#define GENERIC_NAME "candybar"
enum { MAX_FILE_SIZE = 64 << 10 };

static bool load_file(const char *path, cb_device *device, cb_problem *problem)
{
    cb_text_file file;
    if (!cb_text_file_open(&file, path, MAX_FILE_SIZE, problem))
        return false;
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    char stem[CB_PATH_SIZE];
    snprintf(stem, sizeof stem, "%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);

    cb_profile_parser parser = cb_profile_begin(stem);
    bool is_good = true;
    for (char *line; is_good && (line = cb_text_file_read_entry(&file));)
        is_good = cb_profile_parse_line(&parser, &file, line, problem);
    cb_text_file_close(&file);
    return is_good && cb_profile_finish(&parser, path, device, problem);
}

/* The index: the known names and their files, none of which it reads. */

typedef struct {
    char name[CB_DEVICE_TEXT_SIZE];
    char *path;
} index_entry;

typedef struct {
    index_entry *entries;
    int count;
} profile_index;

static const index_entry *find_entry(const profile_index *index, const char *name)
{
    for (int i = 0; i < index->count; i++)
        if (strcasecmp(index->entries[i].name, name) == 0)
            return &index->entries[i];
    return NULL;
}

static void index_file(profile_index *index, const char *folder, const char *file_name)
{
    char stem[CB_PATH_SIZE];
    if (file_name[0] == '.' || !cb_has_suffix(file_name, SUFFIX) ||
        !cb_path_format(stem, "%.*s", (int)(strlen(file_name) - strlen(SUFFIX)), file_name))
        return;
    if (strcasecmp(stem, GENERIC_NAME) == 0 || strcasecmp(stem, "all") == 0) {
        cb_log("warning: %s/%s is left out: its name is reserved", folder, file_name);
        return;
    }
    const cb_profile_parser named = cb_profile_begin(stem);
    if (find_entry(index, named.device.name))
        return;
    index_entry *entries = realloc(index->entries, (size_t)(index->count + 1) * sizeof *entries);
    if (!entries)
        return;
    index->entries = entries;
    index_entry *entry = &entries[index->count];
    memcpy(entry->name, named.device.name, sizeof entry->name);
    entry->path = cb_format("%s/%s", folder, file_name);
    index->count += entry->path != NULL;
}

static void index_folder(profile_index *index, const char *folder)
{
    struct dirent **files;
    const int count = scandir(folder, &files, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        index_file(index, folder, files[i]->d_name);
        free(files[i]);
    }
    if (count >= 0)
        free(files);
}

static int compare_names(const void *left, const void *right)
{
    const index_entry *a = left, *b = right;
    return strcasecmp(a->name, b->name);
}

static profile_index make_index(void)
{
    profile_index index = {0};
    char config[CB_PATH_SIZE], folder[CB_PATH_SIZE];
    if (cb_user_folder(config, "XDG_CONFIG_HOME", ".config") &&
        cb_path_format(folder, "%s/devices", config))
        index_folder(&index, folder);
    if (cb_bundled_folder(folder, "devices"))
        index_folder(&index, folder);
    if (index.count > 0)
        qsort(index.entries, (size_t)index.count, sizeof *index.entries, compare_names);
    return index;
}

static void free_index(profile_index *index)
{
    for (int i = 0; i < index->count; i++)
        free(index->entries[i].path);
    free(index->entries);
}

/* Loading */

static bool load_entry(const index_entry *entry, cb_device *device, cb_problem *problem)
{
    if (!load_file(entry->path, device, problem))
        return false;
    /* A copy of another profile is still known by its own file's name. */
    memcpy(device->name, entry->name, sizeof device->name);
    return true;
}

static bool refuse_name(const profile_index *index, const char *name, cb_problem *problem)
{
    char known[sizeof problem->text / 2] = GENERIC_NAME;
    for (int i = 0; i < index->count; i++) {
        const size_t used = strlen(known);
        const bool has_room = used + 2 * sizeof index->entries[i].name < sizeof known;
        snprintf(known + used, sizeof known - used, ", %s",
                 has_room ? index->entries[i].name : "... (see 'candybar devices')");
        if (!has_room)
            break;
    }
    return cb_refuse(problem, "%.200s: no such device; the known ones are: %s", name, known);
}

static bool load(const char *name, bool may_be_path, cb_device *device, cb_problem *problem)
{
    if (strcasecmp(name, GENERIC_NAME) == 0) {
        *device = cb_device_generic(CB_DEFAULT_WIDTH, CB_DEFAULT_HEIGHT);
        return true;
    }
    profile_index index = make_index();
    const index_entry *entry = find_entry(&index, name);
    bool is_loaded;
    if (entry)
        is_loaded = load_entry(entry, device, problem);
    else if (may_be_path && (strpbrk(name, "/.") || access(name, F_OK) == 0))
        is_loaded = load_file(name, device, problem);
    else
        is_loaded = refuse_name(&index, name, problem);
    free_index(&index);
    return is_loaded;
}

bool cb_profile_load(const char *name_or_path, cb_device *device, cb_problem *problem)
{
    return load(name_or_path, true, device, problem);
}

bool cb_profile_load_known(const char *name, cb_device *device, cb_problem *problem)
{
    return load(name, false, device, problem);
}

/* Listing */

cb_profile_list cb_profile_list_known(void)
{
    profile_index index = make_index();
    cb_profile_list list = {.devices = calloc((size_t)index.count + 1, sizeof(cb_device))};
    if (list.devices)
        list.devices[list.count++] = cb_device_generic(CB_DEFAULT_WIDTH, CB_DEFAULT_HEIGHT);
    for (int i = 0; list.devices && i < index.count; i++) {
        cb_problem problem;
        if (load_entry(&index.entries[i], &list.devices[list.count], &problem))
            list.count++;
        else
            cb_log("warning: %s", problem.text);
    }
    free_index(&index);
    return list;
}

void cb_profile_list_free(cb_profile_list *list)
{
    free(list->devices);
    *list = (cb_profile_list){0};
}

int cb_command_devices(const cb_options *options)
{
    (void)options;
    cb_profile_list list = cb_profile_list_known();
    for (int i = 0; i < list.count; i++) {
        const cb_device *device = &list.devices[i];
        printf("%s\t%dx%d\tfull screen %dx%d\t%d-bit\t%s\n", device->name, device->width,
               device->height, device->width, device->full_height, device->colour_bits,
               device->platform);
    }
    cb_profile_list_free(&list);
    return CB_EXIT_OK;
}
