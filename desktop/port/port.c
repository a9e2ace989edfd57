#include "desktop/port/port.h"

#include <string.h>

#include "base/exit_code.h"
#include "desktop/cli/commands.h"
#include "desktop/devices/profiles.h"
#include "desktop/port/safety_net.h"
#include "desktop/port/translation.h"
#include "desktop/project/editor_files.h"
#include "desktop/project/meson_file.h"
#include "desktop/project/templates.h"
#include "translator/base/escape.h"

static const char **list_sources(const cb_translation *c, int *count)
{
    const char **sources = NULL;
    for (int i = 0; i < c->file_count; i++)
        if (cb_has_suffix(c->files[i].name, ".c") && !strchr(c->files[i].name, '/'))
            CB_APPEND(sources, *count, c->files[i].name);
    return sources;
}

static bool write_project(const cb_translated_game *game, cb_staging *staging, cb_problem *problem)
{
    const cb_template_field none[] = {{0}};
    int count = 0;
    const char **sources = list_sources(&game->c, &count);
    return cb_staging_write(staging, cb_arena_format("%s.jad", staging->id), game->descriptor,
                            strlen(game->descriptor), problem) &&
           cb_game_write(game, staging, problem) &&
           cb_project_write_meson_file(staging, staging->id, sources, count, problem) &&
           cb_project_write_editor_files(staging, sources, count, problem) &&
           cb_safety_net_write(staging, problem) &&
           cb_template_write(staging, "port/gitignore", ".gitignore", none, problem);
}

static const char *count_of(int count, const char *one, const char *many)
{
    return cb_arena_format("%d %s", count, count == 1 ? one : many);
}

static void report(const cb_translated_game *game, const char *folder)
{
    const cb_translation *c = &game->c;
    cb_log("wrote %s in %s: %s, %s and %s", cb_printable(game->title), folder,
           count_of(c->class_count, "class", "classes"),
           count_of(c->method_count, "method", "methods"),
           count_of(c->resource_count, "resource", "resources"));
    cb_log("its handset is %s", game->handset);
    if (c->missing_count > 0)
        cb_log("it uses %s that cannot be found; such a use throws, as on a phone without it:",
               count_of(c->missing_count, "class or member", "classes or members"));
    for (int i = 0; i < c->missing_count; i++)
        cb_log("  missing: %s", c->missing[i]);
}

static void add_test_and_advise(const char *project)
{
    cb_problem problem;
    const bool has_test = cb_safety_net_record(project, &problem);
    if (!has_test)
        cb_log("warning: it has no test, since no run could be recorded: %s", problem.text);
    cb_log("in that folder, 'candybar run .' plays it%s, and PORTING.md is a map of the code",
           has_test ? ", 'sh tests/check.sh' tells if an edit has changed the game" : "");
}

/* A descriptor can only name a handset, so a profile's file will not do. */
static bool knows_device(const char *name, cb_problem *problem)
{
    cb_device device;
    cb_problem cause;
    return !name || cb_profile_load_known(name, &device, &cause) ||
           cb_refuse(problem, "--device %s", cause.text);
}

int cb_command_port(const cb_options *options)
{
    const char *path = options->arguments[1], *folder = options->arguments[2];
    cb_problem problem;
    cb_translated_game game;
    cb_staging staging = {0};
    const cb_handset_wish wish = {options->device, options->screen_width, options->screen_height};
    const bool is_ported =
        knows_device(options->device, &problem) &&
        cb_game_translate(&game, path, CB_TO_READ, options, wish, stderr, &problem) &&
        cb_staging_begin(&staging, folder, &problem) && write_project(&game, &staging, &problem) &&
        cb_staging_commit(&staging, &problem);
    cb_staging_end(&staging);
    if (is_ported) {
        report(&game, folder);
        add_test_and_advise(staging.target);
    }
    cb_arena_free();
    return is_ported ? CB_EXIT_OK : cb_report_bad_input(&problem);
}
