#include "desktop/guest/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "api/lcdui/display/picture.h"
#include "formats/paths.h"

enum { EXIT_SECONDS = 5 };

/* Copies a descriptor clear of the numbers that the child's are about to be given. */
static int out_of_the_way(int descriptor)
{
    return fcntl(descriptor, F_DUPFD_CLOEXEC, CB_LINK_LIBRARY + 1);
}

bool cb_process_has_exited(const cb_process *child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static bool wait_for_exit(const cb_process *child)
{
    enum { NAP_MICROSECONDS = 100 };
    for (int naps = 0; !cb_process_has_exited(child); naps++) {
        if (naps == EXIT_SECONDS * 1000000 / NAP_MICROSECONDS)
            return false;
        nanosleep(&(struct timespec){.tv_nsec = 1000L * NAP_MICROSECONDS}, NULL);
    }
    return true;
}

/* Returns 0 or an errno value. */
static int spawn(pid_t *pid, int socket, int library, int board, cb_lodging lodging)
{
    socket = out_of_the_way(socket);
    library = socket < 0 ? -1 : out_of_the_way(library);
    if (library < 0) {
        const int error = errno;
        close(socket);
        return error;
    }
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, socket, CB_LINK_SOCKET);
    posix_spawn_file_actions_adddup2(&files, library, CB_LINK_LIBRARY);
    if (!lodging.has_stdin)
        posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);

    /* A session of its own keeps Ctrl-C from it: its host ends it properly instead. */
    posix_spawnattr_t attributes;
    sigset_t all;
    sigfillset(&all); /* until it has its handlers */
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);

    char program[CB_PATH_SIZE], linked[32], name[] = "candybar", sanitize[] = "--sanitize";
    if (!cb_path_absolute(program, "/proc/self/exe") || !cb_is_file(program))
        cb_path_format(program, "/proc/self/exe");
    snprintf(linked, sizeof linked, "--linked=%d", board);
    char *const arguments[] = {name, linked, lodging.is_sanitized ? sanitize : NULL, NULL};
    const int error = posix_spawn(pid, program, &files, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(socket);
    close(library);
    return error;
}

bool cb_process_start(cb_process *child, int file, const cb_device *device, cb_lodging lodging,
                      cb_problem *problem)
{
    /*
     * The board is System V shared memory, since `ulimit -f` would count a file in memory. After
     * IPC_RMID it goes when its last user does, and until then Linux still lets others attach it.
     */
    const size_t pixels = (size_t)device->width * (size_t)cb_picture_height(device);
    const int number = shmget(IPC_PRIVATE, sizeof(cb_board) + pixels * sizeof(uint32_t), 0600);
    if (number < 0)
        return cb_refuse(problem, "could not be started: no shared memory: %s", strerror(errno));
    cb_board *board = shmat(number, NULL, 0);
    shmctl(number, IPC_RMID, NULL);
    int ends[2] = {-1, -1};
    pid_t pid = 0;
    const int error =
        (intptr_t)board == -1 || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends)
            ? errno
            : spawn(&pid, ends[1], file, number, lodging);
    close(ends[1]);
    if (error) {
        close(ends[0]);
        shmdt(board);
        return cb_refuse(problem, "could not be started: %s", strerror(error));
    }
    cb_process_adopt(child, &(cb_process){.board_number = number, .board_pixels = pixels}, pid,
                     ends[0]);
    shmdt(board);
    return true;
}

void cb_process_adopt(cb_process *copy, const cb_process *original, pid_t pid, int socket)
{
    static cb_board none; /* which shows no sign of life, and has no room for a picture */
    /* Only a guest that has gone wrong stops in the middle of a message. */
    const struct timeval patience = {.tv_sec = EXIT_SECONDS};
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    cb_board *board = shmat(original->board_number, NULL, 0);
    const bool is_attached = (intptr_t)board != -1;
    *copy = (cb_process){.pid = pid,
                         .socket = socket,
                         .board = is_attached ? board : &none,
                         .board_number = original->board_number,
                         .board_pixels = is_attached ? original->board_pixels : 0};
}

void cb_process_clear_away(cb_process *child, bool is_hung, cb_problem *how)
{
    is_hung = is_hung || !wait_for_exit(child);
    int status = 0;
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL);
    while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR)
        continue;

    char place[CB_ACTIVITY_SIZE + 8] = "";
    const char *activity =
        memcpy(child->activity, child->board->pulse.activity, CB_ACTIVITY_SIZE - 1);
    if (*activity)
        snprintf(place, sizeof place, " in %s", activity);
    const char *name = WIFSIGNALED(status) ? sigabbrev_np(WTERMSIG(status)) : NULL;
    if (is_hung)
        cb_refuse(how, "hung%s, and was stopped", place);
    else if (WIFSIGNALED(status))
        cb_refuse(how, "crashed%s: SIG%s (%s)", place, name ? name : "?",
                  strsignal(WTERMSIG(status)));
    else
        cb_refuse(how, "called exit(%d)%s", WEXITSTATUS(status), place);
    close(child->socket);
    shmdt(child->board);
    child->pid = 0;
    child->has_died = !is_hung;
    child->status = status;
}
