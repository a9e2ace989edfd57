#include "desktop/replay/transport.h"

#include <stdlib.h>

#include "base/exit_code.h"
#include "desktop/replay/build.h"
#include "frontends/real_time.h"

enum { LONGEST_STEP_MS = 5000, REPLAY_BUDGET_MS = 500 };

/* Checkpoints may take a thirtieth of the time, or a quarter just before a near destination. */
enum { USUAL_SHARE = 30, NEAR_SHARE = 4, NEAR_PERIOD_MS = 250 };

/* In all, never more than CB_MOST_CHECKPOINTS, or 512 MiB. */
static const cb_checkpoint_limit while_playing = {48, 384}, on_arrival = {64, 384};
static const cb_checkpoint_limit of_a_replay = {16, 128}, at_rest = {8, 384};

bool cb_transport_is_stopped(const cb_transport *transport)
{
    return transport->is_frozen || transport->is_winding;
}

static void cut_after(cb_script *script, int64_t time)
{
    while (script->count > 0 && script->events[script->count - 1].time > time)
        free(script->events[--script->count].text);
}

static void add_to_history(cb_transport *transport, cb_input input, int64_t time)
{
    /* A quit comes at the end of an instant, so it may be for one that has run. */
    input.time = cb_max(time, cb_max(transport->take.reached + (input.kind != CB_INPUT_QUIT), 0));
    cb_script *history = &transport->take.reel->history;
    if (history->count > 0)
        input.time = cb_max(input.time, history->events[history->count - 1].time);
    cb_script_add(history, input);
}

/* The user goes on from here, which replaces the future that was gone back from. */
static void go_live(cb_transport *transport)
{
    const cb_take *take = &transport->take;
    if (!transport->has_old_future)
        return;
    transport->has_old_future = false;
    cut_after(&transport->take.reel->history, take->reached);
    if (transport->take.reel->recording.script.count == 0)
        cut_after(&transport->take.reel->recording.checks, take->reached);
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
    cb_take *take = &transport->take;
    if (cb_transport_is_stopped(transport) || cb_take_has_ended(take))
        return;
    go_live(transport);
    cb_take_run_until(take, host_time - transport->skew,
                      (cb_manner){.is_hidden = is_hidden, .is_live = true});
    if (!transport->lodging.is_apart || take->reel->options->is_headless)
        return;
    cb_checkpoints_consider(&transport->checkpoints, take, CB_CHECKPOINT_PERIOD_MS, USUAL_SHARE);
    cb_checkpoints_trim(&transport->checkpoints, take->reached, while_playing);
}

void cb_transport_step(cb_transport *transport)
{
    transport->is_frozen = true;
    if (transport->take.reached > transport->furthest &&
        cb_take_next_input_time(&transport->take) == CB_NEVER)
        go_live(transport);
    cb_take_run_until(&transport->take, transport->take.reached + LONGEST_STEP_MS,
                      (cb_manner){.is_live = !transport->has_old_future, .stops_at_picture = true});
}

static void abandon_next(cb_transport *transport)
{
    cb_take_close(&transport->next);
    cb_checkpoints_drop_after(&transport->next_checkpoints, -1);
    cb_build_free(transport->destination.plugin);
    cb_reel_free(transport->destination.reel);
    transport->is_replaying = false;
    if (!transport->take.guest.is_open)
        transport->take.guest.exit_code = CB_EXIT_MIDLET_FAILED;
}

bool cb_transport_go_back(cb_transport *transport, cb_destination destination, cb_problem *problem)
{
    cb_take *take = &transport->take, *next = &transport->next;
    /* Only a run that never began can be at -1, and then there is nothing to replay. */
    destination.time = cb_max(destination.time, cb_min(take->reached, 0));
    transport->destination = destination;
    transport->is_replaying = true;
    if (!transport->lodging.is_apart)
        cb_guest_close(&take->guest);
    const bool is_same_run = !destination.plugin && !destination.reel;
    if (!(is_same_run &&
          cb_checkpoints_restore(&transport->checkpoints, destination.time - destination.lead_ms,
                                 take->recorder, next)) &&
        !cb_take_open(next, destination.reel ? destination.reel : take->reel,
                      destination.plugin ? destination.plugin : take->plugin, transport->lodging,
                      true, problem))
        abandon_next(transport);
    transport->next_start = transport->next_checkpoints.last_time = next->reached;
    transport->next_checkpoints.last_real_time = cb_real_time();
    return transport->is_replaying;
}

static void take_over(cb_transport *transport)
{
    cb_take old = transport->take;
    cb_take *take = &transport->take;
    *take = transport->next;
    transport->is_replaying = false;
    if (!transport->has_old_future)
        transport->furthest = old.reached;
    /* A replay to this very moment takes back nothing that the user has done. */
    transport->has_old_future |= take->reached != old.reached || take->reel != old.reel;
    cb_outputs_jump(old.reached, take->reached);
    cb_recorder_use_file(take->recorder, transport->record_file, old.recorder);

    const cb_surface picture = take->reached >= 0 && !transport->destination.is_quiet
                                   ? cb_guest_look(&take->guest)
                                   : (cb_surface){0};
    if (picture.pixels) {
        cb_outputs_trace(take->reached, "replayed");
        cb_outputs_picture(take->reached, &picture, false);
    }

    if (take->plugin != old.plugin && old.guest.is_open) {
        cb_build_free(transport->earlier_plugin);
        transport->earlier_plugin = old.plugin;
    } else if (take->plugin != old.plugin) {
        cb_build_free(transport->failed_plugin);
        transport->failed_plugin = old.plugin;
    }
    cb_take_close(&old);
    cb_checkpoints_drop_after(&transport->checkpoints, transport->next_start);
    cb_checkpoints_append(&transport->checkpoints, &transport->next_checkpoints);
    cb_checkpoints_trim(&transport->checkpoints, take->reached, on_arrival);
    if (take->reel != old.reel)
        cb_reel_free(old.reel);
}

static void replay_a_stretch(cb_transport *transport)
{
    cb_take *next = &transport->next;
    const cb_destination *goal = &transport->destination;
    const bool is_near = goal->is_near && goal->time - next->reached <= 2 * CB_CHECKPOINT_PERIOD_MS;
    const int period = is_near ? NEAR_PERIOD_MS : CB_CHECKPOINT_PERIOD_MS;
    cb_take_run_until(next, cb_min(goal->time, next->reached + period),
                      (cb_manner){.is_unseen = true, .budget_ms = REPLAY_BUDGET_MS});
    if (next->reached == goal->time)
        return;
    cb_checkpoints_consider(&transport->next_checkpoints, next, period,
                            is_near ? NEAR_SHARE : USUAL_SHARE);
    cb_checkpoints_trim(&transport->next_checkpoints, next->reached, of_a_replay);
}

bool cb_transport_replay(cb_transport *transport, cb_problem *problem)
{
    cb_take *next = &transport->next;
    const int64_t goal = transport->destination.time;
    const double deadline = cb_real_time() + REPLAY_BUDGET_MS;
    while (next->reached < goal && !cb_take_has_ended(next) && cb_real_time() < deadline)
        replay_a_stretch(transport);
    if (cb_take_has_ended(next)) {
        cb_guest_close(&next->guest);
        cb_refuse(problem, "after %lld ms of the replay, %s %s",
                  (long long)cb_max(next->reached, 0), cb_plugin_name(next->plugin),
                  next->guest.exit_code ? next->guest.failure.text : "quit");
        abandon_next(transport);
        return false;
    }
    if (next->reached >= goal)
        take_over(transport);
    return true;
}

void cb_transport_cancel(cb_transport *transport)
{
    if (transport->is_replaying && transport->lodging.is_apart) {
        abandon_next(transport);
    } else if (transport->is_replaying) {
        transport->next.reel->spares_real_stores = true;
        take_over(transport);
    }
}

void cb_transport_rest(cb_transport *transport)
{
    cb_checkpoints_trim(&transport->checkpoints, transport->take.reached, at_rest);
}

void cb_transport_close(cb_transport *transport)
{
    cb_transport_cancel(transport);
    cb_guest_close(&transport->take.guest);
    cb_take_close(&transport->take);
    cb_checkpoints_drop_after(&transport->checkpoints, -1);
    cb_build_free(transport->take.plugin);
    cb_build_free(transport->earlier_plugin);
    cb_build_free(transport->failed_plugin);
    cb_reel_free(transport->take.reel);
}
