#include "desktop/replay/take.h"

#include <stdlib.h>

#include "api/lcdui/display/pace.h"
#include "desktop/saves/saves.h"
#include "frontends/real_time.h"

/* --fps is the rate of a game that never rests, whatever pace its descriptor gives it. */
static bool set_pace(cb_properties *properties, int fps)
{
    char rate[16];
    snprintf(rate, sizeof rate, "%d", fps);
    return !fps || !cb_properties_get(properties, CB_PACE_PROPERTY) ||
           cb_properties_set(properties, CB_PACE_PROPERTY, rate);
}

static bool open_guest(cb_take *take, cb_lodging lodging, bool is_recorded, cb_problem *problem)
{
    cb_reel *reel = take->reel;
    const cb_plugin *plugin = take->plugin;
    cb_opening opening = {reel->setup, plugin->library, is_recorded,
                          .has_stores = reel->has_stores};
    opening.setup.midlet = plugin->definition;
    opening.setup.resource_folder = plugin->resource_folder;
    char save_name[CB_PATH_SIZE];
    cb_path_format(save_name, "%s", plugin->id);
    if (reel->setup.data_folder && !reel->spares_real_stores)
        cb_saves_find_name(save_name, reel->setup.data_folder, plugin);
    opening.setup.save_name = save_name;
    opening.setup.save_owner = plugin->identity;
    cb_properties *properties = &opening.setup.properties;
    const bool is_open =
        ((cb_properties_merge(properties, &plugin->properties) &&
          cb_properties_merge(properties, &reel->recording.properties) &&
          set_pace(properties, reel->options->fps) &&
          cb_properties_merge(properties, &reel->options->properties)) ||
         cb_refuse(problem, "--property: more than %d properties", CB_MAX_PROPERTIES)) &&
        cb_guest_open(&take->guest, lodging, plugin, opening, reel->recording.stores,
                      reel->options->is_headless ? NULL : &reel->ledger, problem);
    cb_properties_free(properties);
    return is_open;
}

bool cb_take_open(cb_take *take, cb_reel *reel, cb_plugin *plugin, cb_lodging lodging,
                  bool is_recorded, cb_problem *problem)
{
    *take = (cb_take){reel, plugin, .reached = -1};
    cb_guest *guest = &take->guest;
    if (!open_guest(take, lodging, is_recorded, problem))
        return false;
    if (is_recorded && !reel->has_stores) {
        reel->recording.stores = guest->found_stores;
        reel->has_stores = true;
    }
    take->recorder = cb_recorder_new(guest->header);
    free(guest->header);
    if (reel->options->time != CB_NO_LIMIT)
        cb_guest_give(guest, &(cb_input){reel->options->time, .kind = CB_INPUT_QUIT});
    return true;
}

bool cb_take_has_ended(const cb_take *take)
{
    return !take->guest.is_open || take->guest.progress.news == CB_PHONE_ENDED;
}

static int64_t time_of(const cb_script *script, int index)
{
    return index < script->count ? script->events[index].time : CB_NEVER;
}

int64_t cb_take_next_input_time(const cb_take *take)
{
    return cb_min(time_of(&take->reel->recording.script, take->next_line),
                  time_of(&take->reel->history, take->next_in_history));
}

static void give_until(cb_take *take, const cb_script *script, int *next, int64_t time)
{
    for (; time_of(script, *next) <= time; ++*next) {
        const cb_input *input = &script->events[*next];
        if (input->kind == CB_INPUT_PRESS || input->kind == CB_INPUT_RELEASE)
            take->is_down[input->key] = input->kind == CB_INPUT_PRESS;
        if (input->kind != CB_INPUT_QUIT)
            cb_recorder_take_input(take->recorder, input);
        cb_guest_give(&take->guest, input);
    }
}

/* With no `picture`, only notices that one which was expected before `now` never came. */
static void check_picture(cb_take *take, int64_t now, const cb_surface *picture)
{
    cb_script *checks = &take->reel->recording.checks;
    const int64_t expected = time_of(checks, take->next_check);
    if (picture ? expected > now : expected >= now)
        return;
    const cb_input *check = &checks->events[take->next_check++];
    if (expected == now && cb_picture_hash(picture) == check->hash)
        return;
    cb_log("warning: the replay departs from the recording at %lld ms (line %d): %s",
           (long long)expected, check->line,
           expected < now ? "there was no picture" : "the picture differs");
    cb_outputs_message("The replay departs from the recording");
    checks->count = 0; /* once is enough */
}

static void record_the_end(cb_take *take)
{
    const cb_phone_state *phone = &take->guest.progress.phone;
    const cb_input ticks = {phone->now, CB_INPUT_TICKS, .ticks = take->reel->setup.tick_limit};
    /* `quit` alone lets all that is due in its instant happen, which would be one step too many. */
    if (phone->has_kept_back_a_step)
        cb_recorder_take_input(take->recorder, &ticks);
    cb_recorder_take_input(take->recorder, &(cb_input){phone->now, .kind = CB_INPUT_QUIT});
}

/* Runs the guest until it has news, and passes that on. True if the news is a picture. */
static bool hear_news(cb_take *take, int64_t until, cb_manner manner)
{
    const cb_wants wants = manner.is_unseen ? (cb_wants){0} : cb_outputs_want();
    const int64_t next_check = cb_min(time_of(&take->reel->recording.checks, take->next_check),
                                      take->recorder ? take->recorder->next_check_time : CB_NEVER);
    const cb_surface picture = cb_guest_run(&take->guest,
                                            (cb_order){until, wants.pictures ? 0 : next_check,
                                                       manner.budget_ms, wants, manner.is_unseen},
                                            manner.is_live && !take->reel->spares_real_stores);
    const cb_guest_progress *progress = &take->guest.progress;
    const int64_t now = progress->phone.now;
    if (!take->guest.is_open)
        return false;
    if (picture.pixels) {
        check_picture(take, now, &picture);
        cb_recorder_take_picture(take->recorder, now, &picture, manner.is_unseen);
        if (!manner.is_unseen)
            cb_outputs_picture(now, &picture, manner.is_hidden);
    } else if (progress->news == CB_PHONE_ARRIVED) {
        take->reached = now;
    } else if (progress->news != CB_PHONE_PICTURE) {
        take->is_quitting |= progress->news == CB_PHONE_QUITTING;
        check_picture(take, now, NULL);
        record_the_end(take);
    }
    return picture.pixels != NULL;
}

/* Input is given only when its instant is next, which keeps the recording in order of time. */
void cb_take_run_until(cb_take *take, int64_t time, cb_manner manner)
{
    const double deadline = manner.budget_ms ? cb_real_time() + manner.budget_ms : 0;
    while (!cb_take_has_ended(take) &&
           (take->reached < time || cb_take_next_input_time(take) <= time)) {
        const int64_t instant = cb_min(take->reached + 1, time);
        give_until(take, &take->reel->recording.script, &take->next_line, instant);
        give_until(take, &take->reel->history, &take->next_in_history, instant);
        do {
            if (hear_news(take, cb_min(time, cb_take_next_input_time(take) - 1), manner) &&
                manner.stops_at_picture)
                time = take->guest.progress.phone.now;
        } while (!cb_take_has_ended(take) && take->guest.progress.news != CB_PHONE_ARRIVED);
        if (manner.budget_ms && cb_real_time() > deadline)
            return;
    }
}

void cb_take_close(cb_take *take)
{
    cb_guest_discard(&take->guest);
    cb_recorder_free(take->recorder);
    take->recorder = NULL;
}
