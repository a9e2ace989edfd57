#include "desktop/export/export.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/exit_code.h"
#include "desktop/cli/commands.h"
#include "desktop/cli/locations.h"
#include "desktop/cli/output_guard.h"
#include "desktop/cli/plan.h"
#include "desktop/export/job.h"
#include "desktop/port/game.h"
#include "desktop/port/game_cache.h"
#include "desktop/project/sources.h"
#include "frontends/signals.h"

#define TARGETS "linux, windows, web or libretro"

static const char *const target_names[] = {[CB_FOR_LINUX] = "linux",
                                           [CB_FOR_WEB] = "web",
                                           [CB_FOR_WINDOWS] = "windows",
                                           [CB_FOR_LIBRETRO] = "libretro"};

static bool choose_target(cb_export_job *job)
{
    const char *name = job->options->target;
    if (!name)
        return cb_refuse(job->problem, "export needs --target, with " TARGETS);
    for (int i = 0; i < CB_COUNT(target_names); i++) {
        job->target = (cb_target)i;
        job->target_name = target_names[i];
        if (strcasecmp(name, target_names[i]) == 0)
            return true;
    }
    return cb_refuse(job->problem, "--target '%.200s': expected " TARGETS, name);
}

/* If they were ignored, whoever gave one would believe that it had been built into the export. */
static bool has_no_option_of_a_run(const cb_options *o, cb_problem *problem)
{
    const bool has_output =
        o->outputs.trace || o->outputs.screenshot || o->outputs.gif || o->outputs.wav || o->record;
    const bool has_other = o->is_headless || o->is_strict || o->is_sanitized || o->is_watching ||
                           o->is_inspecting || o->has_seed || o->input || o->data_folder ||
                           o->scale || o->fps || o->speed > 0 || o->ticks != CB_NO_LIMIT ||
                           o->time != CB_NO_LIMIT;
    return !(has_output || has_other) ||
           cb_refuse(problem, "export takes only --target, --device, --screen, --property, "
                              "--font, --path, --plain and --names");
}

/* A bundled midlet is installed without its sources, so each kit has them. */
static bool find_sources_of_built(cb_export_job *job, char path[CB_PATH_SIZE])
{
    char bundled[CB_PATH_SIZE], library[CB_PATH_SIZE];
    cb_plugin built = {0};
    bool is_found = cb_plugin_describe(&built, path, job->problem);
    if (is_found)
        is_found = (cb_bundled_folder(bundled, "midlets") &&
                    cb_path_format(library, "%s/%s/%s.so", bundled, built.id, built.id) &&
                    cb_is_same_file(library, built.library_path)) ||
                   cb_refuse(job->problem,
                             "%.800s: this is compiled already; export needs its sources", path);
    is_found = is_found && cb_export_find_kit(job) &&
               cb_path_format(path, "%s/midlets/%s", job->kit, built.id);
    cb_plugin_close(&built);
    return is_found;
}

static bool find_game(cb_export_job *job, char path[CB_PATH_SIZE])
{
    cb_plugin *plugin = &job->plugin;
    cb_problem *problem = job->problem;
    if (!cb_find_midlet(path, job->options, problem))
        return false;
    const bool is_java = cb_is_java_game(path);
    if (!is_java && !cb_project_has_sources(path) && !find_sources_of_built(job, path))
        return false;
    if (!cb_export_find_kit(job) ||
        !(is_java ? cb_game_prepare(plugin, path, job->options, stderr, problem)
                  : cb_project_describe(plugin, path, problem)))
        return false;
    if (!cb_project_locate(&job->project, is_java ? plugin->translation : path))
        return cb_refuse(problem, "%.800s: %s", path, strerror(errno));
    return (cb_properties_merge(&plugin->properties, &job->options->properties) ||
            cb_refuse(problem, "--property: more than %d properties", CB_MAX_PROPERTIES)) &&
           cb_plan_device(job->options, plugin, &job->device, problem);
}

/* `source` is the game that is being exported. A NULL `path` is no file. */
static bool may_write(const cb_export_job *job, const char *source, const char *path)
{
    if (!path)
        return true;
    cb_options options = *job->options;
    options.export_file = path;
    if (cb_file_size(path) >= 0 && !cb_is_file(path))
        return cb_refuse(job->problem, "%.800s: is not an ordinary file", path);
    return cb_guard_outputs(&options, NULL, job->problem) &&
           cb_guard_midlet(&options, source, &job->plugin, job->problem) &&
           (cb_can_write(path) || cb_refuse(job->problem, "%.800s: %s", path, strerror(errno)));
}

static bool prepare_room(cb_export_job *job)
{
    const char *base = getenv("TMPDIR");
    char work[CB_PATH_SIZE];
    if (!cb_path_format(work, "%s/candybar-export-XXXXXX", base && *base == '/' ? base : "/tmp") ||
        !mkdtemp(work))
        return cb_refuse(job->problem, "%.800s: %s; set TMPDIR", work, strerror(errno));
    memcpy(job->work, work, sizeof work);
    /* The guard looks beside a midlet's library for what the compiler has read. */
    bool has_room = (job->plugin.library_path = cb_format("%s/result", work)) != NULL;
    cb_pile *piles[] = {&job->sounds, &job->glyphs, &job->notices};
    for (int i = 0; i < CB_COUNT(piles); i++)
        has_room &= (piles[i]->file = open_memstream(&piles[i]->bytes, &piles[i]->size)) != NULL;
    return has_room || cb_refuse(job->problem, "out of memory");
}

static void clean_up(cb_export_job *job)
{
    cb_crew_dismiss(&job->crew);
    if (*job->work)
        cb_remove_tree(job->work);
    cb_pile *piles[] = {&job->sounds, &job->glyphs, &job->notices};
    for (int i = 0; i < CB_COUNT(piles); i++) {
        if (piles[i]->file)
            fclose(piles[i]->file);
        free(piles[i]->bytes);
    }
    cb_plugin_close(&job->plugin);
}

static bool build(cb_export_job *job)
{
    const cb_target target = job->target;
    return cb_export_bundle(job) && (target != CB_FOR_WINDOWS || cb_export_describe_program(job)) &&
           cb_export_link(job) && (target != CB_FOR_WEB || cb_export_write_page(job)) &&
           (target != CB_FOR_LIBRETRO || cb_export_describe_core(job));
}

static bool export(cb_export_job *job)
{
    const char *file = job->options->arguments[2];
    char source[CB_PATH_SIZE], info[CB_PATH_SIZE];
    if (!choose_target(job) || !has_no_option_of_a_run(job->options, job->problem))
        return false;
    if (!*file || file[strlen(file) - 1] == '/')
        return cb_refuse(job->problem, "'%.800s': expected the name of a file to write", file);
    const int stem = (int)(strlen(file) - (cb_has_suffix(file, ".so") ? strlen(".so") : 0));
    if (!cb_path_format(info, "%.*s.info", stem, file))
        return cb_refuse(job->problem, "%.200s...: the path is too long", file);
    const char *second = job->target == CB_FOR_LIBRETRO ? info : NULL;
    /* The outputs are checked again after compiling, which tells what headers the sources use. */
    return find_game(job, source) && may_write(job, source, file) &&
           may_write(job, source, second) && prepare_room(job) && cb_export_compile(job) &&
           may_write(job, source, file) && may_write(job, source, second) && build(job) &&
           !cb_signals_want_quit() && cb_export_publish(job, file, second);
}

int cb_command_export(const cb_options *options)
{
    cb_problem problem;
    cb_export_job job = {options, .problem = &problem};
    cb_signals_install();
    const bool is_exported = export(&job);
    clean_up(&job);
    if (!is_exported && cb_signals_want_quit())
        cb_refuse(&problem, "the export was cancelled");
    return is_exported ? CB_EXIT_OK : cb_report_bad_input(&problem);
}
