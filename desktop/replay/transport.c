#include "desktop/replay/transport.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "core/scheduler.h"

enum { LONGEST_STEP_MS = 5000, PROGRESS_EVERY = 4096 };

typedef enum { PLAYING, FROZEN, STEPPING, REPLAYING } motion;

static struct {
    const cb_frontend *real;
    cb_frontend front;
    cb_transport_listener listener;
    cb_phone_status status;

    motion motion;
    bool is_frozen; /* or will be, on arrival */
    bool wants_restart, is_quitting;
    bool is_behind;        /* has gone back, and has not gone live since */
    bool has_left_present; /* and went to another moment than the one that it was at */
    int64_t destination;
    int64_t real_now; /* the real front end's clock */

    cb_script history; /* live input; what lies past `fed` is the future that was gone back from */
    int fed;
    int fresh_count;            /* at its end, what the user has done since the freeze */
    bool is_down[CB_KEY_COUNT]; /* for the midlet */
    bool is_held[CB_KEY_COUNT]; /* by the user */
    cb_script tools;            /* waiting their turn */
    int next_tool;

    int64_t picture_time, previous_picture_time;
    unsigned replayed_instants;
    time_t last_progress;
} transport;

static void show_status(const cb_phone_status *status)
{
    transport.status = *status;
    cb_phone_status shown = *status;
    shown.is_frozen = transport.is_frozen;
    if (shown.is_frozen)
        shown.effects = (cb_effects){.dimming = status->effects.dimming};
    transport.real->show_status(&shown);
}

static void show_picture(const cb_surface *picture, int64_t now)
{
    (void)now;
    transport.real->show_picture(picture, transport.real_now);
}

static void begin_run(int64_t now)
{
    (void)now;
    transport.fed = 0;
    transport.picture_time = transport.previous_picture_time = 0;
    transport.last_progress = time(NULL);
    memset(transport.is_down, 0, sizeof transport.is_down);
    transport.real->set_time(transport.real_now);
}

/* Whatever the user does from here replaces the future that was gone back from. */
static void drop_old_future(void)
{
    cb_script *history = &transport.history;
    while (transport.fresh_count == 0 && history->count > transport.fed)
        free(history->events[--history->count].text);
}

static void add_to_history(cb_input input, int64_t time)
{
    drop_old_future();
    input.time = time;
    transport.fresh_count += cb_script_add(&transport.history, input);
}

static bool feed_history(int64_t due, cb_input *input)
{
    const cb_script *history = &transport.history;
    if (transport.fed == history->count || history->events[transport.fed].time > due)
        return false;
    *input = history->events[transport.fed++];
    input->text = input->text ? strdup(input->text) : NULL;
    transport.fresh_count = (int)cb_min(transport.fresh_count, history->count - transport.fed);
    return true;
}

/* The keys that were down at this moment of the past may not be the ones that are held now. */
static void go_live(int64_t now)
{
    drop_old_future();
    for (int key = 0; key < CB_KEY_COUNT && transport.has_left_present; key++) {
        const cb_input_kind kind = transport.is_held[key] ? CB_INPUT_PRESS : CB_INPUT_RELEASE;
        if (transport.is_held[key] != transport.is_down[key])
            add_to_history((cb_input){.kind = kind, .key = (cb_key)key}, now + 1);
    }
    transport.is_behind = transport.has_left_present = false;
    transport.listener.went_live();
}

static void take_live_input(cb_input input, int64_t game_time)
{
    if (input.kind == CB_INPUT_TOOL) {
        if (!transport.is_quitting)
            cb_script_add(&transport.tools, input);
        return;
    }
    if (input.kind <= CB_INPUT_RELEASE)
        transport.is_held[input.key] = input.kind == CB_INPUT_PRESS;
    /* Letting go of a key from before the rewind is no decision to change the future. */
    if (input.kind == CB_INPUT_RELEASE && transport.is_behind && transport.fresh_count == 0 &&
        transport.fed < transport.history.count)
        return;
    /* A tool that went back, or froze the clock, would keep the end from coming. */
    if (input.kind == CB_INPUT_QUIT) {
        transport.is_quitting = true;
        transport.next_tool = transport.tools.count;
        cb_transport_set_frozen(false);
    }
    add_to_history(input, game_time);
}

void cb_transport_add_input(cb_input input)
{
    add_to_history(input, cb_clock_now() + 1);
}

/* One at a time, since each may have to wait for the replay that the one before has begun. */
static void use_next_tool(void)
{
    const cb_input tool = transport.tools.events[transport.next_tool++];
    if (transport.next_tool == transport.tools.count) {
        cb_script_free(&transport.tools);
        transport.next_tool = 0;
    }
    transport.listener.use_tool(&tool);
}

/* Waits in real time, and returns true if the game's clock has reached `due`. */
static bool wait_live(int64_t now, int64_t due)
{
    const int64_t patience = transport.listener.look_around();
    if (transport.wants_restart)
        return false;
    const bool is_playing = transport.motion == PLAYING;
    const int64_t skew = transport.real_now - now;
    int64_t until = is_playing && due != CB_NEVER ? due + skew : CB_NEVER;
    bool is_interrupted = patience < until - transport.real_now;
    if (is_interrupted)
        until = transport.real_now + patience;
    /* After any input, wait on to its time, so that all the input of one instant comes together. */
    for (cb_input input = {0}; !transport.real->wait(transport.real_now, until, &input);) {
        until = input.time;
        is_interrupted = true;
        take_live_input(input, is_playing ? input.time - skew : now + 1);
    }
    if (!is_playing || !is_interrupted) {
        transport.real_now = until;
        return is_playing;
    }
    /* The instant of the input has not begun, so the clocks stop just short of it. */
    if (until - 1 > transport.real_now) {
        transport.real_now = until - 1;
        cb_clock_advance_to(transport.real_now - skew);
    }
    return false;
}

static void arrive(void)
{
    const bool was_unseen = transport.motion == REPLAYING;
    cb_clock_advance_to(transport.destination);
    transport.motion = transport.is_frozen ? FROZEN : PLAYING;
    if (was_unseen)
        transport.listener.arrived();
    transport.real->set_time(transport.real_now);
}

/* A launcher takes a long silence for a hang, and so would the user. */
static void report_progress(int64_t now)
{
    if (++transport.replayed_instants % PROGRESS_EVERY || time(NULL) - transport.last_progress < 2)
        return;
    char text[64];
    snprintf(text, sizeof text, "Replaying: %d%%", (int)(100 * now / (transport.destination + 1)));
    transport.real->show_message(text);
    transport.last_progress = time(NULL);
}

static bool wait_for_transport(int64_t now, int64_t due, cb_input *input)
{
    input->kind = CB_INPUT_NONE;
    if (transport.wants_restart) {
        cb_scheduler_finish(CB_EXIT_OK);
    } else if (transport.motion == STEPPING || transport.motion == REPLAYING) {
        if (feed_history(due < transport.destination ? due : transport.destination, input))
            return false;
        report_progress(now);
        if (due <= transport.destination)
            return true;
        arrive();
    } else if (transport.next_tool < transport.tools.count) {
        use_next_tool();
    } else if (transport.motion == PLAYING && transport.is_behind) {
        go_live(now);
    } else if (transport.motion == FROZEN || !feed_history(due, input)) {
        return wait_live(now, due);
    }
    return false;
}

const cb_frontend *cb_transport_open(const cb_frontend *real, cb_transport_listener listener)
{
    transport.real = real;
    transport.listener = listener;
    transport.front = *real;
    transport.front.set_time = begin_run;
    transport.front.wait = wait_for_transport;
    transport.front.show_picture = real->show_picture ? show_picture : NULL;
    transport.front.show_status = show_status;
    return &transport.front;
}

void cb_transport_close(void)
{
    cb_script_free(&transport.history);
    cb_script_free(&transport.tools);
    memset(&transport, 0, sizeof transport);
}

bool cb_transport_is_frozen(void)
{
    return transport.is_frozen;
}

void cb_transport_set_frozen(bool is_frozen)
{
    transport.is_frozen = is_frozen;
    transport.motion = is_frozen ? FROZEN : PLAYING;
    show_status(&transport.status);
}

void cb_transport_step(void)
{
    cb_transport_set_frozen(true);
    transport.motion = STEPPING;
    transport.destination = cb_clock_after(LONGEST_STEP_MS);
}

static void leave_the_present(void)
{
    transport.has_left_present = true;
    transport.fresh_count = 0;
}

void cb_transport_go_back(int64_t time)
{
    transport.destination = time > 0 ? time : 0;
    transport.motion = REPLAYING;
    transport.wants_restart = transport.is_behind = true;
    /* A replay to this very moment takes back nothing that the user has done. */
    if (time != cb_clock_now())
        leave_the_present();
}

bool cb_transport_take_restart(void)
{
    const bool wants_restart = transport.wants_restart;
    transport.wants_restart = false;
    return wants_restart;
}

bool cb_transport_is_replaying(void)
{
    return transport.motion == REPLAYING;
}

void cb_transport_replace_history(cb_script *script)
{
    leave_the_present();
    cb_script_free(&transport.history);
    int kept = 0;
    for (int i = 0; i < script->count; i++) {
        const cb_input event = script->events[i];
        if (event.kind != CB_INPUT_QUIT && event.time == 0)
            script->events[kept++] = event;
        else if (event.kind != CB_INPUT_QUIT)
            cb_script_add(&transport.history, event);
    }
    script->count = kept;
}

void cb_transport_note_picture(void)
{
    transport.previous_picture_time = transport.picture_time;
    transport.picture_time = cb_clock_now();
    if (transport.motion == STEPPING)
        transport.destination = cb_clock_now();
}

void cb_transport_note_input(const cb_input *input)
{
    if (input->kind <= CB_INPUT_RELEASE)
        transport.is_down[input->key] = input->kind == CB_INPUT_PRESS;
}

int64_t cb_transport_previous_picture(void)
{
    return transport.previous_picture_time;
}
