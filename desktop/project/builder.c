#include "desktop/project/builder.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "config.h"
#include "desktop/cli/locations.h"
#include "desktop/project/cache.h"
#include "desktop/project/compiler.h"
#include "desktop/project/hash.h"
#include "desktop/project/sources.h"
#include "desktop/project/stamp.h"
#include "frontends/outputs.h"
#include "frontends/watchdog.h"

enum { MAX_JOBS = 32 };

static const char common_flags[] = MIDLET_FLAGS " -fPIC -g -Og -pipe";
/* A method has its `self`, and a callback its parameters, whether or not it needs them. */
static const char compile_flags[] = "-Wall -Wextra -Wno-unused-parameter "
                                    "-Werror=implicit-function-declaration -MMD -MT object -x c -c";

/* Shifting into the sign bit is plain Java. */
static const char sanitizer_flags[] = "-fsanitize=address,undefined -fno-sanitize=shift-base "
                                      "-fno-sanitize-recover=all -fno-omit-frame-pointer";

typedef struct {
    const char *name; /* as the user gave it */
    cb_project project;
    bool sanitize;
    cb_names compiler; /* how every command starts */
    cb_names sources;
    cb_names stems; /* for each source, its object's path without ".o" */
    cb_cache cache;
    char headers[CB_PATH_SIZE];
    FILE *messages;
    cb_problem *problem;
} build;

typedef struct {
    cb_compiler_job job;
    int source;
    uint64_t recipe;
    struct timespec started;
} compilation;

static cb_names start_command(const build *b, const char *flags)
{
    cb_names command = {0};
    for (int i = 0; i < b->compiler.count; i++)
        cb_names_add(&command, b->compiler.items[i]);
    cb_names_add_words(&command, flags);
    return command;
}

/* Every path is from the root, so none can pass for an option. */
static cb_names compile_command(const build *b, int source)
{
    cb_names command = start_command(b, compile_flags);
    cb_names_take(&command, cb_format("-I%s", b->headers));
    /* For quoted includes only, so that a game's own math.h or string.h hides nothing. */
    static const char *const header_folders[] = {"", "/src", "/include"};
    for (int i = 0; i < CB_COUNT(header_folders) && b->project.is_folder; i++)
        cb_names_take(&command, cb_format("-iquote%s%s", b->project.folder, header_folders[i]));
    cb_names_add(&command, b->sources.items[source]);
    cb_names_add(&command, "-MF");
    cb_names_take(&command, cb_format("%s.d", b->stems.items[source]));
    cb_names_add(&command, "-o");
    cb_names_take(&command, cb_format("%s.o", b->stems.items[source]));
    return command;
}

/* Adds to `*running` if the source is stale. False if the compiler could not be started. */
static bool start_if_stale(build *b, int source, compilation *queue, int *running)
{
    cb_names command = compile_command(b, source);
    compilation *next = &queue[*running];
    *next = (compilation){.source = source, .recipe = CB_HASH_START};
    cb_hash_names(&next->recipe, &command);
    bool is_fine = true;
    if (!cb_stamp_is_current(b->stems.items[source], next->recipe)) {
        next->started = cb_stamp_remove(b->stems.items[source]);
        is_fine = cb_compiler_start(&next->job, &command, b->problem);
        *running += is_fine;
    }
    cb_names_free(&command);
    return is_fine;
}

/* Jobs are finished in the order of starting, which keeps the messages in one order too. */
static bool finish_oldest(build *b, compilation *queue, int *running)
{
    const bool is_compiled = cb_compiler_finish(&queue->job, b->messages);
    if (is_compiled)
        cb_stamp_write(b->stems.items[queue->source], queue->recipe, queue->started);
    *running -= 1;
    memmove(queue, queue + 1, (size_t)*running * sizeof *queue);
    return is_compiled;
}

static bool compile_all(build *b)
{
    const long processors = sysconf(_SC_NPROCESSORS_ONLN);
    const int most = processors < 1 ? 1 : processors < MAX_JOBS ? (int)processors + 1 : MAX_JOBS;
    compilation queue[MAX_JOBS];
    int running = 0, next = 0;
    bool is_fine = true;
    /* Nothing starts after a failure: an error in a header would be told once for each source. */
    while (running > 0 || (is_fine && next < b->sources.count)) {
        if (is_fine && next < b->sources.count && running < most) {
            is_fine = start_if_stale(b, next++, queue, &running);
            continue;
        }
        const char *source = b->sources.items[queue->source];
        char progress[64];
        snprintf(progress, sizeof progress, "Building: %d of %d", next - running + 1,
                 b->sources.count);
        cb_outputs_message(progress);
        if (!finish_oldest(b, queue, &running) && is_fine)
            is_fine = cb_refuse(b->problem,
                                cb_watchdog_is_impatient() ? "%s: the build was cancelled"
                                                           : "%s: does not compile",
                                source);
    }
    return is_fine;
}

/* Linking against the runtime makes a missing function the linker's error, with its line. */
static bool link_library(build *b, const char *runtime, const char *library)
{
    char sanitizer[CB_PATH_SIZE], unfinished[CB_PATH_SIZE];
    bool is_clangs = false;
    if (b->sanitize && !cb_compiler_find_sanitizer(sanitizer, &is_clangs, b->problem))
        return false;
    cb_path_format(unfinished, "%s/unfinished", b->cache.folder);
    cb_names command = start_command(b, "-shared -Wl,--no-undefined");
    for (int i = 0; i < b->stems.count; i++)
        cb_names_take(&command, cb_format("%s.o", b->stems.items[i]));
    cb_names_add(&command, runtime);
    cb_names_add_words(&command, is_clangs ? "-shared-libasan -lm -o" : "-lm -o");
    cb_names_add(&command, unfinished);
    cb_compiler_job job;
    const bool is_linked = cb_compiler_start(&job, &command, b->problem) &&
                           (cb_compiler_finish(&job, b->messages) ||
                            cb_refuse(b->problem, "%s: does not link", b->name)) &&
                           (rename(unfinished, library) == 0 ||
                            cb_refuse(b->problem, "%s: %s", library, strerror(errno)));
    cb_names_free(&command);
    return is_linked;
}

/* A library is named after what is in its objects, so one that exists is the right one. */
static bool provide_library(build *b, cb_plugin *plugin, const char *runtime)
{
    uint64_t hash = CB_HASH_START;
    for (int i = 0; i < b->stems.count; i++) {
        char object[CB_PATH_SIZE];
        if (!cb_path_format(object, "%s.o", b->stems.items[i]) || !cb_hash_file(&hash, object))
            return cb_refuse(b->problem, "%s: the compiler wrote no object", b->sources.items[i]);
    }
    plugin->library_path =
        cb_format("%s/%.64s-%016" PRIx64 ".so", b->cache.folder, plugin->id, hash);
    if (!plugin->library_path)
        return cb_refuse(b->problem, "%s: out of memory", b->name);
    if (utimensat(AT_FDCWD, plugin->library_path, NULL, 0) == 0)
        return true;
    return link_library(b, runtime, plugin->library_path);
}

static bool name_objects(build *b)
{
    for (int i = 0; i < b->sources.count; i++) {
        const char *source = b->sources.items[i];
        uint64_t hash = CB_HASH_START;
        cb_hash_text(&hash, source);
        cb_names_take(&b->stems, cb_format("%s/%.64s-%016" PRIx64, b->cache.folder,
                                           strrchr(source, '/') + 1, hash));
    }
    return !(b->compiler.is_incomplete || b->sources.is_incomplete || b->stems.is_incomplete) ||
           cb_refuse(b->problem, "%s: out of memory", b->name);
}

static bool build_in_cache(build *b, cb_plugin *plugin)
{
    char folder[CB_PATH_SIZE], runtime[CB_PATH_SIZE];
    if (!cb_bundled_folder(b->headers, "headers") || !cb_library_folder(folder) ||
        !cb_path_format(runtime, "%s/libcandybar.so", folder))
        return cb_refuse(b->problem, "%s: candybar's headers are not installed", b->name);
    uint64_t key = CB_HASH_START;
    cb_hash_text(&key, b->project.path);
    cb_hash_text(&key, runtime);
    cb_hash_names(&key, &b->compiler);
    if (!cb_cache_open(&b->cache, key, b->problem))
        return false;
    const bool is_built = name_objects(b) && compile_all(b) && provide_library(b, plugin, runtime);
    cb_cache_trim(&b->cache, &b->stems);
    cb_cache_close(&b->cache);
    return is_built;
}

static bool build_project(build *b, cb_plugin *plugin)
{
    if (cb_project_locate(&b->project, b->name))
        cb_project_list_sources(&b->project, &b->sources);
    if (b->sources.count == 0)
        return cb_refuse(b->problem, "%s: there is no .c file to build", b->name);
    cb_compiler_add_name(&b->compiler);
    cb_names_add_words(&b->compiler, common_flags);
    cb_names_add_words(&b->compiler, b->sanitize ? sanitizer_flags : "");
    return build_in_cache(b, plugin);
}

bool cb_project_build(cb_plugin *plugin, const char *path, bool sanitize, char **messages,
                      cb_problem *problem)
{
    char *text = NULL;
    size_t size = 0;
    build b = {.name = path, .sanitize = sanitize, .problem = problem};
    b.messages = open_memstream(&text, &size);
    const bool is_built = (b.messages || cb_refuse(problem, "%s: out of memory", path)) &&
                          cb_project_describe(plugin, path, problem) && build_project(&b, plugin);
    if (b.messages)
        fclose(b.messages);
    if (size > 0)
        fwrite(text, 1, size, stderr);
    if (messages)
        *messages = size > 0 ? text : NULL;
    if (!messages || size == 0)
        free(text);
    cb_names_free(&b.compiler);
    cb_names_free(&b.sources);
    cb_names_free(&b.stems);
    return is_built;
}
