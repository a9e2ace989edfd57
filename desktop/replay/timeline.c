#include "desktop/replay/timeline.h"

#include <errno.h>
#include <stdlib.h>

#include "base/exit_code.h"
#include "desktop/inspector/place.h"
#include "desktop/replay/position.h"
#include "frontends/sdl/pace.h"

enum { REWIND_MS = 5000, AIDS_PERIOD_MS = 33, INSPECTED_REPLAY_MS = 1000 };

bool cb_timeline_load(cb_timeline *timeline, const char *path, const cb_options *options,
                      cb_problem *problem)
{
    timeline->options = options;
    if (options->is_watching && !options->is_headless)
        cb_watch_begin(&timeline->watch, path);
    return cb_reel_build(&timeline->transport.reel, path, options, NULL, problem) &&
           cb_reel_read_input(&timeline->transport.reel, options, problem);
}

bool cb_timeline_open(cb_timeline *timeline, cb_lodging lodging, cb_problem *problem)
{
    const cb_options *options = timeline->options;
    cb_reel *reel = &timeline->transport.reel;
    const bool is_recorded = options->record || !options->is_headless || lodging.is_apart;
    timeline->now = -1;
    timeline->is_quitting = false;
    lodging.is_sanitized = options->is_sanitized;
    timeline->are_aids_stale = !options->is_headless;
    return cb_take_open(&timeline->transport.take, reel, lodging, is_recorded, problem) &&
           (!options->record || reel->recording.stores.size <= CB_RECORDED_STORES_LIMIT ||
            cb_refuse(problem, "--record %s: the midlet's records are over the limit of %d MiB",
                      options->record, CB_RECORDED_STORES_LIMIT >> 20));
}

bool cb_timeline_record_to(cb_timeline *timeline, const char *path, cb_problem *problem)
{
    cb_transport *transport = &timeline->transport;
    if (!(transport->record_file = fopen(path, "we")))
        return cb_refuse(problem, "--record %s: %s", path, strerror(errno));
    cb_recorder_use_file(transport->take.recorder, transport->record_file);
    return true;
}

static void inspect(cb_timeline *timeline, cb_input click, bool is_drawn)
{
    cb_transport *transport = &timeline->transport;
    cb_inspection *inspection = &timeline->inspection;
    inspection->is_open = cb_place.is_inspecting && cb_outputs_want().aids;
    inspection->width = is_drawn && !timeline->notice ? cb_place.width : 0;
    inspection->height = cb_place.height;
    inspection->click = click;
    inspection->panel.is_frozen = transport->is_frozen;
    snprintf(inspection->panel.title, sizeof inspection->panel.title, "%s",
             cb_plugin_name(&transport->reel.plugin));
    cb_guest_inspect(&transport->take.guest, inspection);
}

/* Drawing is followed after a picture at `drawing_start`. */
static void go_back(cb_timeline *timeline, int64_t time, int64_t drawing_start)
{
    cb_problem problem;
    if (!cb_transport_go_back(&timeline->transport, time, &problem))
        cb_outputs_complain(&problem);
    timeline->inspection.drawing_start = drawing_start;
    if (cb_place.is_inspecting)
        inspect(timeline, (cb_input){.kind = CB_INPUT_NONE}, false);
    timeline->inspection.drawing_start = 0;
    timeline->are_aids_stale = true;
}

static void rewind_to(cb_timeline *timeline, int64_t time)
{
    go_back(timeline, time, time - INSPECTED_REPLAY_MS);
}

static void load_position(cb_timeline *timeline)
{
    cb_recording position = {0};
    cb_transport *transport = &timeline->transport;
    if (cb_position_load(&position, &transport->reel)) {
        const int64_t time = position.script.last_line_time;
        cb_reel_use_position(&transport->reel, &position);
        rewind_to(timeline, time);
        transport->has_old_future = true;
        cb_outputs_message("Position loaded; nothing is saved from here on");
    }
    cb_recording_free(&position);
}

static void use_tool(cb_timeline *timeline, cb_input input)
{
    cb_transport *transport = &timeline->transport;
    const cb_take *take = &transport->take;
    timeline->are_aids_stale = true;
    if (input.tool == CB_TOOL_CLICK || input.tool == CB_TOOL_DRAG) {
        if (!timeline->inspection.is_open || timeline->notice)
            return;
        inspect(timeline, input, false);
        input = timeline->inspection.click;
        if (input.kind < CB_INPUT_QUIT)
            cb_transport_add_input(transport, input, 0);
    }
    switch (input.kind == CB_INPUT_TOOL ? input.tool : -1) {
    case CB_TOOL_FREEZE:
        transport->is_frozen = !transport->is_frozen;
        break;
    case CB_TOOL_STEP_FORWARD:
        cb_transport_step(transport);
        break;
    case CB_TOOL_STEP_BACK:
        transport->is_frozen = true;
        rewind_to(timeline, take->guest.progress.previous_picture_time);
        break;
    case CB_TOOL_REWIND:
        rewind_to(timeline, take->reached - REWIND_MS);
        break;
    case CB_TOOL_SAVE_POSITION:
        cb_position_save(take);
        break;
    case CB_TOOL_LOAD_POSITION:
        load_position(timeline);
        break;
    default:
        cb_place_take(&input);
    }
}

static void reload(cb_timeline *timeline)
{
    cb_transport *transport = &timeline->transport;
    cb_problem problem;
    char *messages = NULL;
    free(timeline->notice);
    timeline->notice = NULL;
    timeline->are_aids_stale = true;
    if (cb_reel_build(&transport->reel, timeline->watch.path, timeline->options, &messages,
                      &problem)) {
        cb_outputs_message("Reloaded");
        rewind_to(timeline, transport->take.reached);
    } else {
        cb_log("%s", problem.text);
        timeline->notice = strdup(messages ? messages : problem.text);
    }
    free(messages);
}

static bool are_aids_live(const cb_timeline *timeline)
{
    return timeline->inspection.is_open && !timeline->transport.is_frozen;
}

static void show_aids(cb_timeline *timeline)
{
    cb_transport *transport = &timeline->transport;
    const bool is_due =
        are_aids_live(timeline) && cb_real_time() - timeline->aids_time >= AIDS_PERIOD_MS;
    if (!timeline->are_aids_stale && !is_due)
        return;
    if (timeline->are_aids_stale && (timeline->notice || !cb_place.is_inspecting))
        cb_place_show("The build failed, so the old one goes on", timeline->notice);
    timeline->are_aids_stale = false;
    timeline->aids_time = cb_real_time();
    inspect(timeline, (cb_input){.kind = CB_INPUT_NONE}, true);
    /* The calls of a picture that was drawn before the inspector looked are had by a replay. */
    const cb_progress progress = transport->take.guest.progress;
    if (timeline->inspection.missed_picture && transport->is_frozen && !transport->is_quiet) {
        go_back(timeline, transport->take.reached, progress.previous_picture_time);
        transport->is_quiet = true;
    }
    transport->is_quiet &= timeline->inspection.is_open;
}

void cb_timeline_give(cb_timeline *timeline, cb_input input)
{
    if (input.kind <= CB_INPUT_RELEASE)
        timeline->transport.is_held[input.key] = input.kind == CB_INPUT_PRESS;
    timeline->is_quitting |= input.kind == CB_INPUT_QUIT;
    cb_script_add(&timeline->pending, input);
}

/* After a pause or a jump, the host's instant `time` is the game's next. */
static void start_clock(cb_timeline *timeline, int64_t time)
{
    timeline->transport.skew = time - 1 - timeline->transport.take.reached;
}

/* False if there is more of it to come. */
static bool finish_replay(cb_timeline *timeline, int64_t time)
{
    if (!timeline->transport.is_replaying)
        return true;
    cb_transport_replay(&timeline->transport);
    cb_outputs_set_time(time);
    start_clock(timeline, time);
    return !timeline->transport.is_replaying;
}

/* A tool acts between two instants. One that came after a quit would keep the end from coming. */
static void take_input(cb_timeline *timeline, cb_input input, int64_t time, bool is_hidden)
{
    cb_transport *transport = &timeline->transport;
    const bool was_frozen = transport->is_frozen;
    if (input.kind != CB_INPUT_TOOL) {
        transport->is_frozen &= input.kind != CB_INPUT_QUIT;
        cb_transport_add_input(transport, input, was_frozen ? 0 : input.time - transport->skew);
    } else if (!timeline->is_quitting) {
        cb_transport_play_until(transport, time - 1, is_hidden);
        if (!cb_take_has_ended(&transport->take))
            use_tool(timeline, input);
    }
    if (was_frozen)
        start_clock(timeline, time);
}

bool cb_timeline_run_until(cb_timeline *timeline, int64_t time, bool is_hidden)
{
    cb_transport *transport = &timeline->transport;
    cb_script *pending = &timeline->pending;
    if (timeline->now < 0 && timeline->are_aids_stale)
        show_aids(timeline); /* so that the inspector sees the start */
    timeline->now = time;
    while (finish_replay(timeline, time) && pending->count > 0) {
        const cb_input input = pending->events[0];
        memmove(pending->events, pending->events + 1, (size_t)--pending->count * sizeof input);
        take_input(timeline, input, time, is_hidden);
    }
    if (!transport->is_replaying)
        cb_transport_play_until(transport, time, is_hidden);
    if (cb_take_has_ended(&transport->take))
        return false;
    if (transport->is_replaying || is_hidden || timeline->options->is_headless)
        return true;
    cb_outputs_status(cb_plugin_name(&transport->reel.plugin),
                      &transport->take.guest.progress.phone, transport->is_frozen);
    if (!timeline->is_quitting && cb_watch_has_changes(&timeline->watch))
        reload(timeline);
    else
        show_aids(timeline);
    return true;
}

int64_t cb_timeline_next_time(const cb_timeline *timeline)
{
    const cb_transport *transport = &timeline->transport;
    if (transport->is_replaying || timeline->are_aids_stale)
        return timeline->now + 1;
    const int64_t work = cb_min(transport->take.guest.progress.phone.next_time,
                                cb_take_next_input_time(&transport->take));
    int64_t next = transport->is_frozen || work > CB_NEVER / 2 ? CB_NEVER : work + transport->skew;
    if (timeline->watch.path[0])
        next = cb_min(next, timeline->now + CB_WATCH_PERIOD_MS);
    if (are_aids_live(timeline))
        next = cb_min(next, timeline->now + AIDS_PERIOD_MS + 2);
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
    cb_take_close(&transport->take);
    int exit_code = transport->take.guest.exit_code;
    FILE *file = transport->record_file;
    if (file && (ferror(file) | fclose(file))) {
        cb_log("--record %s: not all of it could be written", timeline->options->record);
        exit_code = CB_EXIT_MIDLET_FAILED;
    }
    cb_reel_free(&transport->reel);
    cb_script_free(&timeline->pending);
    free(timeline->notice);
    return exit_code;
}
