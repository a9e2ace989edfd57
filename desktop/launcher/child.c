#include "desktop/launcher/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "api/media/mixer.h"
#include "core/scheduler.h"
#include "desktop/guest/link.h"
#include "desktop/guest/playthrough.h"
#include "formats/paths.h"
#include "frontends/outputs.h"
#include "frontends/watchdog.h"
#include "phone/trace.h"

/* As in the watchdog, looks are counted, so that time spent stopped by Ctrl-Z is not. */
enum { LOOKS_PER_SECOND = 4, HANG_SECONDS = 5, HURRIED_HANG_SECONDS = 1, BUILD_SECONDS = 300 };

/* A loop that fills the trace leaves no silence to time, so this many lines count as a look. */
enum { LINES_PER_LOOK = 25000 };

static cb_link_buffer payload;
static int looks_left;
static int64_t sound_frames;

static int spawn(pid_t *pid, char *const *arguments, int socket, int activity, int recording)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, socket, CB_LINK_SOCKET);
    posix_spawn_file_actions_adddup2(&files, activity, CB_LINK_ACTIVITY);
    posix_spawn_file_actions_adddup2(&files, recording, CB_LINK_RECORDING);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);

    /* A group of its own keeps Ctrl-C from it: the launcher ends it properly instead. */
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

    char program[CB_PATH_SIZE];
    if (!cb_path_absolute(program, "/proc/self/exe"))
        cb_path_format(program, "/proc/self/exe");
    const int error = posix_spawn(pid, program, &files, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

/* Moves a descriptor clear of the numbers that the child's are about to be given. */
static int out_of_the_way(int descriptor)
{
    const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, CB_LINK_RECORDING + 1);
    if (descriptor >= 0)
        close(descriptor);
    return moved;
}

bool cb_child_start(cb_child *child, char *const *arguments, cb_problem *problem)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return cb_refuse(problem, "could not be started: %s", strerror(errno));
    const int far_end = out_of_the_way(ends[1]);
    const int page = out_of_the_way(memfd_create("activity", MFD_CLOEXEC));
    const int recording = out_of_the_way(memfd_create("recording", MFD_CLOEXEC));
    char *activity =
        far_end >= 0 && recording >= 0 && page >= 0 && ftruncate(page, CB_ACTIVITY_SIZE) == 0
            ? mmap(NULL, CB_ACTIVITY_SIZE, PROT_READ, MAP_SHARED, page, 0)
            : MAP_FAILED;
    pid_t pid = 0;
    const int error =
        activity == MAP_FAILED ? errno : spawn(&pid, arguments, far_end, page, recording);
    close(far_end);
    close(page);
    if (error) {
        close(ends[0]);
        close(recording);
        if (activity != MAP_FAILED)
            munmap(activity, CB_ACTIVITY_SIZE);
        return cb_refuse(problem, "could not be started: %s", strerror(error));
    }

    *child = (cb_child){.pid = pid,
                        .socket = ends[0],
                        .recording = recording,
                        .activity = activity,
                        .time_reached = -1};
    const struct timeval look = {.tv_usec = 1000000 / LOOKS_PER_SECOND};
    setsockopt(child->socket, SOL_SOCKET, SO_RCVTIMEO, &look, sizeof look);
    const cb_link_message hello = {
        .kind = CB_LINK_HELLO,
        .values = {cb_trace_is_on(), cb_outputs_want_pictures() || cb_playthrough_counts_pictures(),
                   cb_outputs_want_sound(), cb_outputs_want_aids()},
    };
    cb_link_send(child->socket, hello, NULL);
    return true;
}

void cb_child_send(const cb_child *child, const cb_input *input)
{
    const cb_link_message message = {
        input->time, CB_LINK_INPUT,
        .values = {input->kind, input->key, input->x, input->y, input->tool}};
    cb_link_send_text(child->socket, message, input->text);
}

static bool keep_waiting(void)
{
    if (cb_watchdog_is_impatient() && looks_left > HURRIED_HANG_SECONDS * LOOKS_PER_SECOND)
        looks_left = HURRIED_HANG_SECONDS * LOOKS_PER_SECOND;
    return cb_watchdog_is_excused() || --looks_left > 0;
}

/* Leaves it unreaped, so that its number cannot go to another process before its group is ended. */
static bool has_exited(const cb_child *child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static bool wait_for_exit(const cb_child *child)
{
    enum { NAP_MICROSECONDS = 100 };
    for (int naps = 0; !has_exited(child); naps++) {
        if (naps == HANG_SECONDS * 1000000 / NAP_MICROSECONDS)
            return false;
        nanosleep(&(struct timespec){.tv_nsec = 1000L * NAP_MICROSECONDS}, NULL);
    }
    return true;
}

static void explain(cb_child *child, bool is_hung, int status)
{
    char place[CB_ACTIVITY_SIZE + 8] = "";
    if (child->activity[0])
        snprintf(place, sizeof place, " in %.*s", CB_ACTIVITY_SIZE - 1, child->activity);
    child->has_failed = true;
    if (is_hung) {
        cb_refuse(&child->failure, "hung%s, and was stopped", place);
    } else if (WIFSIGNALED(status)) {
        const char *name = sigabbrev_np(WTERMSIG(status));
        cb_refuse(&child->failure, "crashed%s: SIG%s (%s)", place, name ? name : "?",
                  strsignal(WTERMSIG(status)));
    } else {
        cb_refuse(&child->failure, "called exit(%d)%s", WEXITSTATUS(status), place);
    }
}

typedef enum { SAID_GOODBYE, WENT_SILENT, HUNG } departure;

static void clear_away(cb_child *child, departure how)
{
    const bool is_hung = how == HUNG || !wait_for_exit(child);
    int status = 0;
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL);
    while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    if (how != SAID_GOODBYE)
        explain(child, is_hung, status);
    close(child->socket);
    munmap((void *)child->activity, CB_ACTIVITY_SIZE);
    child->pid = 0;
}

/* The midlet is C, and may have scribbled on anything that its process sends. */
static void take_surface(const cb_link_message *message)
{
    const cb_surface picture = {(uint32_t *)(void *)payload.bytes, message->values[0],
                                message->values[1], message->values[2]};
    const bool is_whole =
        picture.width > 0 && picture.height > 0 && picture.stride >= picture.width &&
        (uint64_t)picture.stride * (uint64_t)picture.height == message->size / sizeof(uint32_t);
    if (message->kind == CB_LINK_PICTURE && is_whole)
        cb_outputs_picture(&picture);
    else if (message->kind == CB_LINK_AID && (uint32_t)message->values[3] < CB_AID_COUNT)
        cb_outputs_aid((cb_aid)message->values[3], is_whole ? &picture : NULL);
}

static void take_sound(const cb_link_message *message)
{
    const int count = message->values[0];
    if (count <= 0 || (message->size && message->size / (2 * sizeof(int16_t)) != (size_t)count))
        return;
    cb_outputs_sound(message->size ? (const int16_t *)(void *)payload.bytes : NULL, count);
    sound_frames += count;
}

static void take_report(cb_child *child, const cb_link_message *message, bool has_screen)
{
    switch (message->kind) {
    case CB_LINK_READY:
        child->is_ready = message->values[0];
        break;
    case CB_LINK_TRACE:
        cb_trace("%s", payload.bytes);
        cb_link_send(child->socket, (cb_link_message){.kind = CB_LINK_GO_ON}, NULL);
        break;
    case CB_LINK_PICTURE:
        if (has_screen) {
            take_surface(message);
            cb_playthrough_count_picture();
        }
        break;
    case CB_LINK_AID:
        if (has_screen)
            take_surface(message);
        break;
    case CB_LINK_STATUS:
        if (message->size == sizeof child->status)
            memcpy(&child->status, payload.bytes, sizeof child->status);
        child->status.title[sizeof child->status.title - 1] = '\0';
        break;
    case CB_LINK_MESSAGE:
        cb_outputs_message(payload.bytes);
        break;
    case CB_LINK_SOUND:
        take_sound(message);
        break;
    default:
        break;
    }
}

/* Takes its reports until the one that ends its turn. False if it hangs or goes silent first. */
static bool listen_to(cb_child *child, bool has_screen, cb_link_message *last)
{
    int lines_in_a_row = 0;
    do {
        if (lines_in_a_row == 0)
            looks_left = LOOKS_PER_SECOND * (child->is_ready ? HANG_SECONDS : BUILD_SECONDS);
        else if (lines_in_a_row % LINES_PER_LOOK == 0 && !keep_waiting())
            return false;
        if (!cb_link_receive(child->socket, last, &payload, keep_waiting))
            return false;
        take_report(child, last, has_screen);
        const bool is_line = last->kind == CB_LINK_TRACE || last->kind == CB_LINK_MESSAGE;
        lines_in_a_row = is_line ? lines_in_a_row + 1 : 0;
    } while (last->kind != CB_LINK_IDLE && last->kind != CB_LINK_ENDED);
    return true;
}

void cb_child_run_until(cb_child *child, int64_t time, bool has_screen)
{
    cb_link_send(child->socket, (cb_link_message){time, .kind = CB_LINK_ADVANCE}, NULL);
    child->time_reached = time;
    cb_watchdog_note(NULL); /* it is the child's turn, and the watch on it is kept here */
    cb_link_message message;
    if (!listen_to(child, has_screen, &message)) {
        clear_away(child, looks_left > 0 || has_exited(child) ? WENT_SILENT : HUNG);
    } else if (message.kind == CB_LINK_IDLE) {
        child->next_due = message.time > time ? message.time : time + 1;
        child->is_idle = message.values[0];
        child->is_pausing = message.values[1];
    } else {
        child->has_failed = message.values[0] != CB_EXIT_OK;
        cb_refuse(&child->failure, "failed: %s", payload.bytes);
        clear_away(child, SAID_GOODBYE);
    }
}

void cb_child_check(cb_child *child)
{
    if (child->pid && has_exited(child))
        clear_away(child, WENT_SILENT);
}

void cb_children_pad_sound(void)
{
    const int64_t due =
        cb_clock_now() / 10 * (CB_MIX_RATE / 100) + cb_clock_now() % 10 * CB_MIX_RATE / 1000;
    while (cb_outputs_want_sound() && sound_frames < due) {
        const int count = cb_clamp(due - sound_frames, 1, 1 << 30);
        cb_outputs_sound(NULL, count);
        sound_frames += count;
    }
}
