#include "desktop/port/port.h"

#include <string.h>

#include "base/exit_code.h"
#include "desktop/cli/commands.h"
#include "desktop/port/escape.h"
#include "desktop/port/project.h"
#include "desktop/project/meson_file.h"

/* A JAR's file name is all that names a suite with no properties. */
static const char *file_stem(const char *path)
{
    const char *name = cb_base_name(path);
    const char *dot = strrchr(name, '.');
    char *stem = cb_trim(cb_arena_copy(name, dot ? (size_t)(dot - name) : strlen(name)));
    return *stem ? cb_printable(stem) : "Game";
}

static bool write_project(const cb_port_project *project, const char *folder, cb_problem *problem)
{
    const cb_game *game = &project->game;
    const char *descriptor = cb_suite_descriptor(game->suite, game->name);
    if (strlen(descriptor) > CB_DESCRIPTOR_LIMIT ||
        game->suite->properties.count > CB_MAX_PROPERTIES - 2)
        return cb_refuse(problem, "%s: its properties pass the limit of a descriptor",
                         game->suite->jar.path);

    cb_staging staging;
    char descriptor_name[CB_PATH_SIZE];
    bool is_written =
        cb_staging_begin(&staging, folder, problem) &&
        cb_path_format(descriptor_name, "%s.jad", staging.id) &&
        cb_staging_write(&staging, descriptor_name, descriptor, strlen(descriptor), problem) &&
        cb_project_write_meson_file(&staging, staging.id, project->sources, project->source_count,
                                    problem);
    for (int i = 0; is_written && i < project->file_count; i++) {
        const cb_file *file = &project->files[i];
        is_written = cb_staging_write(&staging, file->name, file->bytes, file->size, problem);
    }
    is_written = is_written && cb_staging_commit(&staging, problem);
    cb_staging_end(&staging);
    return is_written;
}

static void report(const cb_game *game, const char *folder)
{
    int methods = 0, missing = 0;
    for (int i = 0; i < game->class_count; i++)
        for (int j = 0; j < game->classes[i]->java.method_count; j++)
            methods += game->classes[i]->methods[j].body_name != NULL;
    for (int i = 0; i < game->use_count; i++)
        missing += !*game->uses[i]->c;
    cb_log("wrote %s, for %s. Classes: %d. Resources: %d. Platform methods: %d, not offered: %d.",
           folder, cb_printable(game->name), game->class_count, game->resource_count,
           game->use_count, missing);
    cb_log("method bodies are not translated: %d are marked " CB_MARKER ". Read %s/PORTING.md, and "
           "start it with 'candybar run .' in that folder.",
           methods, folder);
}

int cb_command_port(const cb_options *options)
{
    const char *path = options->arguments[1], *folder = options->arguments[2];
    cb_problem problem;
    cb_suite suite;
    cb_port_project project;
    const bool is_ported =
        cb_suite_read(&suite, path, &problem) &&
        cb_port_project_make(&project, &suite, cb_suite_name(&suite, file_stem(path)), &problem) &&
        write_project(&project, folder, &problem);
    if (is_ported)
        report(&project.game, folder);
    cb_properties_free(&suite.properties);
    cb_arena_free();
    return is_ported ? CB_EXIT_OK : cb_report_bad_input(&problem);
}
