#include "desktop/project/compiler.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#include "frontends/real_time.h"

enum { NAP_MS = 20 };

bool cb_compiler_is_chosen(void)
{
    const char *name = getenv("CC");
    return name && name[strspn(name, " \t\r\n")];
}

bool cb_has_program(const char *name)
{
    const char *list = getenv("PATH");
    list = list ? list : "/bin:/usr/bin";
    for (size_t length; *list; list += length + (list[length] == ':')) {
        char path[CB_PATH_SIZE];
        length = strcspn(list, ":");
        if (cb_path_format(path, "%.*s/%s", (int)length, list, name) && cb_is_file(path) &&
            access(path, X_OK) == 0)
            return true;
    }
    return false;
}

void cb_add_command_from(cb_names *command, const char *variable)
{
    const char *value = getenv(variable);
    if (value && cb_is_file(value) && strchr(value, '/'))
        cb_names_add(command, value); /* whole, since a path may have spaces */
    else if (value)
        cb_names_add_words(command, value);
}

void cb_compiler_add_name(cb_names *command)
{
    const int count = command->count;
    cb_add_command_from(command, "CC");
    if (command->count == count)
        cb_names_add(command, "cc");
}

static bool has_same_name(const char *setting, const char *other)
{
    return other && strncmp(setting, other, strcspn(other, "=") + 1) == 0;
}

/* Ours, but for a preloaded sanitizer, which would only slow the compiler down. */
static void copy_environment(cb_names *variables, const char *setting)
{
    const bool is_sanitized = getenv(CB_SANITIZER_VARIABLE);
    for (char **variable = environ; *variable; variable++)
        if (!has_same_name(*variable, setting) &&
            !(is_sanitized && has_same_name(*variable, "LD_PRELOAD=")))
            cb_names_add(variables, *variable);
    if (setting)
        cb_names_add(variables, setting);
}

/* Returns 0 or an errno value. */
static int spawn(cb_compiler_job *job, const cb_names *command, const char *setting)
{
    posix_spawn_file_actions_t actions;
    if (command->is_incomplete || posix_spawn_file_actions_init(&actions) != 0)
        return ENOMEM;
    cb_names variables = {0};
    copy_environment(&variables, setting);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    const pid_t group = job->crew ? cb_crew_group(job->crew) : 0;
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, group ? POSIX_SPAWN_SETPGROUP : 0);
    int error = ENOMEM;
    if (!variables.is_incomplete &&
        posix_spawn_file_actions_adddup2(&actions, job->output, STDOUT_FILENO) == 0 &&
        posix_spawn_file_actions_adddup2(&actions, job->output, STDERR_FILENO) == 0)
        error = posix_spawnp(&job->process, command->items[0], &actions, &attributes,
                             command->items, variables.items ? variables.items : environ);
    cb_names_free(&variables);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static bool start_with(cb_compiler_job *job, const cb_names *command, const char *setting,
                       cb_crew *crew, cb_problem *problem)
{
    *job = (cb_compiler_job){.output = memfd_create("compiler-output", MFD_CLOEXEC), .crew = crew};
    const int error = job->output < 0 ? errno : spawn(job, command, setting);
    if (!error)
        return true;
    if (job->output >= 0)
        close(job->output);
    return cb_refuse(problem, "cannot run the C compiler '%s': %s%s",
                     command->count > 0 ? command->items[0] : "", strerror(error),
                     error == ENOENT ? "; install gcc or clang, or set CC" : "");
}

bool cb_compiler_start(cb_compiler_job *job, const cb_names *command, cb_crew *crew,
                       cb_problem *problem)
{
    return start_with(job, command, NULL, crew, problem);
}

bool cb_compiler_is_done(const cb_compiler_job *job)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)job->process, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

void cb_compiler_nap(void)
{
    poll(NULL, 0, NAP_MS);
}

static int wait_for(const cb_compiler_job *job)
{
    /* It is readable from the moment that the process ends. An old kernel has none. */
    struct pollfd end = {.fd = (int)syscall(SYS_pidfd_open, job->process, 0), .events = POLLIN};
    int status = -1;
    for (pid_t ended = 0; ended == 0 || (ended < 0 && errno == EINTR);) {
        if (cb_crew_must_stop(job->crew))
            kill(job->crew && job->crew->group ? -job->crew->group : job->process, SIGTERM);
        if ((ended = waitpid(job->process, &status, WNOHANG)) == 0)
            poll(&end, 1, end.fd >= 0 ? NAP_MS : 1);
    }
    if (end.fd >= 0)
        close(end.fd);
    return status;
}

bool cb_compiler_finish(cb_compiler_job *job, FILE *messages)
{
    const int status = wait_for(job);
    char block[BUFSIZ];
    for (ssize_t size, at = 0; messages && (size = pread(job->output, block, sizeof block, at)) > 0;
         at += size)
        fwrite(block, 1, (size_t)size, messages);
    close(job->output);
    return status == 0;
}

bool cb_compiler_finish_into_text(cb_compiler_job *job, char **text)
{
    size_t size;
    *text = NULL;
    FILE *messages = open_memstream(text, &size);
    const bool has_succeeded = cb_compiler_finish(job, messages);
    if (messages && fclose(messages) != 0) {
        free(*text);
        *text = NULL;
    }
    return has_succeeded;
}

cb_program_outcome cb_run_program(const cb_names *command, const char *setting, int most_seconds,
                                  char **text)
{
    atomic_bool is_late = false;
    cb_crew crew = {.is_cancelled = &is_late};
    cb_compiler_job job;
    cb_problem ignored;
    *text = NULL;
    if (!start_with(&job, command, setting, &crew, &ignored)) {
        cb_crew_dismiss(&crew);
        return CB_PROGRAM_NOT_STARTED;
    }
    const double deadline = cb_real_time() + most_seconds * 1000.0;
    for (; most_seconds && !is_late && !cb_compiler_is_done(&job); cb_compiler_nap())
        is_late = cb_real_time() > deadline;
    const bool has_succeeded = cb_compiler_finish_into_text(&job, text);
    cb_crew_dismiss(&crew);
    return is_late ? CB_PROGRAM_TOO_SLOW : has_succeeded ? CB_PROGRAM_SUCCEEDED : CB_PROGRAM_FAILED;
}

/* Sets `path` to the compiler's file of that name, or to "". False if the compiler did not run. */
static bool ask_for_file(char path[CB_PATH_SIZE], const char *name, cb_problem *problem)
{
    cb_names command = {0};
    cb_compiler_add_name(&command);
    cb_names_take(&command, cb_format("-print-file-name=%s", name));
    char answer[CB_PATH_SIZE] = "";
    FILE *stream = fmemopen(answer, sizeof answer - 1, "w");
    cb_compiler_job job;
    const bool has_run = stream ? cb_compiler_start(&job, &command, NULL, problem)
                                : cb_refuse(problem, "--sanitize: out of memory");
    if (stream && has_run)
        cb_compiler_finish(&job, stream);
    if (stream)
        fclose(stream);
    cb_names_free(&command);
    answer[strcspn(answer, "\n")] = '\0';
    if (answer[0] != '/' || !cb_path_absolute(path, answer))
        *path = '\0';
    return has_run;
}

/* On some systems libasan.so is only a script for the linker: "INPUT ( /the/real/one )". */
static void follow_linker_script(char path[CB_PATH_SIZE])
{
    size_t size;
    cb_problem too_large;
    char *script = (char *)cb_read_file(path, CB_PATH_SIZE, &size, &too_large);
    const char *input = script ? strstr(script, "INPUT") : NULL;
    const char *library = input ? strchr(input, '/') : NULL;
    if (library)
        cb_path_format(path, "%.*s", (int)strcspn(library, " )\n"), library);
    free(script);
}

bool cb_compiler_find_sanitizer(char path[CB_PATH_SIZE], bool *is_clangs, cb_problem *problem)
{
    struct utsname system = {0};
    uname(&system);
    char with_machine[CB_PATH_SIZE];
    cb_path_format(with_machine, "libclang_rt.asan-%s.so", system.machine);
    /* gcc's comes last, because clang finds that too but cannot use it. */
    const char *const names[] = {with_machine, "libclang_rt.asan.so", "libasan.so"};
    for (int i = 0; i < CB_COUNT(names); i++) {
        if (!ask_for_file(path, names[i], problem))
            return false;
        *is_clangs = i < CB_COUNT(names) - 1;
        if (*path) {
            follow_linker_script(path);
            return true;
        }
    }
    return cb_refuse(problem, "--sanitize: the C compiler has no AddressSanitizer runtime; install "
                              "libasan for gcc, or compiler-rt for clang");
}
