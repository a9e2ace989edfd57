#include "desktop/launcher/manager.h"

#include <stdlib.h>
#include <string.h>

#include "api/lcdui/display/keypad.h"
#include "core/agenda.h"
#include "desktop/cli/plan.h"
#include "desktop/inspector/place.h"
#include "desktop/launcher/crash_report.h"
#include "desktop/launcher/progress_page.h"
#include "desktop/launcher/shelf.h"
#include "desktop/port/handset_choice.h"
#include "desktop/replay/timeline.h"
#include "phone/inputs.h"

enum { MAX_RUNNING = 64, NONE = -1, PAUSE_PATIENCE_MS = 3000 };

typedef struct {
    int index;
    cb_options options;
    char device[CB_CHOSEN_NAME_SIZE]; /* which `options` may borrow */
    cb_timeline timeline;
    int64_t clock_offset; /* the launcher's time less its own, while it has the screen */
} running_midlet;

static struct {
    cb_catalog *catalog;
    const cb_options *options;
    running_midlet *running[MAX_RUNNING];
    running_midlet *front;  /* NULL while the menu has the screen */
    running_midlet *latest; /* the last to have had it, which is the one that --record keeps */
    bool has_changed_speed; /* for the one in front */
    cb_menu_hooks menu;
} manager;

static void run_front(void *context);
static cb_alarm front_alarm = {.ring = run_front};

static cb_catalog_entry *entry_at(int index)
{
    return &manager.catalog->entries[index];
}

/* With NONE, a free slot. NULL if there is no such slot. */
static running_midlet **find_slot(int index)
{
    for (running_midlet **each = manager.running; each < manager.running + MAX_RUNNING; each++)
        if ((*each ? (*each)->index : NONE) == index)
            return each;
    return NULL;
}

static running_midlet *find_running(int index)
{
    return find_slot(index) ? *find_slot(index) : NULL;
}

static void schedule_front(int64_t time, bool is_background)
{
    cb_alarm_cancel(&front_alarm);
    front_alarm.is_background = is_background;
    cb_alarm_set(&front_alarm, time, CB_PHASE_WORK);
}

static void trace(const char *event, int index)
{
    char line[512];
    snprintf(line, sizeof line, "%s %s", event, entry_at(index)->plugin.id);
    cb_outputs_trace(cb_clock_now(), line);
}

static void return_to_menu(int index, const char *failure)
{
    if (!manager.front && manager.menu.returned)
        manager.menu.returned(manager.menu.self, index, failure);
}

static void report_failure(int index, const char *how, const char *recording)
{
    trace("crashed", index);
    cb_problem summary;
    cb_report_crash(entry_at(index), manager.options, how, recording, &summary);
    return_to_menu(index, summary.text);
}

void cb_manager_show_menus_panel(void)
{
    cb_outputs_aid(CB_AID_OVERLAY, NULL);
    cb_place_show("Inspector", cb_place.is_inspecting ? "Open a midlet to look inside it." : NULL);
}

static void give_up_screen(void)
{
    manager.front = NULL;
    if (manager.has_changed_speed)
        cb_outputs_set_speed(0);
    manager.has_changed_speed = false;
    cb_manager_show_menus_panel();
    cb_alarm_cancel(&front_alarm);
}

static void discard(running_midlet *midlet)
{
    *find_slot(midlet->index) = NULL;
    manager.latest = manager.latest == midlet ? NULL : manager.latest;
    cb_timeline_close(&midlet->timeline);
    free(midlet);
}

static void report_end(running_midlet *midlet)
{
    if (midlet == manager.front)
        give_up_screen();
    cb_take *take = &midlet->timeline.transport.take;
    cb_guest_close(&take->guest);
    const int index = midlet->index, exit_code = take->guest.exit_code;
    const cb_problem how = take->guest.failure;
    cb_recorder *recorder = take->recorder;
    cb_problem problem;
    if (recorder && manager.options->record && midlet == manager.latest &&
        !cb_save_text(recorder->text, "", manager.options->record, &problem))
        cb_log("--record %s", problem.text);
    take->recorder = NULL;
    discard(midlet); /* first, so that the menu sees that it has gone */
    if (exit_code) {
        report_failure(index, how.text, recorder ? recorder->text : NULL);
    } else {
        trace("ended", index);
        return_to_menu(index, NULL);
    }
    cb_recorder_free(recorder);
}

/* The midlet's present instant, or its next if that one has already run. */
static int64_t own_time(const running_midlet *midlet)
{
    const int64_t next = midlet->timeline.now + 1;
    const int64_t now = cb_clock_now() - midlet->clock_offset;
    return midlet == manager.front && now > next ? now : next;
}

static void give(running_midlet *midlet, cb_input input)
{
    input.time = own_time(midlet);
    const bool has_text = input.kind == CB_INPUT_COMMAND || input.kind == CB_INPUT_TYPE;
    input.text = has_text ? strdup(input.text) : NULL;
    cb_timeline_give(&midlet->timeline, input);
}

static void run_front(void *context)
{
    (void)context;
    running_midlet *midlet = manager.front;
    if (!cb_timeline_run_until(&midlet->timeline, own_time(midlet), false)) {
        report_end(midlet);
        return;
    }
    const int64_t next = cb_timeline_next_time(&midlet->timeline);
    schedule_front(next == CB_NEVER ? next : next + midlet->clock_offset,
                   cb_timeline_is_idle(&midlet->timeline));
}

/* Games save in pauseApp, so one that waits there gets time to finish before its clock stops. */
static bool survives_pause(running_midlet *midlet)
{
    cb_timeline *timeline = &midlet->timeline;
    const cb_transport *transport = &timeline->transport;
    const int64_t start = own_time(midlet);
    give(midlet, (cb_input){.kind = CB_INPUT_TOOL, .tool = CB_TOOL_CANCEL});
    /* With its clock frozen it would not hear of the pause, nor paint when it comes back. */
    if (transport->is_frozen)
        give(midlet, (cb_input){.kind = CB_INPUT_TOOL, .tool = CB_TOOL_FREEZE});
    for (int key = 0; key < CB_KEY_COUNT; key++)
        if (transport->is_held[key])
            give(midlet, (cb_input){.kind = CB_INPUT_RELEASE, .key = (cb_key)key});
    give(midlet, (cb_input){.kind = CB_INPUT_PAUSE});
    for (int64_t time = start; time <= start + PAUSE_PATIENCE_MS;
         time = cb_timeline_next_time(timeline)) {
        if (!cb_timeline_run_until(timeline, time, true))
            return false;
        if (!transport->take.guest.progress.phone.is_pausing && !transport->is_replaying)
            break;
    }
    return true;
}

static void send_to_background(void)
{
    running_midlet *midlet = manager.front;
    const bool is_alive = survives_pause(midlet);
    cb_transport_rest(&midlet->timeline.transport);
    give_up_screen();
    if (is_alive)
        return_to_menu(midlet->index, NULL);
    else
        report_end(midlet);
}

static void notice_deaths(void)
{
    for (running_midlet **each = manager.running; each < manager.running + MAX_RUNNING; each++) {
        if (!*each)
            continue;
        cb_guest_check(&(*each)->timeline.transport.take.guest);
        if (*each != manager.front && !(*each)->timeline.watch.path[0] &&
            cb_take_has_ended(&(*each)->timeline.transport.take))
            report_end(*each);
    }
}

/* The launcher's script, recording and limits are its own, and the rest is passed on. */
static cb_options options_for(int index, char device[CB_CHOSEN_NAME_SIZE])
{
    cb_options options = *manager.options;
    options.input = options.record = NULL;
    options.ticks = options.time = CB_NO_LIMIT;
    memcpy(device, cb_shelf_choices(index)->device, CB_CHOSEN_NAME_SIZE);
    if (*device) {
        options.device = device;
        options.screen_width = 0;
    }
    return options;
}

static bool load(running_midlet *midlet, cb_problem *problem)
{
    cb_catalog_entry *entry = entry_at(midlet->index);
    cb_progress_page_begin(cb_plugin_name(&entry->plugin));
    const bool is_loaded =
        cb_timeline_load(&midlet->timeline, entry->path, &midlet->options, problem);
    cb_progress_page_end();
    const char *chosen =
        is_loaded ? cb_properties_get(&midlet->timeline.transport.take.plugin->properties,
                                      CB_CHOSEN_PROPERTY)
                  : NULL;
    if (chosen)
        cb_properties_set(&entry->plugin.properties, CB_CHOSEN_PROPERTY, chosen);
    return is_loaded;
}

static running_midlet *start(int index, cb_problem *problem)
{
    running_midlet **slot = find_slot(NONE);
    running_midlet *midlet = slot ? *slot = calloc(1, sizeof *midlet) : NULL;
    if (!midlet) {
        cb_refuse(problem, "cannot start: there is no room; the most is %d midlets", MAX_RUNNING);
        return NULL;
    }
    midlet->index = index;
    midlet->options = options_for(index, midlet->device);
    const cb_options *options = &midlet->options;
    cb_timeline *timeline = &midlet->timeline;
    cb_device device;
    cb_problem cause;
    if (load(midlet, &cause) &&
        cb_plan_device(options, timeline->transport.take.plugin, &device, &cause)) {
        cb_reel_plan(timeline->transport.take.reel, &device);
        if (cb_timeline_open(timeline, (cb_lodging){true, .patience_ms = CB_HANG_MS}, &cause))
            return midlet;
    }
    cb_refuse(problem, "failed: %s", cause.text);
    discard(midlet);
    return NULL;
}

void cb_manager_open(int index)
{
    notice_deaths();
    running_midlet *midlet = find_running(index);
    trace("open", index);
    if (midlet && midlet == manager.front)
        return;
    if (manager.front)
        send_to_background();

    cb_problem problem;
    if (midlet) {
        give(midlet, (cb_input){.kind = CB_INPUT_RESUME});
    } else if (!(midlet = start(index, &problem))) {
        report_failure(index, problem.text, NULL);
        return;
    }
    cb_keypad_start_afresh(); /* or the key that opened it would go on repeating in the menu */
    cb_outputs_pad_sound(cb_clock_now());
    midlet->clock_offset = cb_clock_now() - own_time(midlet);
    midlet->timeline.are_aids_stale = cb_outputs_want().aids;
    manager.front = manager.latest = midlet;
    manager.has_changed_speed = cb_shelf_choices(index)->speed > 0;
    if (manager.has_changed_speed)
        cb_outputs_set_speed(cb_shelf_choices(index)->speed);
    schedule_front(cb_clock_now(), false);
}

void cb_manager_close(int index)
{
    running_midlet *midlet = find_running(index);
    if (!midlet)
        return;
    cb_timeline *timeline = &midlet->timeline;
    const bool is_front = midlet == manager.front;
    /* Unlike other input, this may be for an instant that has run: it comes at the end of one. */
    int64_t time =
        cb_max(cb_max(timeline->now, 0), is_front ? cb_clock_now() - midlet->clock_offset : 0);
    cb_timeline_give(timeline, (cb_input){time, .kind = CB_INPUT_QUIT});
    while (cb_timeline_run_until(timeline, time, !is_front))
        time = cb_timeline_next_time(timeline);
    report_end(midlet);
}

void cb_manager_close_all(void)
{
    manager.menu = (cb_menu_hooks){0};
    if (manager.front)
        cb_manager_close(manager.front->index);
    for (int slot = 0; slot < MAX_RUNNING; slot++)
        if (manager.running[slot])
            cb_manager_close(manager.running[slot]->index);
}

/* A path, such as a dropped file's, joins the menu. */
static void open_by_name(const char *name)
{
    const cb_catalog_entry *entry = cb_catalog_find(manager.catalog, name);
    if (!entry)
        entry = cb_catalog_find_or_add_path(manager.catalog, name);
    if (entry)
        cb_manager_open((int)(entry - manager.catalog->entries));
}

bool cb_manager_wants_text(void)
{
    return !manager.front && manager.menu.takes_typing &&
           manager.menu.takes_typing(manager.menu.self);
}

static bool is_typing(const cb_input *input)
{
    return input->kind == CB_INPUT_TYPE ||
           (input->kind == CB_INPUT_PRESS && input->key == CB_KEY_CLEAR);
}

static bool take_input(const cb_input *input)
{
    running_midlet *front = manager.front;
    if (input->kind == CB_INPUT_OPEN) {
        open_by_name(input->text);
    } else if (input->kind == CB_INPUT_HOME) {
        cb_outputs_trace(cb_clock_now(), "home");
        if (front)
            send_to_background();
        else if (cb_manager_wants_text())
            manager.menu.typed(manager.menu.self, input);
        notice_deaths();
    } else if (is_typing(input) && cb_manager_wants_text()) {
        manager.menu.typed(manager.menu.self, input);
    } else if (!front && cb_place_take(input)) {
        cb_manager_show_menus_panel();
    } else if (!front && input->kind == CB_INPUT_TOOL) {
        cb_outputs_message("Open a midlet first");
    } else if (!front || (input->kind == CB_INPUT_RELEASE &&
                          !front->timeline.transport.is_held[input->key])) {
        return false; /* the menu's, as is the release of the key that opened a midlet */
    } else {
        give(front, *input);
        schedule_front(cb_clock_now(), false);
    }
    return true;
}

void cb_manager_start(cb_catalog *catalog, const cb_options *options)
{
    manager.catalog = catalog;
    manager.options = options;
    cb_inputs_divert(take_input);
}

void cb_manager_stop(void)
{
    memset(&manager, 0, sizeof manager);
}

bool cb_manager_tend_background(void)
{
    bool has_any = false;
    for (running_midlet **each = manager.running; each < manager.running + MAX_RUNNING; each++) {
        if (!*each || *each == manager.front)
            continue;
        has_any = true;
        if (cb_guest_is_asked_to_stop(&(*each)->timeline.transport.take.guest))
            cb_manager_close((*each)->index);
    }
    return has_any;
}

bool cb_manager_has_midlet_in_front(void)
{
    return manager.front != NULL;
}

bool cb_manager_is_running(int index)
{
    return find_running(index) != NULL;
}

void cb_manager_serve(cb_menu_hooks hooks)
{
    manager.menu = hooks;
}
