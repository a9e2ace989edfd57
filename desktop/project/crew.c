#include "desktop/project/crew.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "frontends/watchdog.h"

enum { LAST_BREATH_MS = 200, USUAL_DESCRIPTORS = 1024 };

/*
 * The leader waits until the lifeline closes, and then ends its group. It first closes all our
 * other files: one might be a lock, or a pipe that someone reads to its end.
 */
_Noreturn static void lead(int lifeline)
{
    setpgid(0, 0);
    dup2(lifeline, STDIN_FILENO);
    if (syscall(SYS_close_range, 1, ~0U, 0) != 0)
        for (int file = 1; file < USUAL_DESCRIPTORS; file++)
            close(file);
    for (char none; read(STDIN_FILENO, &none, 1) < 0 && errno == EINTR;)
        continue;
    kill(0, SIGTERM);
    _exit(0);
}

pid_t cb_crew_group(cb_crew *crew)
{
    int ends[2];
    if (crew->group || pipe2(ends, O_CLOEXEC) != 0)
        return crew->group;
    /* The leader must not run our handlers. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const pid_t leader = fork();
    if (leader == 0)
        lead(ends[0]);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    close(ends[0]);
    if (leader < 0) {
        close(ends[1]);
        return 0;
    }
    setpgid(leader, leader); /* whichever of the two comes first */
    crew->lifeline = ends[1];
    return crew->group = leader;
}

bool cb_crew_must_stop(const cb_crew *crew)
{
    return cb_watchdog_is_impatient() || (crew && crew->is_cancelled && *crew->is_cancelled);
}

void cb_crew_dismiss(cb_crew *crew)
{
    if (!crew->group)
        return;
    kill(-crew->group, SIGKILL);
    close(crew->lifeline);
    while (waitpid(crew->group, NULL, 0) < 0 && errno == EINTR)
        continue;
    for (int waited = 0; waited < LAST_BREATH_MS && kill(-crew->group, 0) == 0; waited++)
        poll(NULL, 0, 1);
    crew->group = 0;
}
