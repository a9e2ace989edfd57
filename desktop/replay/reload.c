#include "desktop/replay/reload.h"

#include <stdlib.h>

#include "desktop/inspector/place.h"
#include "desktop/replay/aids.h"
#include "desktop/replay/build.h"

enum { SAME_PLACE_MS = 1000 };

static void set_notice(cb_timeline *timeline, const char *heading, char *notice)
{
    free(timeline->watch.notice);
    timeline->watch.notice = notice;
    timeline->watch.heading = heading;
    timeline->watch.is_about_freeze = false;
    timeline->are_aids_stale = true;
}

bool cb_reload_note_failure(cb_timeline *timeline, const cb_problem *problem, const char *details)
{
    cb_watch *watch = &timeline->watch;
    if (!watch->path[0])
        return false;
    cb_log("%s", problem->text);
    watch->is_waiting = !timeline->transport.take.guest.is_open;
    set_notice(timeline,
               watch->is_waiting ? "It cannot run. Mend it, and save"
                                 : "The new build failed, so the old one goes on",
               details ? strdup(details) : cb_format("error: %s", problem->text));
    return true;
}

void cb_reload_if_saved(cb_timeline *timeline)
{
    if (timeline->watch.is_about_freeze && !timeline->transport.is_frozen) {
        set_notice(timeline, NULL, NULL);
        timeline->watch.has_frozen = false;
    }
    cb_plugin *built = cb_watch_has_changes(&timeline->watch) ? calloc(1, sizeof *built) : NULL;
    if (!built)
        return;
    cb_problem problem;
    char *messages = NULL;
    if (!cb_build(built, timeline->watch.path, timeline->options, &messages, &problem)) {
        cb_build_free(built);
        cb_reload_note_failure(timeline, &problem, messages);
    } else if (cb_aids_go_back(timeline,
                               (cb_destination){timeline->transport.take.reached, .plugin = built},
                               &problem)) {
        timeline->watch.is_reloading = true;
        cb_outputs_message("Trying the new build");
        if (timeline->watch.notice)
            cb_place_show("Trying the new build", "");
    } else {
        cb_reload_note_failure(timeline, &problem, NULL);
    }
    free(messages);
}

void cb_reload_note_success(cb_timeline *timeline)
{
    cb_watch *watch = &timeline->watch;
    set_notice(timeline, NULL, NULL);
    timeline->transport.is_frozen &= !watch->has_frozen;
    watch->has_frozen = watch->has_fallen_back = watch->is_waiting = false;
    cb_outputs_message("Reloaded");
}

/*
 * The build before plays on. If there is none, or it fails in the same place, the fault is not the
 * last edit's: then the latest build waits, frozen just before the instant that failed.
 */
static void go_on_after_failure(cb_timeline *timeline, const cb_problem *how)
{
    cb_transport *transport = &timeline->transport;
    cb_watch *watch = &timeline->watch;
    const int64_t reached = transport->take.reached;
    const bool is_shared = watch->has_fallen_back && reached - watch->fallback_time < SAME_PLACE_MS;
    cb_plugin **other = is_shared ? &transport->failed_plugin : &transport->earlier_plugin;
    const cb_destination destination = {is_shared ? watch->fallback_time : reached,
                                        .plugin = *other};
    const bool plays_on = *other && !is_shared;
    *other = NULL;
    watch->has_fallen_back = plays_on;
    watch->fallback_time = reached;

    cb_problem problem;
    if ((!destination.plugin && reached < 0) || !cb_aids_go_back(timeline, destination, &problem)) {
        cb_reload_note_failure(timeline, how, NULL);
        return;
    }
    cb_log("%s", how->text);
    set_notice(timeline,
               plays_on ? "The new build failed, so the old one goes on"
                        : "It failed, and is frozen just before that",
               cb_format("error: %s", how->text));
    if (!plays_on) {
        watch->is_about_freeze = true;
        watch->has_frozen |= !transport->is_frozen;
        transport->is_frozen = transport->has_old_future = true;
        transport->furthest = reached;
    }
}

bool cb_reload_survives_end(cb_timeline *timeline)
{
    cb_take *take = &timeline->transport.take;
    if (!timeline->watch.path[0] || timeline->is_quitting)
        return false;
    if (timeline->watch.is_waiting)
        return true;
    const bool was_told_to_quit = take->is_quitting;
    cb_guest_close(&take->guest);
    if (take->guest.exit_code == 0 || was_told_to_quit)
        return false;
    cb_problem how;
    cb_refuse(&how, "%s %s", cb_plugin_name(take->plugin), take->guest.failure.text);
    take->guest.process.has_died = false; /* that is dealt with */
    go_on_after_failure(timeline, &how);
    return true;
}
