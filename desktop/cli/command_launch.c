#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "desktop/cli/commands.h"
#include "desktop/cli/output_guard.h"
#include "desktop/cli/plan.h"
#include "desktop/launcher/launcher.h"
#include "desktop/replay/recording.h"

static bool opens_only_what_exists(const char *path, const cb_script *script,
                                   const cb_catalog *catalog, cb_problem *problem)
{
    for (int i = 0; i < script->count; i++) {
        const cb_input *event = &script->events[i];
        if (event->kind != CB_INPUT_OPEN || cb_catalog_find(catalog, event->text) ||
            access(event->text, F_OK) == 0)
            continue;
        cb_problem cause;
        cb_catalog_refuse_id(catalog, event->text, &cause);
        return cb_refuse(problem, "%s:%d: %s", path, event->line, cause.text);
    }
    return true;
}

/* A game on the command line is opened as if by an `open` line at time 0. */
static bool add_first_game(cb_script *script, const char *path, cb_problem *problem)
{
    if (access(path, F_OK) != 0)
        return cb_refuse(problem, "%s: %s", path, strerror(errno));
    char *text = strdup(path);
    return (text && cb_script_add(script, (cb_input){.kind = CB_INPUT_OPEN, .text = text})) ||
           cb_refuse(problem, "%s: out of memory", path);
}

int cb_command_launch(const cb_options *options)
{
    static char id[] = "Menu";
    cb_catalog catalog = {0};
    cb_recording input = {0};
    cb_device device;
    cb_problem problem;
    int exit_code;
    if (cb_plan_device(options, &(cb_plugin){.id = id}, &device, &problem) &&
        (!options->input || cb_recording_load(&input, options->input, true, &problem)) &&
        (!options->first_game || add_first_game(&input.script, options->first_game, &problem)) &&
        cb_catalog_scan(&catalog, options, NULL, &problem) &&
        opens_only_what_exists(options->input, &input.script, &catalog, &problem) &&
        cb_guard_launcher(options, &catalog, &input.script, &problem) &&
        cb_launcher_open(options, cb_plan(options, &device), &catalog, &input.script, &problem))
        exit_code = cb_plan_carry_out(options, &device, cb_launcher_play, NULL);
    else
        exit_code = cb_report_bad_input(&problem);
    cb_launcher_close();
    cb_recording_free(&input);
    cb_catalog_free(&catalog);
    return exit_code;
}
