#include "desktop/project/new.h"

#include "base/exit_code.h"
#include "desktop/cli/commands.h"
#include "desktop/project/meson_file.h"
#include "desktop/project/templates.h"

static const char *const sources[] = {"game.c"};

static bool write_project(cb_staging *staging, cb_problem *problem)
{
    char descriptor[CB_PATH_SIZE];
    cb_path_format(descriptor, "%s.jad", staging->id);
    const struct {
        const char *template_name, *name;
    } files[] = {
        {"game.c", "game.c"},
        {"game.jad", descriptor},
        {"README.md", "README.md"},
        {"gitignore", ".gitignore"},
        {"res/icon.png", "res/icon.png"},
        {"tests/check.sh", "tests/check.sh"},
        {"tests/round.script", "tests/round.script"},
        {"tests/round.expected", "tests/round.expected"},
    };
    const cb_template_field fields[] = {{"@ID@", staging->id}, {0}};
    for (int i = 0; i < CB_COUNT(files); i++)
        if (!cb_template_write(staging, files[i].template_name, files[i].name, fields, problem))
            return false;
    return cb_project_write_meson_file(staging, staging->id, sources, CB_COUNT(sources), problem);
}

int cb_command_new(const cb_options *options)
{
    const char *path = options->arguments[1];
    cb_staging staging;
    cb_problem problem;
    const bool is_written = cb_staging_begin(&staging, path, &problem) &&
                            write_project(&staging, &problem) &&
                            cb_staging_commit(&staging, &problem);
    cb_staging_end(&staging);
    if (!is_written)
        return cb_report_bad_input(&problem);
    cb_log("wrote a game in %s; play it with 'candybar run .' in that folder", path);
    return CB_EXIT_OK;
}
