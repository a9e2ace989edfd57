/* A kit is what `./dev targets` builds for a target: the runtime, a host, and recipe.sh. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "config.h"
#include "desktop/export/fingerprint.h"
#include "desktop/export/job.h"
#include "desktop/project/compiler.h"

enum { MOST_JOBS = 32 };

/* The same as tools/targets.py finds. */
static bool find_kits(char folder[CB_PATH_SIZE])
{
    char cache[CB_PATH_SIZE];
    const char *chosen = getenv("CANDYBAR_TARGETS");
    if (chosen && *chosen)
        return cb_path_absolute(folder, chosen);
    return cb_user_folder(cache, "XDG_CACHE_HOME", ".cache") &&
           cb_path_format(folder, "%s/targets", cache);
}

bool cb_export_find_kit(cb_export_job *job)
{
    char kits[CB_PATH_SIZE];
    size_t size;
    char *fingerprint = NULL;
    if (find_kits(kits) && cb_path_format(job->kit, "%s/%s/kit", kits, job->target_name))
        fingerprint = (char *)cb_export_read(job, job->kit, "fingerprint", &size);
    const bool is_ours = fingerprint && strcmp(fingerprint, cb_fingerprint_of_kits) == 0;
    if (!is_ours)
        cb_refuse(job->problem,
                  "the target %s is not set up%s; in candybar's sources, run './dev targets %s'",
                  job->target_name, fingerprint ? " for this build of candybar" : "",
                  job->target_name);
    free(fingerprint);
    return is_ours;
}

static cb_names start_recipe(const cb_export_job *job, const char *step)
{
    cb_names command = {0};
    cb_names_add(&command, "sh");
    cb_names_take(&command, cb_format("%s/recipe.sh", job->kit));
    cb_names_add(&command, job->target_name);
    cb_names_add(&command, step);
    return command;
}

/* Frees the command. */
static bool start(cb_export_job *job, cb_compiler_job *process, cb_names command)
{
    const bool is_started = cb_compiler_start(process, &command, &job->crew, job->problem);
    cb_names_free(&command);
    return is_started;
}

/* Every path is from the root, so none can pass for an option. */
static cb_names compile_command(const cb_export_job *job, const char *source, int number)
{
    static const char *const header_folders[] = {"", "/src", "/include"};
    cb_names command = start_recipe(job, "compile");
    cb_names_add_words(&command, MIDLET_FLAGS " -MMD -MT object -x c -c");
    cb_names_add(&command,
                 job->plugin.translation ? "-w" : "-Werror=implicit-function-declaration");
    for (int i = 0; i < CB_COUNT(header_folders) && job->project.is_folder; i++)
        cb_names_take(&command, cb_format("-iquote%s%s", job->project.folder, header_folders[i]));
    cb_names_add(&command, source);
    cb_names_add(&command, "-MF");
    cb_names_take(&command, cb_format("%s/part-%05d.d", job->work, number));
    cb_names_add(&command, "-o");
    cb_names_take(&command, cb_format("%s/part-%05d.o", job->work, number));
    return command;
}

static bool run_linker(cb_export_job *job, const char *step)
{
    cb_names command = start_recipe(job, step);
    cb_names_add(&command, job->work);
    if (!job->needs_pictures)
        cb_names_add(&command, "pictures");
    if (job->rendered_count == 0)
        cb_names_add(&command, "vorbis");
    cb_compiler_job process;
    return start(job, &process, command) &&
           (cb_compiler_finish(&process, stderr) ||
            cb_refuse(job->problem, "%s: does not link for %s", job->options->arguments[1],
                      job->target_name));
}

bool cb_export_compile(cb_export_job *job)
{
    cb_names sources = {0};
    cb_project_list_sources(&job->project, &sources);
    bool is_fine = !sources.is_incomplete || cb_refuse(job->problem, "out of memory");
    const int most = cb_clamp(sysconf(_SC_NPROCESSORS_ONLN) + 1, 1, MOST_JOBS);
    cb_compiler_job processes[MOST_JOBS];
    /* Nothing starts after a failure: an error in a header would be told once for each source. */
    for (int started = 0, ended = 0; ended < started || (is_fine && started < sources.count);) {
        if (is_fine && started < sources.count && started - ended < most) {
            is_fine = start(job, &processes[started % most],
                            compile_command(job, sources.items[started], started));
            started += is_fine;
            continue;
        }
        if (!cb_compiler_finish(&processes[ended % most], is_fine ? stderr : NULL) && is_fine)
            is_fine = cb_refuse(job->problem, "%s: does not compile for %s", sources.items[ended],
                                job->target_name);
        ended++;
    }
    cb_names_free(&sources);
    return is_fine && run_linker(job, "join");
}

bool cb_export_link(cb_export_job *job)
{
    return run_linker(job, "link");
}
