#include "desktop/replay/timeline.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/media/mixer.h"
#include "api/rms/snapshot.h"
#include "core/scheduler.h"
#include "desktop/inspector/inspector.h"
#include "desktop/replay/recorder.h"
#include "desktop/replay/transport.h"
#include "formats/paths.h"
#include "frontends/outputs.h"
#include "phone/trace.h"

enum { REWIND_MS = 5000, WATCH_PERIOD_MS = 100, INSPECTED_REPLAY_MS = 1000 };

static struct {
    cb_timeline_options options;
    cb_playthrough playthrough; /* what the next run starts from */
    bool has_begun;
    cb_stores own_stores; /* as they were when the first run began */
    cb_stores stores;     /* lent: those, or a recording's */
    bool spares_real_stores;
    cb_recording position, next_position; /* loaded; the run in progress may be using the first */
    int real_stdout;                      /* while the midlet's is silenced; otherwise 0 */
    int64_t inspected_from; /* the next run's drawing is followed after a picture at this time */
    bool is_replay_for_inspector; /* it ends where it began, so nobody else need know of it */
} timeline;

static void tell(const char *text)
{
    cb_outputs_message(text);
}

static void complain(const cb_problem *problem)
{
    cb_log("%s", problem->text);
    tell(problem->text);
}

/* What the midlet printed the first time round, it would print again. */
static void set_unseen(bool is_unseen)
{
    cb_trace_mute(is_unseen);
    cb_recorder_set_hurried(is_unseen);
    fflush(stdout);
    if (is_unseen && !timeline.real_stdout) {
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        const int copy = nowhere >= 0 ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 1) : -1;
        if (copy > 0 && dup2(nowhere, STDOUT_FILENO) >= 0)
            timeline.real_stdout = copy;
        close(nowhere);
    } else if (!is_unseen && timeline.real_stdout) {
        dup2(timeline.real_stdout, STDOUT_FILENO);
        close(timeline.real_stdout);
        timeline.real_stdout = 0;
    }
}

static void start_outputs(void)
{
    cb_outputs_resume();
    if (cb_outputs_want_sound())
        cb_mixer_listen(cb_outputs_sound);
}

static bool remember_stores(cb_problem *problem)
{
    cb_stores *own = &timeline.own_stores;
    const char *record_path = timeline.options.record_path;
    if (!record_path && !timeline.playthrough.frontend)
        return true;
    /* The midlet will meet the same trouble; what must not happen is that a rewind hides it. */
    timeline.spares_real_stores = !cb_rms_take_snapshot(&own->bytes, &own->size, problem);
    timeline.stores = *own;
    return !record_path || own->size <= CB_RECORDED_STORES_LIMIT ||
           cb_refuse(problem, "--record %s: the midlet's records are over the limit of %d MiB",
                     record_path, CB_RECORDED_STORES_LIMIT >> 20);
}

static bool begin(cb_problem *problem)
{
    const bool is_live = !timeline.has_begun && !timeline.options.input->has_header;
    timeline.has_begun = true;
    if (!(is_live ? remember_stores(problem)
                  : cb_rms_use_private_copy(timeline.stores.bytes, timeline.stores.size, problem)))
        return false;
    cb_recorder_begin(&timeline.playthrough, timeline.stores);
    cb_recorder_expect(timeline.position.has_header ? &timeline.position.checks
                                                    : &timeline.options.input->checks);
    if (timeline.options.opens_inspector && cb_outputs_want_aids())
        cb_inspector_set_open(true);
    timeline.options.opens_inspector = false;
    cb_inspector_begin_run(timeline.inspected_from);
    if (cb_transport_is_replaying())
        set_unseen(true);
    else
        start_outputs();
    return true;
}

static bool take_input(const cb_input *input)
{
    cb_transport_note_input(input);
    cb_recorder_take_input(input);
    return false;
}

static void note_picture(void)
{
    cb_transport_note_picture();
    cb_recorder_take_picture();
    cb_inspector_note_picture();
}

static void arrived(void)
{
    set_unseen(false);
    start_outputs();
    if (timeline.is_replay_for_inspector)
        return;
    cb_trace("replayed");
    cb_playthrough_show_picture();
}

static void went_live(void)
{
    /* From here the position's own future is replaced, so its checks no longer hold. */
    cb_script *checks = &timeline.position.checks;
    while (checks->count > 0 && checks->events[checks->count - 1].time > cb_clock_now())
        checks->count--;

    cb_problem problem;
    if (!timeline.spares_real_stores && !cb_rms_adopt_private_copy(&problem))
        complain(&problem);
}

static void end(void)
{
    set_unseen(false);
    cb_recorder_end();
    /* A midlet can be stepped to its own end, and what it saved on the way counts. */
    if (!cb_transport_is_replaying())
        went_live();
}

static void replay_to(int64_t time)
{
    timeline.inspected_from = time - INSPECTED_REPLAY_MS;
    timeline.is_replay_for_inspector = false;
    cb_transport_go_back(time);
}

/* The library is loaded again first, so that a failure leaves the run as it was. */
static bool go_back(int64_t time)
{
    cb_problem problem;
    const bool is_reloaded = cb_plugin_reload(timeline.options.plugin, NULL, &problem);
    if (is_reloaded)
        replay_to(time);
    else
        complain(&problem);
    return is_reloaded;
}

static bool find_position(char path[CB_PATH_SIZE], cb_problem *problem)
{
    const char *folder = timeline.playthrough.data_folder;
    return (folder &&
            cb_path_format(path, "%s/%s.position", folder, timeline.options.plugin->id)) ||
           cb_refuse(problem, "there is no folder for a position; name one with --data");
}

static void save_position(void)
{
    char path[CB_PATH_SIZE];
    cb_problem problem;
    if (timeline.stores.size > CB_RECORDED_STORES_LIMIT)
        tell("The midlet's records are too large for a position");
    else if (find_position(path, &problem) &&
             (cb_make_folders(timeline.playthrough.data_folder) ||
              cb_refuse(&problem, "%s: %s", path, strerror(errno))) &&
             cb_recorder_save_copy(path, &problem))
        tell("Position saved");
    else
        complain(&problem);
}

static void load_position(void)
{
    char path[CB_PATH_SIZE];
    cb_problem problem;
    cb_recording loaded = {0};
    if (find_position(path, &problem) && !cb_is_file(path)) {
        tell("No position has been saved");
    } else if (!find_position(path, &problem) ||
               !cb_recording_load(&loaded, path, false, &problem) ||
               !(loaded.has_header || cb_refuse(&problem, "%s:1: not a recording", path))) {
        complain(&problem);
    } else if (go_back(loaded.script.last_line_time)) {
        cb_recording_free(&timeline.next_position);
        timeline.next_position = loaded;
        tell("Position loaded; nothing is saved from here on");
        return;
    }
    cb_recording_free(&loaded);
}

/* A position's input becomes the past of this timeline, so that it too can be gone back over. */
static void move_to_position(void)
{
    cb_recording *position = &timeline.position;
    cb_recording_free(position);
    *position = timeline.next_position;
    timeline.next_position = (cb_recording){0};
    cb_transport_replace_history(&position->script);
    cb_recording_apply(position, &timeline.playthrough);
    cb_properties_merge(&timeline.options.plugin->properties, &position->properties);
    timeline.stores = position->stores;
    timeline.spares_real_stores = true;
}

static void use_tool(const cb_input *input);

static void point_at_panel(const cb_input *input)
{
    const cb_input meant = cb_inspector_point(input);
    if (meant.kind == CB_INPUT_TOOL)
        use_tool(&meant);
    else if (meant.kind != CB_INPUT_NONE)
        cb_transport_add_input(meant);
}

static void use_tool(const cb_input *input)
{
    switch (input->tool) {
    case CB_TOOL_FREEZE:
        cb_transport_set_frozen(!cb_transport_is_frozen());
        break;
    case CB_TOOL_STEP_FORWARD:
        cb_transport_step();
        break;
    case CB_TOOL_STEP_BACK:
        cb_transport_set_frozen(true);
        go_back(cb_transport_previous_picture());
        break;
    case CB_TOOL_REWIND:
        go_back(cb_clock_now() - REWIND_MS);
        break;
    case CB_TOOL_SAVE_POSITION:
        save_position();
        break;
    case CB_TOOL_LOAD_POSITION:
        load_position();
        break;
    case CB_TOOL_INSPECT:
        cb_inspector_set_open(!cb_inspector_is_open());
        timeline.is_replay_for_inspector = false;
        break;
    case CB_TOOL_RESIZE:
        cb_inspector_resize(input->x, input->y);
        break;
    case CB_TOOL_CLICK:
    case CB_TOOL_DRAG:
        point_at_panel(input);
        break;
    }
}

static void look_for_changes(void)
{
    cb_watch *watch = timeline.options.watch;
    if (!cb_watch_has_changes(watch))
        return;
    char *errors = NULL;
    const bool is_reloaded = cb_watch_reload(watch, timeline.options.plugin, &errors);
    cb_inspector_set_notice("The build failed, so the old one goes on", errors);
    free(errors);
    if (is_reloaded) {
        tell("Reloaded");
        replay_to(cb_clock_now());
    }
}

/* The calls of a picture that was drawn before the inspector looked are had by drawing it again. */
static void catch_up_inspector(void)
{
    if (!cb_transport_is_frozen() || !cb_inspector_missed_picture() ||
        timeline.is_replay_for_inspector)
        return;
    go_back(cb_clock_now());
    timeline.inspected_from = cb_transport_previous_picture();
    timeline.is_replay_for_inspector = true;
}

static int64_t look_around(void)
{
    if (timeline.options.watch)
        look_for_changes();
    if (!cb_transport_is_replaying())
        catch_up_inspector();
    if (cb_transport_is_replaying())
        return CB_NEVER;
    const int64_t patience =
        cb_inspector_refresh(cb_plugin_name(timeline.options.plugin), cb_transport_is_frozen());
    return timeline.options.watch ? cb_min(patience, WATCH_PERIOD_MS) : patience;
}

static int play_until_the_end(void)
{
    for (;;) {
        const int exit_code = cb_play(&timeline.playthrough);
        if (!cb_transport_take_restart())
            return exit_code;
        cb_plugin_drop_previous(timeline.options.plugin);
        if (timeline.next_position.has_header)
            move_to_position();
    }
}

int cb_timeline_play(cb_playthrough playthrough, cb_timeline_options options)
{
    cb_problem problem;
    if ((options.record_path || playthrough.frontend) &&
        !cb_recorder_open(options.record_path, &problem)) {
        cb_log("%s", problem.text);
        return CB_EXIT_BAD_INPUT;
    }
    if (playthrough.frontend)
        playthrough.frontend =
            cb_transport_open(playthrough.frontend,
                              (cb_transport_listener){use_tool, arrived, went_live, look_around});
    playthrough.overseer = (cb_overseer){
        .begin = begin,
        .take_input = take_input,
        .note_picture = note_picture,
        .is_hidden = cb_transport_is_replaying,
        .stopping = cb_recorder_stopping,
        .end = end,
        .handles_sound = true,
    };
    timeline.options = options;
    timeline.playthrough = playthrough;
    timeline.stores = options.input->stores;
    timeline.spares_real_stores = options.input->has_header;

    const int exit_code = play_until_the_end();

    const bool is_recorded = cb_recorder_close();
    cb_transport_close();
    cb_inspector_shut_down();
    cb_recording_free(&timeline.position);
    cb_recording_free(&timeline.next_position);
    free(timeline.own_stores.bytes);
    memset(&timeline, 0, sizeof timeline);
    return is_recorded || exit_code != CB_EXIT_OK ? exit_code : CB_EXIT_MIDLET_FAILED;
}
