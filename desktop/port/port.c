#include "desktop/port/port.h"

#include <string.h>

#include "base/exit_code.h"
#include "desktop/cli/commands.h"
#include "desktop/port/translation.h"
#include "desktop/project/meson_file.h"
#include "desktop/project/templates.h"
#include "translator/base/escape.h"

static bool write_meson_file(const cb_translation *c, cb_staging *staging, cb_problem *problem)
{
    const char **sources = NULL;
    int count = 0;
    for (int i = 0; i < c->file_count; i++)
        if (cb_has_suffix(c->files[i].name, ".c") && !strchr(c->files[i].name, '/'))
            CB_APPEND(sources, count, c->files[i].name);
    return cb_project_write_meson_file(staging, staging->id, sources, count, problem);
}

static bool write_project(const cb_translated_game *game, cb_staging *staging, cb_problem *problem)
{
    const cb_template_field none[] = {{0}};
    return cb_staging_write(staging, cb_arena_format("%s.jad", staging->id), game->descriptor,
                            strlen(game->descriptor), problem) &&
           cb_game_write(game, staging, problem) && write_meson_file(&game->c, staging, problem) &&
           cb_template_write(staging, "gitignore", ".gitignore", none, problem);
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
        cb_log("it uses %s that candybar lacks; such a use throws, as on a phone without it:",
               count_of(c->missing_count, "class or member", "classes or members"));
    for (int i = 0; i < c->missing_count; i++)
        cb_log("  missing: %s", c->missing[i]);
    cb_log("play it with 'candybar run .' in that folder; PORTING.md there is a map of the code");
}

int cb_command_port(const cb_options *options)
{
    const char *path = options->arguments[1], *folder = options->arguments[2];
    cb_problem problem;
    cb_translated_game game;
    cb_staging staging = {0};
    const bool is_ported = cb_game_translate(&game, path, options, stderr, &problem) &&
                           cb_staging_begin(&staging, folder, &problem) &&
                           write_project(&game, &staging, &problem) &&
                           cb_staging_commit(&staging, &problem);
    cb_staging_end(&staging);
    if (is_ported)
        report(&game, folder);
    cb_arena_free();
    return is_ported ? CB_EXIT_OK : cb_report_bad_input(&problem);
}
