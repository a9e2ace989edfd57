#include "desktop/guest/child.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/shm.h>
#include <sys/single_threaded.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "api/rms/private_copy.h"
#include "base/exit_code.h"
#include "desktop/guest/server.h"
#include "platform/files.h"

static cb_board *board;

static void send_over_socket(const cb_link_message *message, const void *payload)
{
    cb_link_message echo;
    if (!cb_link_send(CB_LINK_SOCKET, message, payload) ||
        (message->kind == CB_LINK_TRACE && !cb_link_receive(CB_LINK_SOCKET, &echo)))
        _exit(CB_EXIT_MIDLET_FAILED); /* the host is gone */
}

/* A quit must be an input like any other, so this only asks the host to give one. */
static void ask_to_stop(int signal_number)
{
    if (signal_number == SIGPIPE)
        kill(getppid(), SIGPIPE); /* the host and its other guests have lost stdout too */
    else
        board->is_asked_to_stop = true;
}

/* The host has kept them blocked until now. */
static void take_signals(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    const struct sigaction action = {.sa_handler = ask_to_stop, .sa_flags = SA_RESTART};
    for (int i = 0; i < CB_COUNT(numbers); i++)
        sigaction(numbers[i], &action, NULL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

/* What is in memory and not of a file: the most that a copy can come to cost. */
static int64_t own_kib(void)
{
    size_t size;
    cb_problem ignored;
    char *counts = (char *)cb_read_file("/proc/self/statm", 256, &size, &ignored), *next = counts;
    long pages[3] = {0}; /* mapped, resident, and shared */
    for (int i = 0; counts && i < CB_COUNT(pages); i++)
        pages[i] = strtol(next, &next, 10);
    free(counts);
    return (pages[1] - pages[2]) * (sysconf(_SC_PAGESIZE) / 1024);
}

/* Closes a pipe, and returns once every process that shares it has called this too, or is gone. */
static void meet(const int ends[2])
{
    close(ends[1]);
    for (char none; read(ends[0], &none, 1) < 0 && errno == EINTR;)
        continue;
    close(ends[0]);
}

/*
 * Forks this process, and returns true in the copy. A fork takes only its own thread along, so it
 * needs workers that are fibers.
 *
 * The copy is the host's child and not ours, so that the host can wait for it whichever of us goes
 * first. fork() cannot do that, so this is the system call below it, which runs no handlers of
 * pthread_atfork. Those are for locks that another thread holds, and here there is no other.
 */
static bool make_copy(void)
{
    const int socket = cb_link_receive_file(CB_LINK_SOCKET);
    int ready[2] = {-1, -1};
    const bool can_copy = socket >= 0 && __libc_single_threaded && pipe2(ready, O_CLOEXEC) == 0 &&
                          cb_rms_prepare_to_fork();
    fflush(NULL);
    const long copy = can_copy ? syscall(SYS_clone, CLONE_PARENT | SIGCHLD, 0, 0, 0, 0) : -1;
    if (copy == 0)
        setsid();
    /* The host kills a guest's whole process group, so the copy must leave ours first. */
    meet(ready);
    if (copy == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (dup3(socket, CB_LINK_SOCKET, O_CLOEXEC) < 0)
            _exit(CB_EXIT_MIDLET_FAILED);
    } else {
        send_over_socket(
            &(cb_link_message){CB_LINK_COPY, copy > 0 ? (int)copy : 0, .kib = own_kib()}, NULL);
    }
    close(socket);
    return copy == 0;
}

int cb_child_main(int board_number)
{
    board = shmat(board_number, NULL, 0);
    if ((intptr_t)board == -1 || fcntl(CB_LINK_SOCKET, F_SETFD, FD_CLOEXEC) != 0) {
        cb_log("--linked is only for candybar's own use");
        return CB_EXIT_BAD_INPUT;
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    take_signals();
    /* What the midlet prints must be out before it crashes. */
    setvbuf(stdout, NULL, _IOLBF, 0);

    bool is_unused_copy = false; /* one that only waits needs no stores of its own */
    cb_link_message request = {0};
    for (const char *payload;
         request.kind != CB_LINK_CLOSE && (payload = cb_link_receive(CB_LINK_SOCKET, &request));) {
        if (request.kind == CB_LINK_COPY) {
            is_unused_copy |= make_copy();
            continue;
        }
        if (is_unused_copy && !cb_rms_continue_after_fork())
            _exit(CB_EXIT_MIDLET_FAILED);
        is_unused_copy = false;
        cb_server_serve(&request, payload, send_over_socket, board);
    }
    /* With the host gone, nothing of the midlet's may run: not even what it left to atexit. */
    if (request.kind != CB_LINK_CLOSE)
        _exit(CB_EXIT_MIDLET_FAILED);
    return CB_EXIT_OK;
}
