#include "desktop/replay/timeline.h"

#include <errno.h>
#include <stdlib.h>

#include "base/exit_code.h"
#include "desktop/project/optimizer.h"
#include "desktop/replay/aids.h"
#include "desktop/replay/build.h"
#include "desktop/replay/reload.h"
#include "desktop/replay/tools.h"
#include "frontends/real_time.h"

bool cb_timeline_load(cb_timeline *timeline, const char *path, const cb_options *options,
                      cb_problem *problem)
{
    cb_take *take = &timeline->transport.take;
    timeline->options = options;
    if (!(take->plugin = calloc(1, sizeof *take->plugin)) ||
        !(take->reel = calloc(1, sizeof *take->reel)))
        return cb_refuse(problem, "out of memory");
    take->reel->options = options;
    take->reached = -1;
    if (options->is_watching && !options->is_headless)
        cb_watch_begin(&timeline->watch, path);
    char *messages = NULL;
    const bool is_loaded = cb_build(take->plugin, path, options, &messages, problem) ||
                           (take->plugin->id && cb_build_has_sources(path) &&
                            cb_reload_note_failure(timeline, problem, messages));
    free(messages);
    return is_loaded && cb_reel_read_input(take->reel, take->plugin->id, problem);
}

bool cb_timeline_open(cb_timeline *timeline, cb_lodging lodging, cb_problem *problem)
{
    const cb_options *options = timeline->options;
    cb_take *take = &timeline->transport.take;
    const bool is_recorded = options->record || !options->is_headless || lodging.is_apart;
    timeline->now = -1;
    timeline->is_quitting = false;
    timeline->are_aids_stale = !options->is_headless;
    timeline->transport.lodging = lodging;
    timeline->transport.lodging.is_sanitized = options->is_sanitized;
    if (timeline->watch.is_waiting)
        return true;
    if (!cb_take_open(take, take->reel, take->plugin, timeline->transport.lodging, is_recorded,
                      problem))
        return cb_reload_note_failure(timeline, problem, NULL);
    return !options->record || take->reel->recording.stores.size <= CB_RECORDED_STORES_LIMIT ||
           cb_refuse(problem, "--record %s: the midlet's records are over the limit of %d MiB",
                     options->record, CB_RECORDED_STORES_LIMIT >> 20);
}

bool cb_timeline_record_to(cb_timeline *timeline, const char *path, cb_problem *problem)
{
    cb_transport *transport = &timeline->transport;
    if (!(transport->record_file = fopen(path, "we")))
        return cb_refuse(problem, "--record %s: %s", path, strerror(errno));
    cb_recorder_use_file(transport->take.recorder, transport->record_file, NULL);
    return true;
}

static bool may_begin_replay(const cb_input *input)
{
    return input->kind == CB_INPUT_TOOL && input->tool != CB_TOOL_LET_GO &&
           input->tool != CB_TOOL_RESIZE;
}

/* Stops any replay, and drops the waiting tools that could begin another. */
static void cancel(cb_timeline *timeline, int64_t time)
{
    cb_transport *transport = &timeline->transport;
    cb_script *pending = &timeline->pending;
    int kept = 0;
    for (int i = 0; i < pending->count; i++)
        if (!may_begin_replay(&pending->events[i]))
            pending->events[kept++] = pending->events[i];
    pending->count = kept;
    if (!transport->is_replaying)
        return;
    cb_outputs_message(transport->lodging.is_apart ? "Cancelled"
                                                   : "Stopped; nothing is saved from here on");
    cb_transport_cancel(transport);
    timeline->watch.is_reloading = timeline->is_replay_long = false;
    transport->skew = time - 1 - transport->take.reached;
}

void cb_timeline_give(cb_timeline *timeline, cb_input input)
{
    cb_transport *transport = &timeline->transport;
    if (input.kind == CB_INPUT_PRESS || input.kind == CB_INPUT_RELEASE)
        transport->is_held[input.key] = input.kind == CB_INPUT_PRESS;
    /*
     * In our own process the game was closed for the replay, and can save only after that has
     * arrived. So there the first quit waits for the replay, and a second one cancels it.
     */
    const bool can_drop_replay =
        transport->lodging.is_apart || transport->destination.reel || timeline->is_quitting;
    if ((input.kind == CB_INPUT_TOOL && input.tool == CB_TOOL_CANCEL) ||
        (input.kind == CB_INPUT_QUIT && can_drop_replay))
        cancel(timeline, input.time);
    timeline->is_quitting |= input.kind == CB_INPUT_QUIT;
    /* Keys that are pressed in impatience are not meant for the game. */
    if (!timeline->is_replay_long || input.kind != CB_INPUT_PRESS)
        cb_script_add(&timeline->pending, input);
}

/* After a pause or a jump, the host's present instant is the game's next. */
static void start_clock(cb_timeline *timeline)
{
    timeline->transport.skew = timeline->now - 1 - timeline->transport.take.reached;
}

static void report_progress(const cb_transport *transport)
{
    const int64_t start = transport->next_start;
    char text[64];
    snprintf(
        text, sizeof text, "Replaying: %d%%. Escape cancels it",
        (int)(100 * (transport->next.reached - start) / (transport->destination.time - start)));
    cb_outputs_message(text);
}

/* Takes any replay further, and tells the user how it goes. False if it has yet to arrive. */
static bool finish_replay(cb_timeline *timeline)
{
    cb_transport *transport = &timeline->transport;
    cb_problem problem;
    if (!transport->is_replaying)
        return true;
    const bool is_new_build = timeline->watch.is_reloading;
    if (!cb_transport_replay(transport, &problem)) {
        if ((!is_new_build && transport->take.guest.is_open) ||
            !cb_reload_note_failure(timeline, &problem, NULL))
            cb_outputs_complain(&problem);
    } else if (transport->is_replaying) {
        report_progress(transport);
    } else if (is_new_build) {
        cb_reload_note_success(timeline);
    } else if (transport->destination.reel) {
        cb_outputs_message("Position loaded; nothing is saved from here on");
    }
    timeline->watch.is_reloading &= transport->is_replaying;
    timeline->is_replay_long = transport->is_replaying;
    cb_outputs_set_time(timeline->now);
    start_clock(timeline);
    return !transport->is_replaying;
}

/* A tool acts between two instants. One that came after a quit would keep the end from coming. */
static void take_input(cb_timeline *timeline, cb_input input, bool is_hidden)
{
    cb_transport *transport = &timeline->transport;
    const bool was_stopped = cb_transport_is_stopped(transport);
    if (input.kind == CB_INPUT_QUIT)
        transport->is_frozen = transport->is_winding = false;
    if (input.kind == CB_INPUT_TOOL && !timeline->is_quitting) {
        cb_transport_play_until(transport, timeline->now - 1, is_hidden);
        cb_tools_use(timeline, input);
    } else if (input.kind != CB_INPUT_TOOL && !cb_take_has_ended(&transport->take)) {
        cb_transport_add_input(transport, input, was_stopped ? 0 : input.time - transport->skew);
    } else {
        free(input.text);
    }
    if (was_stopped)
        start_clock(timeline);
}

static void take_pending_input(cb_timeline *timeline, bool is_hidden)
{
    cb_script *pending = &timeline->pending;
    while (finish_replay(timeline) && pending->count > 0) {
        const cb_input input = pending->events[0];
        memmove(pending->events, pending->events + 1, (size_t)--pending->count * sizeof input);
        take_input(timeline, input, is_hidden);
    }
}

/* What only a user needs. Any of it may begin a replay. */
static void look_around(cb_timeline *timeline)
{
    cb_transport *transport = &timeline->transport;
    if (!transport->is_replaying)
        cb_aids_show(timeline);
    if (!transport->is_replaying && !timeline->is_quitting)
        cb_reload_if_saved(timeline);
    if (!transport->is_replaying)
        cb_tools_keep_winding(timeline);
}

bool cb_timeline_run_until(cb_timeline *timeline, int64_t time, bool is_hidden)
{
    cb_transport *transport = &timeline->transport;
    cb_guest *guest = &transport->take.guest;
    if (timeline->now < 0 && timeline->are_aids_stale)
        cb_aids_show(timeline); /* so that the inspector sees the start */
    if (timeline->now < 0 && !timeline->options->is_headless && !timeline->options->is_watching)
        cb_optimizer_start(transport->take.plugin);
    timeline->now = time;
    if (transport->is_winding)
        timeline->input_real_time = cb_real_time();
    if (!timeline->is_quitting && cb_guest_is_asked_to_stop(guest))
        cb_timeline_give(timeline, (cb_input){time, .kind = CB_INPUT_QUIT});
    take_pending_input(timeline, is_hidden);
    if (cb_transport_is_stopped(transport))
        cb_guest_check(guest);
    else if (!transport->is_replaying)
        cb_transport_play_until(transport, time, is_hidden);
    if (!transport->is_replaying && cb_take_has_ended(&transport->take) &&
        !cb_reload_survives_end(timeline))
        return false;
    if (!is_hidden && !timeline->options->is_headless) {
        look_around(timeline);
        cb_outputs_status(cb_plugin_name(transport->take.plugin), &guest->progress.phone,
                          transport->is_frozen, transport->is_replaying);
    }
    return true;
}

int64_t cb_timeline_next_time(const cb_timeline *timeline)
{
    const cb_transport *transport = &timeline->transport;
    const cb_take *take = &transport->take;
    if (transport->is_replaying || timeline->are_aids_stale)
        return timeline->now + 1;
    const int64_t work =
        cb_min(take->guest.progress.phone.next_time, cb_take_next_input_time(take));
    const bool is_still = cb_transport_is_stopped(transport) || cb_take_has_ended(take);
    int64_t next = is_still || work > CB_NEVER / 2 ? CB_NEVER : work + transport->skew;
    if (transport->lodging.is_apart && !timeline->options->is_headless)
        next = cb_min(next, timeline->now + CB_TENDING_PERIOD_MS);
    if (timeline->watch.path[0])
        next = cb_min(next, timeline->now + CB_WATCH_PERIOD_MS);
    if (cb_aids_are_live(timeline))
        next = cb_min(next, timeline->now + CB_AIDS_PERIOD_MS + 2);
    if (transport->is_winding)
        next = cb_min(next, timeline->wind_time);
    return cb_max(next, timeline->now + 1);
}

bool cb_timeline_is_idle(const cb_timeline *timeline)
{
    const cb_take *take = &timeline->transport.take;
    return take->guest.progress.phone.is_idle && cb_take_next_input_time(take) == CB_NEVER;
}

int cb_timeline_close(cb_timeline *timeline)
{
    cb_transport *transport = &timeline->transport;
    cb_transport_close(transport);
    int exit_code =
        timeline->watch.is_waiting ? CB_EXIT_MIDLET_FAILED : transport->take.guest.exit_code;
    FILE *file = transport->record_file;
    if (file && (ferror(file) | fclose(file))) {
        cb_log("--record %s: not all of it could be written", timeline->options->record);
        exit_code = CB_EXIT_MIDLET_FAILED;
    }
    cb_script_free(&timeline->pending);
    free(timeline->watch.notice);
    return exit_code;
}
