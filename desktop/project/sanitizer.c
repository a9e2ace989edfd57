#include "desktop/project/sanitizer.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/exit_code.h"
#include "desktop/project/compiler.h"

/* Ours goes first: the sanitizer must be the first library, and the user's options should win. */
static bool prepend(const char *variable, const char *ours)
{
    const char *theirs = getenv(variable);
    char *value = theirs && *theirs ? cb_format("%s:%s", ours, theirs) : strdup(ours);
    const bool is_set = value && setenv(variable, value, 1) == 0;
    free(value);
    return is_set;
}

/* Returns only on failure. */
static void start_again(char **argv, cb_problem *problem)
{
    const char *tried = getenv(CB_SANITIZER_VARIABLE);
    if (tried) {
        cb_refuse(problem, "--sanitize: %s could not be preloaded", tried);
        return;
    }
    char runtime[CB_PATH_SIZE], program[CB_PATH_SIZE];
    bool is_clangs;
    if (!cb_compiler_find_sanitizer(runtime, &is_clangs, problem))
        return;
    /* A leak is no finding: Java freed nothing by hand, and nor do the display's drivers. */
    if (cb_path_absolute(program, "/proc/self/exe") && prepend("LD_PRELOAD", runtime) &&
        prepend("ASAN_OPTIONS", "exitcode=1:detect_leaks=0:allocator_may_return_null=1") &&
        prepend("UBSAN_OPTIONS", "exitcode=1:print_stacktrace=1") &&
        setenv(CB_SANITIZER_VARIABLE, runtime, 1) == 0)
        execv(program, argv);
    cb_refuse(problem, "--sanitize: cannot start again: %s", strerror(errno));
}

void cb_project_enter_sanitizer(char **argv)
{
    if (dlsym(RTLD_DEFAULT, "__asan_init"))
        return;
    cb_problem problem;
    start_again(argv, &problem);
    cb_log("%s", problem.text);
    exit(CB_EXIT_BAD_INPUT);
}
