#include "desktop/project/make.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "desktop/cli/locations.h"
#include "desktop/project/cache.h"
#include "desktop/project/compiler.h"
#include "desktop/project/hash.h"
#include "desktop/project/progress.h"
#include "desktop/project/sources.h"
#include "desktop/project/stamp.h"

/* From that much stale C on, a build is long enough for its progress to be printed. */
enum { MAX_JOBS = 32, LONG_BUILD_BYTES = 192 << 10 };

typedef struct {
    int source;
    int64_t size;
    uint64_t recipe;
} task;

typedef struct {
    const cb_make_order *order;
    cb_project project;
    cb_toolchain tools;
    cb_names sources;
    cb_names stems; /* for each source, its object's path without ".o" */
    cb_cache cache;
    cb_stamps stamps;
    cb_crew crew;
    char headers[CB_PATH_SIZE], runtime[CB_PATH_SIZE];
    task *tasks; /* one for each stale source */
    int task_count;
    bool is_long, is_beyond_tcc;
    cb_problem *problem;
} build;

typedef struct {
    cb_compiler_job job;
    const task *task;
    struct timespec started;
} compilation;

static cb_names start_command(const cb_toolchain *tools)
{
    cb_names command = {0};
    for (int i = 0; i < tools->compiler.count; i++)
        cb_names_add(&command, tools->compiler.items[i]);
    return command;
}

/* Every path is from the root, so none can pass for an option. */
static cb_names compile_command(const build *b, const cb_toolchain *tools, int source)
{
    cb_names command = start_command(tools);
    cb_names_take(&command, cb_format("-I%s", b->headers));
    cb_toolchain_add_compiling(tools, &command, b->project.is_folder ? b->project.folder : NULL,
                               !b->order->is_in_cache);
    cb_names_add(&command, b->sources.items[source]);
    cb_names_add(&command, "-MF");
    cb_names_take(&command, cb_format("%s.d", b->stems.items[source]));
    cb_names_add(&command, "-o");
    cb_names_take(&command, cb_format("%s.o", b->stems.items[source]));
    return command;
}

/* Frees the command. tcc is done in an instant, and starts nothing, so it needs no crew. */
static bool start(build *b, cb_compiler_job *job, cb_names command)
{
    const bool is_started =
        cb_compiler_start(job, &command, b->tools.is_tcc ? NULL : &b->crew, b->problem);
    cb_names_free(&command);
    return is_started;
}

static int compare_sizes(const void *left, const void *right)
{
    const task *a = left, *b = right;
    return a->size != b->size ? (a->size < b->size) - (a->size > b->size) : a->source - b->source;
}

static bool list_tasks(build *b)
{
    if (!(b->tasks = calloc((size_t)b->sources.count, sizeof *b->tasks)))
        return cb_refuse(b->problem, "%s: out of memory", b->order->name);
    int64_t size = 0;
    for (int i = 0; i < b->sources.count; i++) {
        cb_names command = compile_command(b, &b->tools, i);
        uint64_t recipe = CB_HASH_START;
        cb_hash_names(&recipe, &command);
        cb_names_free(&command);
        if (cb_stamp_is_current(&b->stamps, b->stems.items[i], recipe))
            continue;
        if (b->order->mode == CB_MAKE_NOTHING)
            return cb_refuse(b->problem, "%s: is not built yet", b->order->name);
        b->tasks[b->task_count] = (task){i, cb_file_size(b->sources.items[i]), recipe};
        size += b->tasks[b->task_count++].size;
    }
    b->is_long = size >= LONG_BUILD_BYTES && !b->tools.is_tcc && b->order->aim != CB_AIM_USUAL;
    /* The largest first, so that no processor is left to do it alone at the end. */
    if (b->is_long && b->order->mode == CB_MAKE_NOW)
        qsort(b->tasks, (size_t)b->task_count, sizeof *b->tasks, compare_sizes);
    return true;
}

/* tcc takes a function that nobody declared with only this warning. */
#define UNDECLARED "implicit declaration of function"

static bool finish_tcc(cb_compiler_job *job, char **text)
{
    return cb_compiler_finish_into_text(job, text) && *text && !strstr(*text, UNDECLARED);
}

/* Since that warning fails the build, the user is told that it is an error. */
static void pass_on_from_tcc(const char *text, FILE *messages)
{
    for (const char *found; (found = strstr(text, "warning: " UNDECLARED));
         text = found + strlen("warning"))
        fprintf(messages, "%.*serror", (int)(found - text), text);
    fputs(text, messages);
}

/* The usual compiler explains an error better, and knows more of C. False if it cannot be run. */
static bool ask_second_opinion(build *b, int source)
{
    cb_toolchain usual = cb_toolchain_choose(CB_AIM_DEBUGGING, false);
    cb_names command = compile_command(b, &usual, source);
    cb_names_add(&command, "-fsyntax-only");
    cb_compiler_job job;
    cb_problem ignored;
    const bool is_asked = !usual.is_tcc && cb_compiler_start(&job, &command, &b->crew, &ignored);
    b->is_beyond_tcc = is_asked && cb_compiler_finish(&job, b->order->messages);
    cb_names_free(&command);
    cb_names_free(&usual.compiler);
    return is_asked;
}

static bool finish(build *b, compilation *work, bool is_first_failure)
{
    const int source = work->task->source;
    FILE *messages = b->order->messages;
    char *text = NULL;
    const bool is_compiled =
        b->tools.is_tcc ? finish_tcc(&work->job, &text) : cb_compiler_finish(&work->job, messages);
    if (is_compiled)
        cb_stamp_write(&b->stamps, b->stems.items[source], work->task->recipe,
                       b->order->is_in_cache ? NULL : &work->started);
    /* Drop tcc's warnings about a translation, and its errors once one has been shown. */
    const bool is_dropped = is_compiled
                                ? b->order->is_in_cache
                                : !text || !is_first_failure || ask_second_opinion(b, source);
    if (text && messages && !is_dropped)
        pass_on_from_tcc(text, messages);
    free(text);
    return is_compiled;
}

static int most_jobs(const build *b)
{
    const long processors = sysconf(_SC_NPROCESSORS_ONLN);
    if (b->order->mode == CB_MAKE_MEANWHILE || processors < 1)
        return 1;
    return processors < MAX_JOBS ? (int)processors + 1 : MAX_JOBS;
}

/*
 * Jobs are finished in the order of starting, which keeps the messages in one order too. In a long
 * build that would leave processors idle behind a large class, so there it is whichever is done.
 */
static int next_to_finish(const build *b, const compilation *queue, int running)
{
    for (; b->is_long && running > 1 && !cb_crew_must_stop(&b->crew); cb_compiler_nap())
        for (int i = 0; i < running; i++)
            if (cb_compiler_is_done(&queue[i].job))
                return i;
    return 0;
}

static void report_progress(const build *b, int done)
{
    if (b->order->mode != CB_MAKE_NOW)
        return;
    cb_progress_report("Building", done, b->task_count);
    if (b->is_long)
        cb_log("building %s: %d of %d files done", b->order->name, done, b->task_count);
}

static bool compile_all(build *b)
{
    const int most = most_jobs(b);
    compilation queue[MAX_JOBS];
    int running = 0, next = 0;
    bool is_fine = true;
    /* Nothing starts after a failure: an error in a header would be told once for each source. */
    while (running > 0 || (is_fine && next < b->task_count)) {
        if (is_fine && next < b->task_count && running < most) {
            const task *stale = &b->tasks[next++];
            queue[running] = (compilation){
                .task = stale, .started = cb_stamp_remove(b->stems.items[stale->source])};
            is_fine = start(b, &queue[running].job, compile_command(b, &b->tools, stale->source));
            running += is_fine;
            continue;
        }
        if (is_fine)
            report_progress(b, next - running);
        const int done = next_to_finish(b, queue, running);
        if (!finish(b, &queue[done], is_fine) && is_fine)
            is_fine = cb_refuse(b->problem,
                                cb_crew_must_stop(&b->crew) ? "%s: the build was cancelled"
                                                            : "%s: does not compile",
                                b->sources.items[queue[done].task->source]);
        running--;
        memmove(queue + done, queue + done + 1, (size_t)(running - done) * sizeof *queue);
    }
    return is_fine;
}

static bool link_library(build *b, const char *library)
{
    char unfinished[CB_PATH_SIZE];
    cb_path_format(unfinished, "%s/unfinished", b->cache.folder);
    cb_names command = start_command(&b->tools);
    for (int i = 0; i < b->stems.count; i++)
        cb_names_take(&command, cb_format("%s.o", b->stems.items[i]));
    if (!cb_toolchain_add_linking(&b->tools, &command, b->runtime, b->problem)) {
        cb_names_free(&command);
        return false;
    }
    cb_names_add(&command, "-o");
    cb_names_add(&command, unfinished);
    cb_compiler_job job;
    return start(b, &job, command) &&
           (cb_compiler_finish(&job, b->order->messages) ||
            cb_refuse(b->problem, "%s: does not link", b->order->name)) &&
           ((cb_toolchain_finish_library(&b->tools, unfinished) &&
             rename(unfinished, library) == 0) ||
            cb_refuse(b->problem, "%s: %s", library, strerror(errno)));
}

/* A library is named after what is in its objects, so one that exists is the right one. */
static bool provide_library(build *b, char library[CB_PATH_SIZE])
{
    uint64_t hash = CB_HASH_START;
    for (int i = 0; i < b->stems.count; i++) {
        char object[CB_PATH_SIZE];
        if (!cb_path_format(object, "%s.o", b->stems.items[i]) || !cb_hash_file(&hash, object))
            return cb_refuse(b->problem, "%s: the compiler wrote no object", b->sources.items[i]);
    }
    const char *name = cb_base_name(b->project.path);
    const int length = (int)strlen(name) - (b->project.is_folder ? 0 : (int)strlen(".c"));
    cb_path_format(library, "%s/%.*s-%016" PRIx64 ".so", b->cache.folder, length < 64 ? length : 64,
                   name, hash);
    if (utimensat(AT_FDCWD, library, NULL, 0) == 0)
        return true;
    return b->order->mode == CB_MAKE_NOTHING
               ? cb_refuse(b->problem, "%s: is not linked yet", b->order->name)
               : link_library(b, library);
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
    return !(b->tools.compiler.is_incomplete || b->sources.is_incomplete ||
             b->stems.is_incomplete) ||
           cb_refuse(b->problem, "%s: out of memory", b->order->name);
}

static bool open_cache(build *b)
{
    static const cb_cache_access accesses[] = {[CB_MAKE_NOW] = CB_CACHE_WAIT,
                                               [CB_MAKE_MEANWHILE] = CB_CACHE_TRY,
                                               [CB_MAKE_NOTHING] = CB_CACHE_READ};
    char folder[CB_PATH_SIZE];
    if (!cb_bundled_folder(b->headers, "headers") || !cb_library_folder(folder) ||
        !cb_path_format(b->runtime, "%s/libcandybar.so", folder))
        return cb_refuse(b->problem, "%s: candybar's headers are not installed", b->order->name);
    uint64_t key = CB_HASH_START;
    cb_hash_text(&key, b->project.path);
    cb_hash_text(&key, b->runtime);
    cb_hash_names(&key, &b->tools.compiler);
    return cb_cache_open(&b->cache, b->order->is_in_cache ? &cb_games_store : &cb_builds_store, key,
                         accesses[b->order->mode], b->problem);
}

static bool build_project(build *b, char library[CB_PATH_SIZE])
{
    if (cb_project_locate(&b->project, b->order->path))
        cb_project_list_sources(&b->project, &b->sources);
    if (b->sources.count == 0)
        return cb_refuse(b->problem, "%s: there is no .c file to build", b->order->name);
    if (b->tools.is_tcc && b->tools.is_sanitized)
        return cb_refuse(b->problem, "--sanitize: tcc has no sanitizers; set CC to gcc or clang");
    if (!open_cache(b))
        return false;
    const bool is_built =
        name_objects(b) && list_tasks(b) && compile_all(b) && provide_library(b, library);
    cb_crew_dismiss(&b->crew);
    if (b->order->mode != CB_MAKE_NOTHING)
        cb_cache_trim(&b->cache, &b->stems);
    cb_cache_close(&b->cache);
    return is_built;
}

char *cb_make(const cb_make_order *order, cb_problem *problem)
{
    build b = {.order = order,
               .tools = cb_toolchain_choose(order->aim, order->is_sanitized),
               .crew.is_cancelled = order->is_cancelled,
               .problem = problem};
    char library[CB_PATH_SIZE];
    const bool is_built = build_project(&b, library);
    free(b.tasks);
    cb_stamps_free(&b.stamps);
    cb_names_free(&b.tools.compiler);
    cb_names_free(&b.sources);
    cb_names_free(&b.stems);
    if (b.is_beyond_tcc) {
        cb_make_order again = *order;
        again.aim = CB_AIM_DEBUGGING;
        return cb_make(&again, problem);
    }
    char *path = is_built ? strdup(library) : NULL;
    if (is_built && !path)
        cb_refuse(problem, "%s: out of memory", order->name);
    return path;
}
