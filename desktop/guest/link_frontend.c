#include "desktop/guest/link_frontend.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "core/lifecycle.h"
#include "core/scheduler.h"
#include "desktop/guest/link.h"
#include "frontends/watchdog.h"

static struct {
    cb_frontend frontend;
    bool has_turn;
    int64_t allowed_time;
    cb_link_buffer payload;
} launcher;

static cb_link_message receive(void)
{
    cb_link_message message;
    if (!cb_link_receive(CB_LINK_SOCKET, &message, &launcher.payload, NULL))
        _exit(CB_EXIT_MIDLET_FAILED); /* the launcher is gone */
    return message;
}

/* Returns true with the next input, or false once it is our turn. */
static bool receive_input(cb_input *input)
{
    const cb_link_message message = receive();
    if (message.kind == CB_LINK_ADVANCE) {
        launcher.allowed_time = message.time;
        launcher.has_turn = true;
        return false;
    }
    const int32_t *values = message.values;
    *input =
        (cb_input){message.time,      (cb_input_kind)values[0],
                   (cb_key)values[1], values[2],
                   values[3],         .text = message.size ? strdup(launcher.payload.bytes) : NULL};
    input->tool = (cb_tool)values[4];
    return true;
}

static bool wait_for_launcher(int64_t now, int64_t due, cb_input *input)
{
    (void)now;
    while (!launcher.has_turn || due > launcher.allowed_time) {
        if (launcher.has_turn) {
            const cb_link_message idle = {
                due, CB_LINK_IDLE, .values = {cb_agenda_is_idle(), cb_lifecycle_is_pausing()}};
            cb_link_send(CB_LINK_SOCKET, idle, NULL);
            launcher.has_turn = false;
        }
        if (receive_input(input))
            return false;
    }
    return true;
}

static void send_trace(int64_t time, const char *event)
{
    cb_link_send_text(CB_LINK_SOCKET, (cb_link_message){time, .kind = CB_LINK_TRACE}, event);
    receive();
}

static void ignore_time(int64_t now)
{
    (void)now; /* the launcher keeps it */
}

static void send_surface(cb_link_kind kind, const cb_surface *surface, cb_aid aid)
{
    const size_t size = (size_t)surface->stride * (size_t)surface->height * sizeof(uint32_t);
    const cb_link_message message = {
        0, kind, (uint32_t)size, {surface->width, surface->height, surface->stride, aid}};
    cb_link_send(CB_LINK_SOCKET, message, surface->pixels);
}

static void send_picture(const cb_surface *picture, int64_t now)
{
    (void)now;
    send_surface(CB_LINK_PICTURE, picture, CB_AID_COUNT);
}

static void send_aid(cb_aid aid, const cb_surface *surface)
{
    send_surface(CB_LINK_AID, surface ? surface : &(cb_surface){0}, aid);
}

static void send_status(const cb_phone_status *status)
{
    cb_link_send(CB_LINK_SOCKET, (cb_link_message){.kind = CB_LINK_STATUS, .size = sizeof *status},
                 status);
}

static void send_message(const char *text)
{
    cb_link_send_text(CB_LINK_SOCKET, (cb_link_message){.kind = CB_LINK_MESSAGE}, text);
}

static void send_sound(const int16_t *frames, int count)
{
    const uint32_t size = frames ? (uint32_t)count * 2 * sizeof *frames : 0;
    cb_link_send(CB_LINK_SOCKET, (cb_link_message){0, CB_LINK_SOUND, size, {count}}, frames);
}

/* A reader of stdout that has seen enough is no crash: it asks the launcher to quit. */
static void pass_to_launcher(int signal_number)
{
    kill(getppid(), signal_number);
}

bool cb_link_connect(cb_script *script, cb_problem *problem)
{
    char *activity =
        mmap(NULL, CB_ACTIVITY_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED, CB_LINK_ACTIVITY, 0);
    if (activity == MAP_FAILED || fcntl(CB_LINK_SOCKET, F_SETFD, FD_CLOEXEC) != 0)
        return cb_refuse(problem, "--linked is only for the launcher's own use");
    close(CB_LINK_ACTIVITY);
    cb_watchdog_hand_over(activity);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = pass_to_launcher}, NULL);
    /* What the midlet prints must be out before it crashes. */
    setvbuf(stdout, NULL, _IOLBF, 0);

    const cb_link_message hello = receive();
    launcher.frontend = (cb_frontend){
        .set_time = ignore_time,
        .show_trace = hello.values[0] ? send_trace : NULL,
        .wait = wait_for_launcher,
        .show_picture = hello.values[1] ? send_picture : NULL,
        .show_aid = hello.values[3] ? send_aid : NULL,
        .show_status = send_status,
        .show_message = send_message,
        .play_sound = hello.values[2] ? send_sound : NULL,
        .takes_silence = true,
    };
    for (cb_input input; receive_input(&input);)
        cb_script_add(script, input);
    return true;
}

void cb_link_report_ready(bool is_ready)
{
    /* If the launcher died before the prctl above, nothing else would end a midlet that spins. */
    if (!cb_link_send(CB_LINK_SOCKET,
                      (cb_link_message){.kind = CB_LINK_READY, .values = {is_ready}}, NULL))
        _exit(CB_EXIT_MIDLET_FAILED);
}

const cb_frontend *cb_link_frontend(void)
{
    return &launcher.frontend;
}

void cb_link_report_end(int exit_code)
{
    cb_link_send_text(CB_LINK_SOCKET,
                      (cb_link_message){.kind = CB_LINK_ENDED, .values = {exit_code}},
                      cb_log_first_failure());
    free(launcher.payload.bytes);
}
