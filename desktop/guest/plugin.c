#include "desktop/guest/plugin.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "desktop/project/tree.h"
#include "formats/paths.h"

/*
 * The path of the library and the descriptor, without their suffixes. They are named after the
 * folder, unless that was renamed or copied. Then its only library tells the old name.
 */
static void find_stem(const char *folder, const char *id, char stem[CB_PATH_SIZE])
{
    char path[CB_PATH_SIZE];
    cb_path_format(stem, "%s/%s", folder, id);
    if (cb_path_format(path, "%s.so", stem) && cb_is_file(path))
        return;
    cb_names paths = {0};
    cb_list_paths(&paths, folder);
    int libraries = 0;
    for (int i = 0; i < paths.count; i++)
        if (cb_has_suffix(paths.items[i], ".so") && libraries++ == 0)
            cb_path_format(path, "%.*s", (int)strlen(paths.items[i]) - 3, paths.items[i]);
    cb_names_free(&paths);
    if (libraries == 1)
        memcpy(stem, path, CB_PATH_SIZE);
}

bool cb_plugin_read_descriptor(cb_plugin *plugin, const char *path, cb_problem *problem)
{
    if (!cb_properties_load(&plugin->properties, path, problem))
        return false;
    const char *name = cb_properties_get(&plugin->properties, "MIDlet-Name");
    return (name && *name) || cb_refuse(problem, "%s: there is no MIDlet-Name", path);
}

bool cb_plugin_describe(cb_plugin *plugin, const char *path, cb_problem *problem)
{
    char folder[CB_PATH_SIZE], stem[CB_PATH_SIZE], descriptor[CB_PATH_SIZE];
    if (!cb_path_absolute(folder, path))
        return cb_refuse(problem, "%s: %s", path, strerror(errno));
    char *name = strrchr(folder, '/') + 1;
    const bool is_folder = cb_is_folder(folder);
    plugin->id = strndup(name, strlen(name) - (!is_folder && cb_has_suffix(name, ".so") ? 3 : 0));
    if (!plugin->id)
        return cb_refuse(problem, "%s: out of memory", path);

    if (!is_folder && cb_has_suffix(name, ".jad"))
        return cb_refuse(problem, "%s: this is only a descriptor; name the midlet's folder", path);

    if (is_folder) {
        find_stem(folder, plugin->id, stem);
        plugin->library_path = cb_format("%s.so", stem);
    } else {
        plugin->library_path = strdup(folder);
        name[-1] = '\0';
        cb_path_format(stem, "%s/%s", folder, plugin->id);
    }
    plugin->resource_folder = cb_format("%s/res", folder);
    if (!plugin->library_path || !plugin->resource_folder ||
        !cb_path_format(descriptor, "%s.jad", stem))
        return cb_refuse(problem, "%s: %s", path, strerror(errno));

    if ((is_folder && cb_is_file(plugin->library_path)) || cb_is_file(descriptor))
        if (!cb_plugin_read_descriptor(plugin, descriptor, problem))
            return false;
    return cb_is_file(plugin->library_path) ||
           cb_refuse(problem, "%s: no such file, so %s is not a built midlet", plugin->library_path,
                     path);
}

const char *cb_plugin_name(const cb_plugin *plugin)
{
    const char *name = cb_properties_get(&plugin->properties, "MIDlet-Name");
    return name && *name ? name : plugin->id;
}

void cb_plugin_close(cb_plugin *plugin)
{
    if (plugin->library > 0)
        close(plugin->library);
    if (plugin->lease > 0)
        close(plugin->lease);
    free(plugin->translation);
    free(plugin->unoptimized_project);
    free(plugin->id);
    free(plugin->identity);
    free(plugin->library_path);
    free(plugin->resource_folder);
    cb_properties_free(&plugin->properties);
    *plugin = (cb_plugin){0};
}
