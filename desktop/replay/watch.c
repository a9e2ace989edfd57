#include "desktop/replay/watch.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "desktop/guest/link_frontend.h"
#include "desktop/project/builder.h"

enum { LOOK_PERIOD_MS = 100 };

cb_watch cb_watch_begin(const char *path, const cb_options *options)
{
    return (cb_watch){path, options, .fingerprint = cb_project_fingerprint(path)};
}

bool cb_watch_has_changes(cb_watch *watch)
{
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    const int64_t now = (int64_t)clock.tv_sec * 1000 + clock.tv_nsec / 1000000;
    if (now < watch->next_look)
        return false;
    watch->next_look = now + LOOK_PERIOD_MS;
    const uint64_t before = watch->fingerprint;
    watch->fingerprint = cb_project_fingerprint(watch->path);
    return watch->fingerprint != before;
}

static bool build(const cb_watch *watch, cb_plugin *built, char **messages, cb_problem *problem)
{
    if (!cb_project_has_sources(watch->path))
        return cb_plugin_describe(built, watch->path, problem);
    if (watch->options->is_linked)
        cb_link_report_ready(false);
    const bool is_built =
        cb_project_build(built, watch->path, watch->options->is_sanitized, messages, problem);
    if (watch->options->is_linked)
        cb_link_report_ready(true);
    return is_built;
}

bool cb_watch_reload(const cb_watch *watch, cb_plugin *plugin, char **errors)
{
    cb_plugin built = {0};
    cb_problem problem;
    char *messages = NULL;
    const bool is_built = build(watch, &built, &messages, &problem);
    const bool is_loaded = is_built && cb_plugin_reload(plugin, built.library_path, &problem);
    if (is_loaded) {
        const cb_properties old = plugin->properties;
        cb_properties_merge(&built.properties, &watch->options->properties);
        plugin->properties = built.properties;
        built.properties = old;
    } else {
        cb_log("%s", problem.text);
        *errors = strdup(!is_built && messages ? messages : problem.text);
    }
    free(messages);
    cb_plugin_close(&built);
    return is_loaded;
}
