#include "desktop/replay/build.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>

#include "desktop/project/builder.h"
#include "desktop/saves/identity.h"

bool cb_build(cb_plugin *plugin, const char *path, const cb_options *options, char **messages,
              cb_problem *problem)
{
    const bool is_built =
        cb_project_has_sources(path)
            ? cb_project_build(plugin, path, options->is_sanitized, messages, problem)
            : cb_plugin_describe(plugin, path, problem);
    if (plugin->id && plugin->resource_folder && !(plugin->identity = cb_identity_of(plugin)))
        return cb_refuse(problem, "out of memory");
    if (!is_built)
        return false;
    if (!cb_properties_merge(&plugin->properties, &options->properties))
        return cb_refuse(problem, "--property: more than %d properties", CB_MAX_PROPERTIES);
    plugin->library = open(plugin->library_path, O_RDONLY | O_CLOEXEC);
    return plugin->library >= 0 ||
           cb_refuse(problem, "%s: cannot be loaded: %s", plugin->library_path, strerror(errno));
}

void cb_build_free(cb_plugin *plugin)
{
    if (plugin)
        cb_plugin_close(plugin);
    free(plugin);
}
