#include "desktop/cli/output_guard.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/lcdui/font/font_fallback.h"
#include "api/rms/save_files.h"
#include "config.h"
#include "desktop/cli/locations.h"
#include "desktop/launcher/choices.h"
#include "desktop/port/game.h"
#include "desktop/project/sources.h"
#include "desktop/project/stamp.h"
#include "desktop/saves/saves.h"
#include "frontends/sdl/settings.h"

enum { MOST_OUTPUTS = 6, MOST_DEPTH = 64 };

#define IS_READ "the run reads this file, so it cannot write to it"
#define IS_SAVE "games keep their saves here, so an output cannot go there"

typedef struct {
    const char *option, *path;
    char destination[CB_PATH_SIZE];
    bool exists;
} output;

typedef struct {
    output outputs[MOST_OUTPUTS];
    int count;
    bool replaces_files; /* if not, no existing file is at risk, so no folder is searched */
    bool is_refused;
    cb_problem *problem;
} guard;

static void refuse(guard *g, const output *culprit, const char *why)
{
    if (!g->is_refused)
        cb_refuse(g->problem, "%s %s: %s", culprit->option, culprit->path, why);
    g->is_refused = true;
}

/* Writing to a device or a pipe replaces nothing, so any number of outputs can go to one. */
static void add_output(guard *g, const char *option, const char *path)
{
    struct stat info;
    const bool exists = path && stat(path, &info) == 0;
    if (!path || (exists && !S_ISREG(info.st_mode)))
        return;
    output *added = &g->outputs[g->count++];
    *added = (output){option, path, .exists = exists};
    if (!cb_path_destination(added->destination, path))
        cb_path_format(added->destination, "%s", path);
    g->replaces_files |= exists;
}

static const char *trace_file(const cb_options *options)
{
    const char *trace = options->outputs.trace;
    return trace && strcmp(trace, "-") != 0 ? trace : NULL;
}

static void start(guard *g, const cb_options *options, cb_problem *problem)
{
    *g = (guard){.problem = problem};
    add_output(g, "export", options->export_file);
    add_output(g, "--record", options->record);
    add_output(g, "--screenshot", options->outputs.screenshot);
    add_output(g, "--gif", options->outputs.gif);
    add_output(g, "--wav", options->outputs.wav);
    add_output(g, "--trace", trace_file(options));
}

static bool goes_to(const output *candidate, const char *path)
{
    char destination[CB_PATH_SIZE];
    if (candidate->exists)
        return cb_is_same_file(candidate->path, path);
    return cb_path_destination(destination, path) &&
           strcmp(destination, candidate->destination) == 0;
}

/* The file need not exist yet. */
static void protect(guard *g, const char *path, const char *why)
{
    for (int i = 0; i < g->count && path; i++)
        if (goes_to(&g->outputs[i], path))
            refuse(g, &g->outputs[i], why);
}

typedef struct ancestor {
    const struct ancestor *parent;
    dev_t device;
    ino_t inode;
    int depth;
} ancestor;

/* Links to folders are followed, as they are when the files are read, but never round a loop. */
static void protect_tree_under(guard *g, const char *path, const ancestor *parent)
{
    struct stat info;
    if (stat(path, &info) != 0)
        return;
    if (!S_ISDIR(info.st_mode)) {
        protect(g, path, IS_READ);
        return;
    }
    const ancestor folder = {parent, info.st_dev, info.st_ino, parent ? parent->depth + 1 : 0};
    for (const ancestor *above = parent; above; above = above->parent)
        if (above->device == folder.device && above->inode == folder.inode)
            return;
    cb_names names = {0};
    cb_list_folder(&names, path);
    for (int i = 0; i < names.count && folder.depth < MOST_DEPTH && !g->is_refused; i++) {
        char inner[CB_PATH_SIZE];
        if (cb_path_format(inner, "%s/%s", path, names.items[i]))
            protect_tree_under(g, inner, &folder);
    }
    cb_names_free(&names);
}

static void protect_tree(guard *g, const char *folder)
{
    if (folder && g->replaces_files)
        protect_tree_under(g, folder, NULL);
}

static bool is_name_of_save(const char *name)
{
    static const char *const suffixes[] = {
        CB_RECORDS_SUFFIX,        CB_RECORDS_SUFFIX "-journal",
        CB_RECORDS_SUFFIX "-wal", CB_RECORDS_SUFFIX CB_HEIRLOOM_SUFFIX,
        CB_POSITION_SUFFIX,       CB_POSITION_SUFFIX CB_HEIRLOOM_SUFFIX,
        CB_OWNER_SUFFIX,
    };
    for (int i = 0; i < CB_COUNT(suffixes); i++)
        if (cb_has_suffix(name, suffixes[i]))
            return true;
    return false;
}

static void protect_save(guard *g, const char *folder, const char *name)
{
    char path[CB_PATH_SIZE], destination[CB_PATH_SIZE];
    if (!is_name_of_save(name) || !cb_path_format(path, "%s/%s", folder, name))
        return;
    protect(g, path, IS_SAVE);
    /* The journal of a store that is a link lies beside the real file. */
    if (cb_has_suffix(name, CB_RECORDS_SUFFIX) && cb_path_destination(destination, path) &&
        cb_path_format(path, "%s-journal", destination))
        protect(g, path, IS_SAVE);
}

/* Protects the saves of every game: those that exist, and those that may be made later. */
static void protect_saves(guard *g, const char *folder)
{
    cb_names names = {0};
    cb_list_folder(&names, folder);
    for (int i = 0; i < names.count; i++)
        protect_save(g, folder, names.items[i]);
    cb_names_free(&names);
    for (int i = 0; i < g->count; i++) {
        const char *slash = strrchr(g->outputs[i].destination, '/');
        protect_save(g, folder, slash ? slash + 1 : g->outputs[i].destination);
    }
    char choices[CB_PATH_SIZE];
    if (cb_path_format(choices, "%s/" CB_CHOICES_FOLDER, folder)) {
        protect(g, choices, IS_SAVE);
        protect_tree(g, choices);
    }

    /* A file could also take the place of a folder that has yet to be made. */
    char above[CB_PATH_SIZE];
    cb_path_format(above, "%s/", folder);
    for (char *slash; (slash = strrchr(above, '/'));) {
        *slash = '\0';
        protect(g, above, IS_SAVE);
    }
}

static void protect_fonts(guard *g, const char *fonts)
{
    while (fonts && *fonts) {
        char path[CB_PATH_SIZE];
        const int length = (int)strcspn(fonts, "\n");
        if (cb_path_format(path, "%.*s", length, fonts))
            protect(g, path, IS_READ);
        fonts += length + (fonts[length] == '\n');
    }
    for (const char *const *font = cb_system_fonts; *font && g->replaces_files; font++)
        protect(g, *font, IS_READ);
}

static void protect_our_own_files(guard *g)
{
    char folder[CB_PATH_SIZE], path[CB_PATH_SIZE];
    if (cb_user_folder(folder, "XDG_DATA_HOME", ".local/share"))
        protect_saves(g, folder);
    if (cb_settings_path(path))
        protect(g, path, IS_READ);
    if (cb_user_folder(folder, "XDG_CONFIG_HOME", ".config") &&
        cb_path_format(path, "%s/devices", folder))
        protect_tree(g, path);
    if (cb_bundled_folder(folder, "devices"))
        protect_tree(g, folder);
    if (cb_library_folder(folder) && cb_path_format(path, "%s/libcandybar.so", folder))
        protect(g, path, IS_READ);
    protect(g, "/proc/self/exe", IS_READ);
}

static bool can_write(const char *option, const char *path, cb_problem *problem)
{
    return !path || cb_can_write(path) ||
           cb_refuse(problem, "%s %s: %s", option, path, strerror(errno));
}

static bool can_write_all(const cb_options *options, cb_problem *problem)
{
    const cb_output_paths *paths = &options->outputs;
    if (paths->gif && !HAVE_GIF)
        return cb_refuse(problem, "--gif %s: this candybar was built without giflib", paths->gif);
    return can_write("--record", options->record, problem) &&
           can_write("--screenshot", paths->screenshot, problem) &&
           can_write("--gif", paths->gif, problem) && can_write("--wav", paths->wav, problem) &&
           can_write("--trace", trace_file(options), problem);
}

bool cb_guard_outputs(const cb_options *options, const char *fonts, cb_problem *problem)
{
    guard g;
    start(&g, options, problem);
    if (g.count > 0) {
        const char *inputs[] = {options->input, options->device, options->font_file,
                                options->names_file};
        for (int i = 0; i < CB_COUNT(inputs); i++)
            if (inputs[i] && cb_is_file(inputs[i]))
                protect(&g, inputs[i], IS_READ);
        protect_fonts(&g, fonts);
        if (options->data_folder)
            protect_saves(&g, options->data_folder);
        protect_our_own_files(&g);
    }
    for (int i = 0; i < g.count; i++)
        for (int earlier = 0; earlier < i; earlier++)
            if (goes_to(&g.outputs[i], g.outputs[earlier].path))
                refuse(&g, &g.outputs[i], "two outputs cannot share this file");
    return !g.is_refused && can_write_all(options, problem);
}

/* The compiler's own lists name every included file, wherever it is and whatever its name. */
static void protect_build(guard *g, const char *library, cb_names *parts)
{
    char folder[CB_PATH_SIZE];
    cb_path_format(folder, "%.*s", (int)(strrchr(library, '/') - library), library);
    cb_stamp_list_inputs(folder, parts);
    protect_tree(g, folder);
}

bool cb_guard_midlet(const cb_options *options, const char *path, const cb_plugin *plugin,
                     cb_problem *problem)
{
    guard g;
    cb_project project;
    start(&g, options, problem);
    if (!g.replaces_files || !cb_project_locate(&project, path))
        return true;
    cb_names parts = {0};
    if (cb_is_java_game(path)) {
        cb_game_list_parts(path, &parts);
    } else {
        cb_project_list_parts(&project, &parts);
        cb_project_list_sources(&project, &parts);
    }
    if (plugin->id)
        cb_names_take(&parts, cb_format("%s/%s.jad", project.folder, plugin->id));
    if (plugin->library_path && (plugin->translation || cb_project_has_sources(path)))
        protect_build(&g, plugin->library_path, &parts);
    for (int i = 0; i < parts.count; i++)
        if (cb_is_file(parts.items[i]))
            protect(&g, parts.items[i], IS_READ);
    const bool is_listed = !parts.is_incomplete || cb_refuse(problem, "%s: out of memory", path);
    cb_names_free(&parts);
    protect(&g, plugin->library_path, IS_READ);
    protect_tree(&g, plugin->resource_folder);
    return is_listed && !g.is_refused;
}

static bool guard_opened_path(const cb_options *options, const char *path, cb_problem *problem)
{
    cb_catalog alone = {0};
    const cb_catalog_entry *entry = cb_catalog_find_or_add_path(&alone, path);
    const bool is_safe = entry ? cb_guard_midlet(options, path, &entry->plugin, problem)
                               : cb_refuse(problem, "%s: out of memory", path);
    cb_catalog_free(&alone);
    return is_safe;
}

bool cb_guard_launcher(const cb_options *options, const cb_catalog *catalog,
                       const cb_script *script, cb_problem *problem)
{
    bool is_safe = cb_guard_outputs(options, NULL, problem);
    for (int i = 0; i < catalog->count && is_safe; i++)
        is_safe = cb_guard_midlet(options, catalog->entries[i].path, &catalog->entries[i].plugin,
                                  problem);
    for (int i = 0; i < script->count && is_safe; i++) {
        const cb_input *event = &script->events[i];
        if (event->kind == CB_INPUT_OPEN && !cb_catalog_find(catalog, event->text))
            is_safe = guard_opened_path(options, event->text, problem);
    }
    return is_safe;
}
