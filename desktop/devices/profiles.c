#include "desktop/devices/profiles.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/exit_code.h"
#include "desktop/cli/locations.h"
#include "desktop/project/tree.h"

#define GENERIC_NAME "candybar"
enum { MAX_FILE_SIZE = 64 << 10 };

/* Its device is named after the file. */
static cb_profile_parser parser_for(const char *path)
{
    const char *name = cb_base_name(path);
    const char *dot = strrchr(name, '.');
    char stem[CB_PATH_SIZE];
    snprintf(stem, sizeof stem, "%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
    return cb_profile_begin(stem);
}

static bool load_file(const char *path, cb_device *device, cb_problem *problem)
{
    cb_text_file file;
    if (!cb_text_file_open(&file, path, MAX_FILE_SIZE, problem))
        return false;
    cb_profile_parser parser = parser_for(path);
    bool is_good = true;
    for (char *line; is_good && (line = cb_text_file_read_entry(&file));)
        is_good = cb_profile_parse_line(&parser, &file, line, problem);
    cb_text_file_close(&file);
    return is_good && cb_profile_finish(&parser, path, device, problem);
}

/* The index: the paths of the known profiles, in the order of their names. It reads no file. */

static const char *find_path(const cb_names *index, const char *name)
{
    for (int i = 0; i < index->count; i++)
        if (strcasecmp(parser_for(index->items[i]).device.name, name) == 0)
            return index->items[i];
    return NULL;
}

static void index_file(cb_names *index, const char *path)
{
    if (*cb_base_name(path) == '.' || !cb_has_suffix(path, ".txt"))
        return;
    const cb_device named = parser_for(path).device;
    if (strcasecmp(named.name, GENERIC_NAME) == 0 || strcasecmp(named.name, "all") == 0)
        cb_log("warning: %s is left out: its name is reserved", path);
    else if (!find_path(index, named.name))
        cb_names_add(index, path);
}

static int compare_names(const void *left, const void *right)
{
    const char *a = *(char *const *)left, *b = *(char *const *)right;
    return strcasecmp(parser_for(a).device.name, parser_for(b).device.name);
}

static cb_names make_index(void)
{
    cb_names files = {0}, index = {0};
    char config[CB_PATH_SIZE], folder[CB_PATH_SIZE];
    if (cb_user_folder(config, "XDG_CONFIG_HOME", ".config") &&
        cb_path_format(folder, "%s/devices", config))
        cb_list_paths(&files, folder);
    if (cb_bundled_folder(folder, "devices"))
        cb_list_paths(&files, folder);
    for (int i = 0; i < files.count; i++)
        index_file(&index, files.items[i]);
    cb_names_free(&files);
    if (index.count > 0)
        qsort(index.items, (size_t)index.count, sizeof *index.items, compare_names);
    return index;
}

/* Loading */

static bool load_known(const char *path, cb_device *device, cb_problem *problem)
{
    if (!load_file(path, device, problem))
        return false;
    /* A copy of another profile is still known by its own file's name. */
    memcpy(device->name, parser_for(path).device.name, sizeof device->name);
    return true;
}

static bool refuse_name(const cb_names *index, const char *name, cb_problem *problem)
{
    char known[sizeof problem->text / 2] = GENERIC_NAME;
    for (int i = 0; i < index->count; i++) {
        const cb_device named = parser_for(index->items[i]).device;
        const size_t used = strlen(known);
        const bool has_room = used + 2 * sizeof named.name < sizeof known;
        snprintf(known + used, sizeof known - used, ", %s",
                 has_room ? named.name : "... (see 'candybar devices')");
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
    cb_names index = make_index();
    const char *path = find_path(&index, name);
    bool is_loaded;
    if (path)
        is_loaded = load_known(path, device, problem);
    else if (may_be_path && (strpbrk(name, "/.") || access(name, F_OK) == 0))
        is_loaded = load_file(name, device, problem);
    else
        is_loaded = refuse_name(&index, name, problem);
    cb_names_free(&index);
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
    cb_names index = make_index();
    cb_profile_list list = {.devices = calloc((size_t)index.count + 1, sizeof(cb_device))};
    if (list.devices)
        list.devices[list.count++] = cb_device_generic(CB_DEFAULT_WIDTH, CB_DEFAULT_HEIGHT);
    for (int i = 0; list.devices && i < index.count; i++) {
        cb_problem problem;
        if (load_known(index.items[i], &list.devices[list.count], &problem))
            list.count++;
        else
            cb_log("warning: %s", problem.text);
    }
    cb_names_free(&index);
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
