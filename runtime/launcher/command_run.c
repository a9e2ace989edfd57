#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/files.h"
#include "core/scheduler.h"
#include "host/playthrough.h"
#include "launcher/catalog.h"
#include "launcher/commands.h"

/* A bare word is an ID if there is such a midlet, and otherwise a path. */
static bool find_midlet(const cb_options *options, cb_plugin *plugin, cb_problem *problem)
{
    const char *name = options->arguments[1];
    cb_catalog catalog = {0};
    bool is_found = cb_catalog_scan(&catalog, options, name, problem);
    const cb_catalog_entry *entry = cb_catalog_find(&catalog, name);
    if (is_found && (entry || strpbrk(name, "/.") || access(name, F_OK) == 0)) {
        is_found = cb_plugin_describe(plugin, entry ? entry->path : name, problem);
    } else if (is_found) {
        is_found = cb_catalog_scan(&catalog, options, NULL, problem) &&
                   cb_catalog_refuse_id(&catalog, name, problem);
    }
    cb_catalog_free(&catalog);
    return is_found;
}

static bool override_properties(cb_plugin *plugin, const cb_properties *overrides,
                                cb_problem *problem)
{
    for (int i = 0; i < overrides->count; i++)
        if (!cb_properties_set(&plugin->properties, overrides->items[i].key,
                               overrides->items[i].value))
            return cb_refuse(problem, "--property: more than %d properties", CB_MAX_PROPERTIES);
    return true;
}

int cb_command_run(const cb_options *options)
{
    cb_plugin plugin = {0};
    cb_script script = {0};
    cb_problem problem;
    int exit_code;
    if (find_midlet(options, &plugin, &problem) &&
        override_properties(&plugin, &options->properties, &problem) &&
        (!options->input || cb_script_load(&script, options->input, false, &problem)) &&
        cb_plugin_load(&plugin, &problem) && cb_outputs_open(options->outputs, &problem)) {
        const cb_playthrough playthrough = {
            .plugin = &plugin,
            .device = options->screen_width
                          ? cb_device_generic(options->screen_width, options->screen_height)
                          : *cb_device_current(),
            .seed = options->seed,
            .clock_origin = CB_FIXED_ORIGIN,
            .fps = options->fps,
            .font_file = options->font_file,
            .script = &script,
            .data_folder = options->data_folder,
            .tick_limit = options->ticks,
            .time_limit = options->time,
            .is_strict = options->is_strict,
        };
        exit_code = cb_play(&playthrough);
    } else {
        exit_code = cb_report_bad_input(&problem);
    }
    if (!cb_outputs_close() && exit_code == CB_EXIT_OK)
        exit_code = CB_EXIT_MIDLET_FAILED;
    cb_script_free(&script);
    cb_plugin_close(&plugin);
    return exit_code;
}
