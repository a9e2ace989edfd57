#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/exit_code.h"
#include "desktop/cli/commands.h"
#include "desktop/cli/plan.h"
#include "desktop/devices/contact_sheet.h"
#include "desktop/guest/link_frontend.h"
#include "desktop/launcher/catalog.h"
#include "desktop/project/builder.h"
#include "desktop/replay/timeline.h"
#include "formats/paths.h"

typedef struct {
    const cb_options *options;
    char path[CB_PATH_SIZE];
    cb_watch watch;
    cb_plugin plugin;
    cb_recording input;
    cb_playthrough playthrough;
} loaded_run;

/* A bare word is an ID if there is such a midlet, and otherwise a path. */
static bool find_midlet(loaded_run *run, cb_problem *problem)
{
    const char *name = run->options->arguments[1];
    cb_catalog catalog = {0};
    bool is_found = cb_catalog_scan(&catalog, run->options, name, problem);
    const cb_catalog_entry *entry = cb_catalog_find(&catalog, name);
    if (is_found && (entry || strpbrk(name, "/.") || access(name, F_OK) == 0))
        is_found = cb_path_format(run->path, "%s", entry ? entry->path : name) ||
                   cb_refuse(problem, "%.80s...: the path is too long", name);
    else if (is_found)
        is_found = cb_catalog_scan(&catalog, run->options, NULL, problem) &&
                   cb_catalog_refuse_id(&catalog, name, problem);
    cb_catalog_free(&catalog);
    return is_found;
}

static bool describe_or_build(loaded_run *run, cb_problem *problem)
{
    if (run->options->is_watching)
        run->watch = cb_watch_begin(run->path, run->options);
    if (cb_project_has_sources(run->path))
        return cb_project_build(&run->plugin, run->path, run->options->is_sanitized, NULL, problem);
    return cb_plugin_describe(&run->plugin, run->path, problem);
}

static bool read_input(loaded_run *run, cb_problem *problem)
{
    const cb_options *options = run->options;
    const cb_recording *input = &run->input;
    if (options->input && !cb_recording_load(&run->input, options->input, false, problem))
        return false;
    if (input->has_header && strcmp(input->midlet_id, run->plugin.id) != 0)
        cb_log("warning: %s was recorded with %s", options->input, input->midlet_id);
    return (cb_properties_merge(&run->plugin.properties, &input->properties) &&
            cb_properties_merge(&run->plugin.properties, &options->properties)) ||
           cb_refuse(problem, "--property: more than %d properties", CB_MAX_PROPERTIES);
}

static bool load(loaded_run *run, cb_problem *problem)
{
    if (run->options->is_linked)
        cb_link_report_ready(true);
    return cb_plugin_load(&run->plugin, problem);
}

static int play(const cb_frontend *frontend, void *context)
{
    loaded_run *run = context;
    run->playthrough.frontend = frontend;
    return cb_timeline_play(run->playthrough,
                            (cb_timeline_options){
                                .plugin = &run->plugin,
                                .input = &run->input,
                                .record_path = run->options->record,
                                .watch = run->options->is_watching ? &run->watch : NULL,
                                .opens_inspector = run->options->is_inspecting,
                            });
}

static int run_on(const cb_device *device, const cb_options *options, loaded_run *run)
{
    cb_playthrough *plan = &run->playthrough;
    *plan = cb_plan(options, &run->plugin, device);
    cb_recording_apply(&run->input, plan);
    if (options->input && options->ticks == CB_NO_LIMIT)
        plan->tick_limit = run->input.tick_limit;
    /* What the command line says outright goes before what a recording says. */
    if (options->device || options->screen_width)
        plan->device = *device;
    if (options->has_seed)
        plan->seed = options->seed;
    if (options->fps)
        plan->fps = options->fps;
    if (options->font_file)
        plan->font_file = options->font_file;
    return cb_plan_carry_out(options, &plan->device, play, run);
}

static int run_for_contact_sheet(const cb_device *device, const char *screenshot, void *context)
{
    loaded_run *run = context;
    cb_options options = *run->options;
    options.is_headless = true;
    options.outputs.screenshot = screenshot;
    return run_on(device, &options, run);
}

static bool can_make_contact_sheet(const cb_options *options, cb_problem *problem)
{
    const cb_output_paths *outputs = &options->outputs;
    if (!outputs->screenshot)
        return cb_refuse(problem, "--device all needs --screenshot FILE.png, for the sheet");
    if (outputs->gif || outputs->wav || options->record || options->data_folder ||
        options->screen_width || (outputs->trace && strcmp(outputs->trace, "-") != 0))
        return cb_refuse(problem, "--device all makes many runs, so it cannot go with --screen, "
                                  "--data, --record, --gif, --wav or a --trace file");
    return true;
}

int cb_command_run(const cb_options *options)
{
    loaded_run run = {.options = options};
    const bool is_for_all = options->device && strcasecmp(options->device, "all") == 0;
    cb_device device;
    cb_problem problem;
    int exit_code;
    if ((options->is_linked && !cb_link_connect(&run.input.script, &problem)) ||
        !find_midlet(&run, &problem) || !describe_or_build(&run, &problem) ||
        !read_input(&run, &problem) ||
        !(is_for_all ? can_make_contact_sheet(options, &problem)
                     : cb_plan_device(options, &run.plugin, &device, &problem)) ||
        !load(&run, &problem))
        exit_code = cb_report_bad_input(&problem);
    else if (is_for_all)
        exit_code = cb_contact_sheet(options->outputs.screenshot, run_for_contact_sheet, &run);
    else
        exit_code = run_on(&device, options, &run);
    if (options->is_linked)
        cb_link_report_end(exit_code);
    cb_recording_free(&run.input);
    cb_plugin_close(&run.plugin);
    return exit_code;
}
