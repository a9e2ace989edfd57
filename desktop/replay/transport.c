#include "desktop/replay/transport.h"

#include <stdlib.h>

#include "base/exit_code.h"

enum { LONGEST_STEP_MS = 5000, REPLAY_BUDGET_MS = 500 };

static void cut_after(cb_script *script, int64_t time)
{
    while (script->count > 0 && script->events[script->count - 1].time > time)
        free(script->events[--script->count].text);
}

static void add_to_history(cb_transport *transport, cb_input input, int64_t time)
{
    /* A quit comes at the end of an instant, so it may be for one that has run. */
    input.time = cb_max(time, cb_max(transport->take.reached + (input.kind != CB_INPUT_QUIT), 0));
    cb_script *history = &transport->reel.history;
    if (history->count > 0)
        input.time = cb_max(input.time, history->events[history->count - 1].time);
    cb_script_add(history, input);
}

/* The user goes on from here, which replaces the future that was gone back from. */
static void go_live(cb_transport *transport)
{
    const cb_take *take = &transport->take;
    transport->is_behind = false;
    if (!transport->has_old_future)
        return;
    transport->has_old_future = false;
    cut_after(&transport->reel.history, take->reached);
    if (transport->reel.recording.script.count == 0)
        cut_after(&transport->reel.recording.checks, take->reached);
    /* The keys that were down at this moment of the past may not be the ones that are held now. */
    for (int key = 0; key < CB_KEY_COUNT; key++) {
        const cb_input_kind kind = transport->is_held[key] ? CB_INPUT_PRESS : CB_INPUT_RELEASE;
        if (transport->is_held[key] != take->is_down[key])
            add_to_history(transport, (cb_input){.kind = kind, .key = (cb_key)key}, 0);
    }
}

void cb_transport_add_input(cb_transport *transport, cb_input input, int64_t time)
{
    /* Letting go of a key from before the rewind is no decision to change the future. */
    if (input.kind == CB_INPUT_RELEASE && transport->has_old_future)
        return;
    go_live(transport);
    add_to_history(transport, input, time);
}

void cb_transport_play_until(cb_transport *transport, int64_t host_time, bool is_hidden)
{
    if (transport->is_frozen)
        return;
    go_live(transport);
    cb_take_run_until(&transport->take, host_time - transport->skew,
                      (cb_manner){.is_hidden = is_hidden, .is_live = true});
}

void cb_transport_step(cb_transport *transport)
{
    transport->is_frozen = true;
    cb_take_run_until(&transport->take, transport->take.reached + LONGEST_STEP_MS,
                      (cb_manner){.is_live = !transport->is_behind, .stops_at_picture = true});
}

bool cb_transport_go_back(cb_transport *transport, int64_t time, cb_problem *problem)
{
    cb_take *take = &transport->take;
    const cb_lodging lodging = take->guest.lodging;
    transport->destination = cb_max(time, 0);
    /* A replay to this very moment takes back nothing that the user has done. */
    transport->has_old_future |= time != take->reached;
    transport->is_behind = true;
    transport->is_quiet = false;
    cb_outputs_jump(take->reached, transport->destination);
    cb_take_close(take);
    transport->is_replaying = cb_take_open(take, &transport->reel, lodging, true, problem);
    if (!transport->is_replaying)
        take->guest.exit_code = CB_EXIT_MIDLET_FAILED;
    return transport->is_replaying;
}

void cb_transport_replay(cb_transport *transport)
{
    cb_take *take = &transport->take;
    cb_take_run_until(take, transport->destination,
                      (cb_manner){.is_unseen = true, .budget_ms = REPLAY_BUDGET_MS});
    if (take->reached < transport->destination && !cb_take_has_ended(take)) {
        char text[64];
        snprintf(text, sizeof text, "Replaying: %d%%",
                 (int)(100 * take->reached / (transport->destination + 1)));
        cb_outputs_message(text);
        return;
    }
    transport->is_replaying = false;
    cb_recorder_use_file(take->recorder, transport->record_file);
    const cb_surface picture = cb_guest_look(&take->guest);
    if (transport->is_quiet || !picture.pixels)
        return;
    cb_outputs_trace(take->reached, "replayed");
    cb_outputs_picture(take->reached, &picture, false);
}
