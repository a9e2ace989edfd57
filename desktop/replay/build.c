#include "desktop/replay/build.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>

#include "desktop/port/game.h"
#include "desktop/port/game_cache.h"
#include "desktop/project/builder.h"
#include "desktop/project/hash.h"
#include "desktop/project/sources.h"
#include "desktop/saves/identity.h"

bool cb_build_has_sources(const char *path)
{
    return cb_project_has_sources(path) || cb_is_java_game(path);
}

bool cb_build_describe(cb_plugin *plugin, const char *path, cb_problem *problem)
{
    if (cb_is_java_game(path))
        return cb_game_describe(plugin, path, problem);
    return cb_project_has_sources(path) ? cb_project_describe(plugin, path, problem)
                                        : cb_plugin_describe(plugin, path, problem);
}

uint64_t cb_build_fingerprint(const char *path)
{
    if (!cb_is_java_game(path))
        return cb_project_fingerprint(path);
    cb_names parts = {0};
    cb_game_list_parts(path, &parts);
    const uint64_t fingerprint = cb_fingerprint(&parts);
    cb_names_free(&parts);
    return fingerprint;
}

static bool make_library(cb_plugin *plugin, const char *path, const cb_options *options,
                         FILE *messages, cb_problem *problem)
{
    if (cb_is_java_game(path))
        return cb_game_prepare(plugin, path, options, messages, problem) &&
               cb_project_compile(plugin, path, options, messages, problem);
    if (cb_project_has_sources(path))
        return cb_project_describe(plugin, path, problem) &&
               cb_project_compile(plugin, path, options, messages, problem);
    return cb_plugin_describe(plugin, path, problem);
}

static bool make_library_aloud(cb_plugin *plugin, const char *path, const cb_options *options,
                               char **messages, cb_problem *problem)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return cb_refuse(problem, "%s: out of memory", path);
    const bool is_made = make_library(plugin, path, options, stream, problem);
    fclose(stream);
    if (size > 0)
        fwrite(text, 1, size, stderr);
    if (messages)
        *messages = size > 0 ? text : NULL;
    if (!messages || size == 0)
        free(text);
    return is_made;
}

bool cb_build(cb_plugin *plugin, const char *path, const cb_options *options, char **messages,
              cb_problem *problem)
{
    const bool is_built = make_library_aloud(plugin, path, options, messages, problem);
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
