/* Everything of a game but its code goes into the bundle. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "api/lcdui/font/font_fallback.h"
#include "base/hash.h"
#include "core/resources.h"
#include "desktop/cli/plan.h"
#include "desktop/export/job.h"
#include "desktop/project/stamp.h"

enum { MOST_DEPTH = 32, MOST_RESOURCE_MIB = 512, LONGEST_STEM = 32 };

typedef struct {
    cb_export_job *job;
    FILE *bundle;
    size_t resource_bytes;
    struct stat folders[MOST_DEPTH]; /* those that are being listed */
} packing;

static bool pack_file(packing *p, const char *path)
{
    cb_export_job *job = p->job;
    size_t size;
    uint8_t *bytes = cb_read_file(path, CB_RESOURCE_LIMIT, &size, job->problem);
    if (!bytes)
        return false;
    const char *name = path + strlen(job->plugin.resource_folder);
    cb_bundle_write(p->bundle, (cb_part){CB_PART_RESOURCE, name, bytes, size});
    cb_export_survey_resource(job, bytes, size);
    cb_export_render_sounds(job, bytes, size);
    free(bytes);
    return (p->resource_bytes += size) <= (size_t)MOST_RESOURCE_MIB << 20 ||
           cb_refuse(job->problem, "%.800s: an export holds at most %d MiB of resources",
                     job->plugin.resource_folder, MOST_RESOURCE_MIB);
}

/* Links are followed, as they are in a run, but never round a loop. */
static bool pack_tree(packing *p, const char *path, int depth)
{
    struct stat info;
    if (cb_is_file(path))
        return depth == 0 || pack_file(p, path);
    if (stat(path, &info) != 0 || !S_ISDIR(info.st_mode))
        return true;
    for (int i = 0; i < depth; i++)
        if (p->folders[i].st_dev == info.st_dev && p->folders[i].st_ino == info.st_ino)
            return true;
    if (depth == MOST_DEPTH)
        return cb_refuse(p->job->problem, "%.800s: is over %d folders deep", path, MOST_DEPTH);
    p->folders[depth] = info;
    cb_names paths = {0};
    bool is_fine = (cb_list_paths(&paths, path) && !paths.is_incomplete) ||
                   cb_refuse(p->job->problem, "%.800s: %s", path, strerror(errno));
    for (int i = 0; i < paths.count && is_fine; i++)
        if (strcmp(cb_base_name(paths.items[i]), ".git") != 0)
            is_fine = pack_tree(p, paths.items[i], depth + 1);
    cb_names_free(&paths);
    return is_fine;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Text is easier to find before it is compiled, and a file in an array of bytes after. */
static bool survey_code(cb_export_job *job)
{
    size_t size;
    cb_names paths = {0};
    cb_stamp_list_inputs(job->work, &paths);
    if (paths.count > 0)
        qsort(paths.items, (size_t)paths.count, sizeof *paths.items, compare_paths);
    for (int i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if ((i > 0 && strcmp(path, paths.items[i - 1]) == 0) || strstr(path, "/kit/include/"))
            continue;
        char *text = (char *)cb_export_read(job, "", path, &size);
        if (text)
            cb_export_survey_source(job, text);
        free(text);
    }
    cb_names_free(&paths);
    uint8_t *object = cb_export_read(job, job->work, "game.o", &size);
    if (!object)
        return false;
    cb_export_survey_object(job, object, size);
    cb_export_render_sounds(job, object, size);
    free(object);
    return true;
}

static void find_icon(cb_export_job *job)
{
    /* MIDlet-1 is "NAME, ICON, CLASS". */
    const char *named = cb_properties_get(&job->plugin.properties, "MIDlet-Icon");
    const char *first = cb_properties_get(&job->plugin.properties, "MIDlet-1");
    const char *listed = first ? strchr(first, ',') : NULL;
    const char *names[] = {named, listed ? listed + 1 : NULL};
    for (int i = 0; i < CB_COUNT(names) && !job->has_icon; i++) {
        char name[CB_PATH_SIZE];
        size_t size;
        if (!names[i] || !cb_path_format(name, "%.*s", (int)strcspn(names[i], ","), names[i]))
            continue;
        uint8_t *bytes = cb_resource_read("export", cb_trim(name), &size);
        if (bytes)
            cb_export_take_icon(job, bytes, size);
        free(bytes);
    }
}

/* As on a phone, a game's saves go by its name and vendor. The stem is only for people to read. */
static void name_saves(cb_export_job *job)
{
    const char *name = cb_plugin_name(&job->plugin);
    const char *vendor = cb_properties_get(&job->plugin.properties, "MIDlet-Vendor");
    uint64_t hash = cb_hash(name, strlen(name) + 1);
    cb_hash_bytes(&hash, vendor, vendor ? strlen(vendor) : 0);
    char stem[LONGEST_STEM + 1] = "";
    for (int length = 0; *name && length < LONGEST_STEM; name++)
        if ((*name >= '0' && *name <= '9') || ((*name | 0x20) >= 'a' && (*name | 0x20) <= 'z'))
            stem[length++] = (char)(*name | 0x20);
    snprintf(job->save_name, sizeof job->save_name, "%s-%016" PRIx64, *stem ? stem : "game", hash);
}

static bool write_pile(cb_export_job *job, FILE *bundle, cb_part_kind kind, const cb_pile *pile)
{
    if (fflush(pile->file) != 0 || ferror(pile->file))
        return cb_refuse(job->problem, "out of memory");
    const char *fonts = kind == CB_PART_GLYPHS && pile->size > 0 ? cb_font_fallback_path() : NULL;
    cb_bundle_write(bundle, (cb_part){kind, fonts ? fonts : "", pile->bytes, pile->size});
    return true;
}

static bool pack(cb_export_job *job, FILE *bundle)
{
    const cb_plugin *plugin = &job->plugin;
    name_saves(job);
    cb_bundle_write(bundle, (cb_part){CB_PART_DEVICE, plugin->id, &job->device, sizeof(cb_device)});
    cb_bundle_write(bundle,
                    (cb_part){CB_PART_SAVE_NAME, "", job->save_name, strlen(job->save_name)});
    for (int i = 0; i < plugin->properties.count; i++) {
        const cb_property *each = &plugin->properties.items[i];
        cb_bundle_write(bundle,
                        (cb_part){CB_PART_PROPERTY, each->key, each->value, strlen(each->value)});
        char *text = strdup(each->value);
        if (text)
            cb_export_survey_source(job, text);
        free(text);
    }
    if (!pack_tree(&(packing){job, .bundle = bundle}, plugin->resource_folder, 0) ||
        !survey_code(job))
        return false;
    cb_export_bake_glyphs(job);
    find_icon(job);
    if (job->has_icon && cb_export_is_program(job))
        cb_bundle_write(bundle, (cb_part){CB_PART_ICON, "", job->icon, sizeof job->icon});
    return write_pile(job, bundle, CB_PART_SOUNDS, &job->sounds) &&
           write_pile(job, bundle, CB_PART_GLYPHS, &job->glyphs) && cb_export_gather_notices(job) &&
           (job->target == CB_FOR_WEB || write_pile(job, bundle, CB_PART_NOTICES, &job->notices));
}

bool cb_export_bundle(cb_export_job *job)
{
    /* The phone is never run. It only sets up the fonts and resources that a headless run has. */
    static const midp_midlet_definition nobody = {.abi_version = MIDP_ABI_VERSION};
    cb_options headless = *job->options;
    headless.is_headless = true;
    cb_phone_setup setup = cb_plan(&headless, &job->device);
    setup.midlet = &nobody;
    setup.properties = job->plugin.properties;
    setup.resource_folder = job->plugin.resource_folder;
    if (!cb_phone_open(&setup, job->problem))
        return false;
    FILE *bundle = cb_export_create(job, "bundle");
    const bool is_packed = bundle && pack(job, bundle);
    cb_phone_close();
    if (bundle && !is_packed)
        fclose(bundle);
    return is_packed && cb_export_close(job, bundle);
}
