#include "desktop/project/builder.h"

#include <stdlib.h>
#include <string.h>

#include "desktop/guest/debugger.h"
#include "desktop/project/make.h"

static bool is_translated(const cb_plugin *plugin)
{
    const char *mark = cb_properties_get(&plugin->properties, CB_TRANSLATED_PROPERTY);
    return mark && strcmp(mark, "yes") == 0;
}

/* The optimised build if it is ready; if not, one that takes no time, and a note to make it. */
static char *start_at_once(cb_plugin *plugin, cb_make_order order, cb_problem *problem)
{
    if (cb_toolchain_can_optimize()) {
        cb_make_order optimized = order;
        optimized.aim = CB_AIM_SPEED;
        optimized.mode = CB_MAKE_NOTHING;
        char *library = cb_make(&optimized, problem);
        if (library)
            return library;
        plugin->unoptimized_project = strdup(order.path);
    }
    order.aim = CB_AIM_AT_ONCE;
    return cb_make(&order, problem);
}

bool cb_project_compile(cb_plugin *plugin, const char *path, const cb_options *options,
                        FILE *messages, cb_problem *problem)
{
    cb_make_order order = {.path = plugin->translation ? plugin->translation : path,
                           .name = path,
                           .is_in_cache = plugin->translation != NULL,
                           .is_sanitized = options->is_sanitized,
                           .messages = messages};
    if (options->is_optimized)
        order.aim = CB_AIM_SPEED;
    else if (!plugin->translation && !is_translated(plugin))
        order.aim = CB_AIM_USUAL;
    else if (options->is_sanitized || cb_has_debugger())
        order.aim = CB_AIM_DEBUGGING;
    else
        order.aim = CB_AIM_AT_ONCE;
    plugin->library_path = order.aim == CB_AIM_AT_ONCE ? start_at_once(plugin, order, problem)
                                                       : cb_make(&order, problem);
    return plugin->library_path != NULL;
}
