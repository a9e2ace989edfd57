#include <signal.h>
#include <string.h>
#include <strings.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/exit_code.h"
#include "base/utf8.h"
#include "desktop/cli/commands.h"
#include "desktop/cli/output_guard.h"
#include "desktop/cli/plan.h"
#include "desktop/devices/contact_sheet.h"
#include "desktop/devices/profiles.h"
#include "desktop/guest/debugger.h"
#include "desktop/launcher/catalog.h"
#include "desktop/port/game.h"
#include "desktop/port/handset_choice.h"
#include "desktop/replay/sitting.h"
#include "frontends/signals.h"

bool cb_find_midlet(char path[CB_PATH_SIZE], const cb_options *options, cb_problem *problem)
{
    const char *name = options->arguments[1];
    cb_catalog catalog = {0};
    bool is_found = cb_catalog_scan(&catalog, options, name, problem);
    const cb_catalog_entry *entry = cb_catalog_find(&catalog, name);
    if (is_found && (entry || strpbrk(name, "/.") || access(name, F_OK) == 0))
        is_found = cb_path_format(path, "%s", entry ? entry->path : name) ||
                   cb_refuse(problem, "%.80s...: the path is too long", name);
    else if (is_found)
        is_found = cb_catalog_scan(&catalog, options, NULL, problem) &&
                   cb_catalog_refuse_id(&catalog, name, problem);
    cb_catalog_free(&catalog);
    return is_found;
}

static int play(const cb_frontend *frontend, void *context)
{
    cb_timeline *timeline = context;
    cb_problem problem;
    const char *record = timeline->options->record;
    if (record && !cb_timeline_record_to(timeline, record, &problem))
        return cb_report_bad_input(&problem);
    cb_sit(timeline, frontend);
    cb_guest_close(&timeline->transport.take.guest);
    return timeline->transport.take.guest.exit_code;
}

/*
 * In a window the midlet is kept apart, for checkpoints and for --watch. A debugger wants it in the
 * process that it follows.
 */
static cb_lodging choose_lodging(const cb_options *options)
{
    return (cb_lodging){
        .is_apart = !options->is_headless && !cb_has_debugger(),
        .has_stdin = true,
        .patience_ms = options->is_watching ? CB_HANG_MS : 0,
    };
}

/* Whoever started us sees the same as if the midlet had been in this process. */
static int follow_in_death(const cb_process *child)
{
    if (WIFEXITED(child->status))
        return WEXITSTATUS(child->status);
    const int number = WTERMSIG(child->status);
    cb_signals_report_crash(number, child->activity);
    fflush(NULL);
    prctl(PR_SET_DUMPABLE, 0); /* its core is the one to look at */
    signal(number, SIG_DFL);
    raise(number);
    return CB_EXIT_MIDLET_FAILED;
}

/* Says which handset was chosen for a Java game, unless an option or a recording overrides it. */
static void tell_choice(const cb_take *take)
{
    const cb_options *options = take->reel->options;
    const char *chosen = cb_properties_get(&take->plugin->properties, CB_CHOSEN_PROPERTY);
    const char *device = cb_properties_get(&take->plugin->properties, CB_DEVICE_PROPERTY);
    if (chosen && device && cb_starts_with(chosen, device) && !options->device &&
        !options->screen_width && !take->reel->recording.has_header)
        cb_log("the handset is %s", chosen);
}

static int run_on(const cb_device *device, cb_timeline *timeline)
{
    const cb_take *take = &timeline->transport.take;
    cb_problem problem;
    cb_reel_plan(take->reel, device);
    tell_choice(take);
    if (!cb_timeline_open(timeline, choose_lodging(timeline->options), &problem))
        return cb_report_bad_input(&problem);
    return cb_plan_carry_out(timeline->options, &take->reel->setup.device, play, timeline);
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

static bool suits_midlet(const cb_options *options, const char *path, cb_problem *problem)
{
    return (!options->is_plain && !options->names_file) || cb_is_java_game(path) ||
           cb_refuse(problem, "%s is for translating, and %s is not a Java game",
                     options->is_plain ? "--plain" : "--names", path);
}

int cb_command_run(const cb_options *options)
{
    const bool is_for_all = options->device && strcasecmp(options->device, "all") == 0;
    cb_options chosen = *options;
    chosen.is_headless |= is_for_all;
    char path[CB_PATH_SIZE];
    cb_timeline timeline = {0};
    const cb_take *take = &timeline.transport.take;
    cb_device device;
    cb_problem problem;
    int exit_code;
    if (!cb_find_midlet(path, options, &problem) || !suits_midlet(options, path, &problem) ||
        !cb_timeline_load(&timeline, path, &chosen, &problem) ||
        !cb_guard_outputs(options, take->reel->recording.font_file, &problem) ||
        !cb_guard_midlet(options, path, take->plugin, &problem) ||
        !(is_for_all ? can_make_contact_sheet(options, &problem)
                     : cb_plan_device(options, take->plugin, &device, &problem)))
        exit_code = cb_report_bad_input(&problem);
    else if (is_for_all)
        exit_code = cb_contact_sheet(&timeline);
    else
        exit_code = run_on(&device, &timeline);
    const int closing_code = cb_timeline_close(&timeline);
    const cb_process *child = &take->guest.process;
    if (child->has_died && !is_for_all && exit_code != CB_EXIT_BAD_INPUT)
        return follow_in_death(child);
    return exit_code ? exit_code : closing_code;
}
