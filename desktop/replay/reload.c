#include "desktop/replay/reload.h"

#include <stdlib.h>

#include "desktop/replay/aids.h"
#include "desktop/replay/build.h"

static void set_notice(cb_timeline *timeline, const char *heading, char *notice)
{
    free(timeline->watch.notice);
    timeline->watch.notice = notice;
    timeline->watch.heading = heading;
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
               watch->is_waiting ? "The build failed. Mend it, and save"
                                 : "The build failed, so the old one goes on",
               details ? strdup(details) : cb_format("error: %s", problem->text));
    return true;
}

void cb_reload_if_saved(cb_timeline *timeline)
{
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
    watch->has_frozen = watch->is_waiting = false;
    cb_outputs_message("Reloaded");
}

/* With the build before, it plays on. With none, it waits just before the instant that failed. */
static void go_on_after_failure(cb_timeline *timeline, const cb_problem *how)
{
    cb_transport *transport = &timeline->transport;
    const cb_destination destination = {transport->take.reached,
                                        .plugin = transport->earlier_plugin};
    cb_problem problem;
    transport->earlier_plugin = NULL;
    if ((!destination.plugin && destination.time < 0) ||
        !cb_aids_go_back(timeline, destination, &problem)) {
        cb_reload_note_failure(timeline, how, NULL);
        return;
    }
    cb_log("%s", how->text);
    set_notice(timeline,
               destination.plugin ? "The new build failed, so the old one goes on"
                                  : "It failed, and is frozen just before that",
               cb_format("error: %s", how->text));
    if (!destination.plugin) {
        timeline->watch.has_frozen |= !transport->is_frozen;
        transport->is_frozen = transport->has_old_future = true;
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
