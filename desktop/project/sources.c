#include "desktop/project/sources.h"

#include <errno.h>
#include <string.h>

#include "base/utf8.h"
#include "desktop/project/hash.h"

static bool is_source(const char *name)
{
    return cb_has_suffix(name, ".c");
}

static bool is_header(const char *name)
{
    return cb_has_suffix(name, ".h") || cb_has_suffix(name, ".inc");
}

static bool is_descriptor(const char *name)
{
    return cb_has_suffix(name, ".jad");
}

static bool is_code(const char *name)
{
    return is_source(name) || is_header(name);
}

static bool is_part_of_midlet(const char *name)
{
    return is_descriptor(name) || cb_has_suffix(name, ".so");
}

/* Anything but an editor's backup. */
static bool is_resource(const char *name)
{
    return name[0] != '#' && !cb_has_suffix(name, "~");
}

/* Meson's own folders hold other people's code, and a great deal of it. */
static bool is_not_mesons(const char *path, int depth)
{
    (void)depth;
    const char *name = cb_base_name(path);
    char marker[CB_PATH_SIZE];
    return strcmp(name, "subprojects") != 0 && !cb_starts_with(name, "meson-") &&
           !(cb_path_format(marker, "%s/meson-private", path) && cb_is_folder(marker));
}

static void add_top_files(cb_names *paths, const cb_project *project, cb_name_filter *is_wanted)
{
    cb_find_files(paths, project->folder, (cb_file_search){.is_wanted = is_wanted});
}

static void add_files_under(cb_names *paths, const cb_project *project, const char *name,
                            cb_name_filter *is_wanted)
{
    char folder[CB_PATH_SIZE];
    if (cb_path_format(folder, "%s/%s", project->folder, name))
        cb_find_files(paths, folder, (cb_file_search){is_wanted, .enters = is_not_mesons});
}

bool cb_project_locate(cb_project *project, const char *path)
{
    if (!cb_path_absolute(project->path, path))
        return false;
    project->is_folder = cb_is_folder(project->path);
    memcpy(project->folder, project->path, CB_PATH_SIZE);
    if (!project->is_folder)
        *strrchr(project->folder, '/') = '\0';
    return true;
}

void cb_project_list_sources(const cb_project *project, cb_names *sources)
{
    if (project->is_folder) {
        add_top_files(sources, project, is_source);
        add_files_under(sources, project, "src", is_source);
    } else if (is_source(project->path) && cb_is_file(project->path)) {
        cb_names_add(sources, project->path);
    }
}

bool cb_project_has_sources(const char *path)
{
    cb_project project;
    cb_names sources = {0};
    if (cb_project_locate(&project, path))
        cb_project_list_sources(&project, &sources);
    const bool has_sources = sources.count > 0;
    cb_names_free(&sources);
    return has_sources;
}

/* Sets `path` to ID.jad, or to a folder's only descriptor, or to "" if there is none. */
static bool find_descriptor(const cb_project *project, const char *id, char path[CB_PATH_SIZE],
                            cb_problem *problem)
{
    if (cb_path_format(path, "%s/%s.jad", project->folder, id) && cb_is_file(path))
        return true;
    cb_names found = {0};
    if (project->is_folder)
        add_top_files(&found, project, is_descriptor);
    const int count = found.count;
    cb_path_format(path, "%s", count == 1 ? found.items[0] : "");
    cb_names_free(&found);
    return count <= 1 || cb_refuse(problem, "%.600s: has %d descriptors; name the right one %s.jad",
                                   project->folder, count, id);
}

bool cb_project_describe(cb_plugin *plugin, const char *path, cb_problem *problem)
{
    cb_project project;
    if (!cb_project_locate(&project, path))
        return cb_refuse(problem, "%s: %s", path, strerror(errno));
    const char *name = cb_base_name(project.path);
    const bool has_suffix = !project.is_folder && is_source(name);
    plugin->id = strndup(name, strlen(name) - (has_suffix ? strlen(".c") : 0));
    plugin->resource_folder = cb_format("%s/res", project.folder);
    if (!plugin->id || !plugin->resource_folder)
        return cb_refuse(problem, "%s: out of memory", path);
    char descriptor[CB_PATH_SIZE];
    if (!find_descriptor(&project, plugin->id, descriptor, problem))
        return false;
    return !*descriptor || cb_plugin_read_descriptor(plugin, descriptor, problem);
}

void cb_project_list_parts(const cb_project *project, cb_names *paths)
{
    if (project->is_folder) {
        cb_find_files(paths, project->folder, (cb_file_search){is_code, .enters = is_not_mesons});
        add_top_files(paths, project, is_part_of_midlet);
    } else {
        /* A lone file may lie among anything at all, so only its likely company is watched. */
        const char *ending = cb_has_suffix(project->path, ".so") ? ".so" : ".c";
        const int stem_length = (int)(strlen(project->path) - strlen(ending));
        cb_names_add(paths, project->path);
        cb_names_take(paths, cb_format("%.*s.jad", stem_length, project->path));
        if (is_source(project->path))
            add_top_files(paths, project, is_header);
    }
    add_files_under(paths, project, "res", is_resource);
}

uint64_t cb_project_fingerprint(const char *path)
{
    cb_project project;
    cb_names paths = {0};
    if (cb_project_locate(&project, path))
        cb_project_list_parts(&project, &paths);
    const uint64_t hash = cb_fingerprint(&paths);
    cb_names_free(&paths);
    return hash;
}
