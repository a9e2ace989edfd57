#include "desktop/launcher/manager.h"

#include <string.h>
#include <unistd.h>

#include "api/lcdui/display/keypad.h"
#include "core/resources.h"
#include "core/scheduler.h"
#include "desktop/devices/profiles.h"
#include "desktop/inspector/inspector.h"
#include "desktop/launcher/child.h"
#include "desktop/launcher/child_command.h"
#include "desktop/launcher/crash_report.h"
#include "desktop/launcher/launcher.h"
#include "formats/paths.h"
#include "phone/trace.h"

enum { MAX_RUNNING = 64, NONE = -1, PAUSE_PATIENCE_MS = 3000 };

typedef struct {
    cb_child process;
    int index;
    int64_t clock_offset; /* the launcher's time less its own, while it has the screen */
    bool is_down[CB_KEY_COUNT];
    bool is_inspected;
    bool knows_panel; /* has been told of the inspector since either last changed */
} running_midlet;

static struct {
    cb_catalog *catalog;
    const cb_options *options;
    cb_profile_list devices;
    running_midlet running[MAX_RUNNING]; /* a slot is free while it has no process */
    running_midlet *front;               /* NULL while the menu has the screen */
    running_midlet *latest; /* the last to have had it, which is the one that --record keeps */
    void (*returned)(void *self, int index, const char *failure);
    void *returned_self;
    bool is_inspecting; /* whichever midlet has the screen */
    int panel_width, panel_height;
} manager;

static void give_front_its_turn(void *context);
static cb_alarm turn_alarm = {.ring = give_front_its_turn};

static cb_catalog_entry *entry_at(int index)
{
    return &manager.catalog->entries[index];
}

/* With NONE, a free slot. */
static running_midlet *find_running(int index)
{
    for (running_midlet *each = manager.running; each < manager.running + MAX_RUNNING; each++)
        if ((each->process.pid ? each->index : NONE) == index)
            return each;
    return NULL;
}

static void schedule_turn(int64_t time, bool is_background)
{
    cb_alarm_cancel(&turn_alarm);
    turn_alarm.is_background = is_background;
    cb_alarm_set(&turn_alarm, time, CB_PHASE_WORK);
}

static void return_to_menu(int index, const char *failure)
{
    if (!manager.front && manager.returned)
        manager.returned(manager.returned_self, index, failure);
}

static void report_failure(int index, const char *how, int recording)
{
    cb_trace("crashed %s", entry_at(index)->plugin.id);
    cb_problem summary;
    cb_report_crash(entry_at(index), manager.options, how, recording, &summary);
    return_to_menu(index, summary.text);
}

/* While the menu has the screen, a notice keeps the inspector's place, and the window its size. */
static void show_menus_panel(void)
{
    cb_outputs_aid(CB_AID_OVERLAY, NULL);
    if (!manager.is_inspecting || !cb_outputs_want_aids()) {
        cb_outputs_aid(CB_AID_PANEL, NULL);
        return;
    }
    cb_inspector_resize(manager.panel_width, manager.panel_height);
    cb_inspector_set_notice("Inspector", "Open a midlet to look inside it.");
    cb_inspector_refresh("", false);
}

static void give_up_screen(void)
{
    manager.front->knows_panel = false;
    manager.front = NULL;
    show_menus_panel();
    cb_alarm_cancel(&turn_alarm);
}

static void report_end(running_midlet *midlet)
{
    if (midlet == manager.front)
        give_up_screen();
    const cb_child *process = &midlet->process;
    cb_problem problem;
    if (manager.options->record && midlet == manager.latest &&
        !cb_save_copy(process->recording, "", manager.options->record, &problem))
        cb_log("--record %s", problem.text);
    if (process->has_failed) {
        report_failure(midlet->index, process->failure.text, process->recording);
    } else {
        cb_trace("ended %s", entry_at(midlet->index)->plugin.id);
        return_to_menu(midlet->index, NULL);
    }
    close(process->recording);
}

/* The midlet's present instant, or its next if that one has already run. */
static int64_t own_time(const running_midlet *midlet)
{
    const int64_t next = midlet->process.time_reached + 1;
    const int64_t now = cb_clock_now() - midlet->clock_offset;
    return midlet == manager.front && now > next ? now : next;
}

static void send_input(running_midlet *midlet, cb_input input)
{
    input.time = own_time(midlet);
    if (input.kind <= CB_INPUT_RELEASE)
        midlet->is_down[input.key] = input.kind == CB_INPUT_PRESS;
    cb_child_send(&midlet->process, &input);
}

static void tell_of_panel(running_midlet *midlet)
{
    if (midlet->is_inspected != manager.is_inspecting)
        send_input(midlet, (cb_input){.kind = CB_INPUT_TOOL, .tool = CB_TOOL_INSPECT});
    send_input(midlet, (cb_input){.kind = CB_INPUT_TOOL,
                                  .x = manager.panel_width,
                                  .y = manager.panel_height,
                                  .tool = CB_TOOL_RESIZE});
    midlet->is_inspected = manager.is_inspecting;
    midlet->knows_panel = true;
    schedule_turn(cb_clock_now() + 1, false);
}

static void give_front_its_turn(void *context)
{
    (void)context;
    running_midlet *midlet = manager.front;
    cb_child *process = &midlet->process;
    cb_child_run_until(process, own_time(midlet), true);
    if (!process->pid) {
        report_end(midlet);
        return;
    }
    cb_outputs_status(&process->status);
    const bool has_work = process->next_due < CB_NEVER / 2;
    schedule_turn(has_work ? process->next_due + midlet->clock_offset : CB_NEVER, process->is_idle);
    /* Not before its first turn, whose input goes into its script. */
    if (!midlet->knows_panel && cb_outputs_want_aids())
        tell_of_panel(midlet);
}

/* Games save in pauseApp, so one that has to wait is let finish before its clock stops. */
static void let_it_pause(running_midlet *midlet)
{
    cb_child *process = &midlet->process;
    const int64_t start = own_time(midlet);
    send_input(midlet, (cb_input){.kind = CB_INPUT_PAUSE});
    cb_child_run_until(process, start, false);
    while (process->pid && process->is_pausing && process->next_due <= start + PAUSE_PATIENCE_MS)
        cb_child_run_until(process, process->next_due, false);
}

static void send_to_background(void)
{
    running_midlet *midlet = manager.front;
    /* With its clock frozen it would not hear of the pause, nor paint when it comes back. */
    if (midlet->process.status.is_frozen) {
        send_input(midlet, (cb_input){.kind = CB_INPUT_TOOL, .tool = CB_TOOL_FREEZE});
        give_front_its_turn(NULL);
        if (!manager.front)
            return;
    }
    for (int key = 0; key < CB_KEY_COUNT; key++)
        if (midlet->is_down[key])
            send_input(midlet, (cb_input){.kind = CB_INPUT_RELEASE, .key = (cb_key)key});
    let_it_pause(midlet);
    give_up_screen();
    if (midlet->process.pid)
        return_to_menu(midlet->index, NULL);
    else
        report_end(midlet);
}

static void notice_deaths(void)
{
    for (running_midlet *each = manager.running; each < manager.running + MAX_RUNNING; each++) {
        if (!each->process.pid)
            continue;
        cb_child_check(&each->process);
        if (!each->process.pid)
            report_end(each);
    }
}

static running_midlet *start(int index, cb_problem *problem)
{
    const cb_catalog_entry *entry = entry_at(index);
    running_midlet *midlet = find_running(NONE);
    if (!midlet) {
        cb_refuse(problem, "cannot start: %d midlets are running already", MAX_RUNNING);
        return NULL;
    }
    *midlet = (running_midlet){.index = index, .is_inspected = manager.is_inspecting};
    cb_options options = *manager.options;
    options.is_inspecting = manager.is_inspecting;
    char **command = cb_child_command(entry, &options);
    const bool is_started = command ? cb_child_start(&midlet->process, command, problem)
                                    : cb_refuse(problem, "cannot start: out of memory");
    cb_child_command_free(command);
    return is_started ? midlet : NULL;
}

void cb_manager_open(int index)
{
    notice_deaths();
    running_midlet *midlet = find_running(index);
    cb_trace("open %s", entry_at(index)->plugin.id);
    if (midlet && midlet == manager.front)
        return;
    if (manager.front)
        send_to_background();

    cb_problem problem;
    if (midlet) {
        send_input(midlet, (cb_input){.kind = CB_INPUT_RESUME});
    } else if (!(midlet = start(index, &problem))) {
        report_failure(index, problem.text, -1);
        return;
    }
    cb_keypad_start_afresh(); /* or the key that opened it would go on repeating in the menu */
    cb_children_pad_sound();
    midlet->clock_offset = cb_clock_now() - own_time(midlet);
    manager.front = manager.latest = midlet;
    schedule_turn(cb_clock_now(), false);
}

void cb_manager_close(int index)
{
    running_midlet *midlet = find_running(index);
    if (!midlet)
        return;
    cb_child *process = &midlet->process;
    const int64_t now = cb_clock_now() - midlet->clock_offset;
    const int64_t time = midlet == manager.front ? now : process->time_reached;
    /* Unlike other input, this may be for an instant that has run: it comes at the end of one. */
    cb_child_send(process, &(cb_input){time > 0 ? time : 0, .kind = CB_INPUT_QUIT});
    cb_child_run_until(process, CB_NEVER - 1, midlet == manager.front);
    report_end(midlet);
}

void cb_manager_close_all(void)
{
    manager.returned = NULL;
    if (manager.front)
        cb_manager_close(manager.front->index);
    for (int slot = 0; slot < MAX_RUNNING; slot++)
        if (manager.running[slot].process.pid)
            cb_manager_close(manager.running[slot].index);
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

static void change_panel(const cb_input *input)
{
    if (input->tool == CB_TOOL_INSPECT) {
        manager.is_inspecting = !manager.is_inspecting;
    } else {
        manager.panel_width = input->x;
        manager.panel_height = input->y;
    }
    if (!manager.front) {
        show_menus_panel();
        return;
    }
    manager.front->knows_panel = false;
    schedule_turn(cb_clock_now(), false);
}

static bool take_input(const cb_input *input)
{
    running_midlet *front = manager.front;
    if (input->kind == CB_INPUT_OPEN) {
        open_by_name(input->text);
    } else if (input->kind == CB_INPUT_HOME) {
        cb_trace("home");
        if (front)
            send_to_background();
        notice_deaths();
    } else if (input->kind == CB_INPUT_TOOL &&
               (input->tool == CB_TOOL_INSPECT || input->tool == CB_TOOL_RESIZE)) {
        change_panel(input);
    } else if (!front && input->kind == CB_INPUT_TOOL) {
        cb_outputs_message("Open a midlet first");
    } else if (!front || input->kind == CB_INPUT_QUIT ||
               (input->kind == CB_INPUT_RELEASE && !front->is_down[input->key])) {
        return false; /* the menu's, as is the release of the key that opened a midlet */
    } else {
        send_input(front, *input);
        schedule_turn(cb_clock_now(), false);
    }
    return true;
}

static bool has_midlet_in_front(void)
{
    return manager.front != NULL;
}

static bool begin(cb_problem *problem)
{
    (void)problem;
    show_menus_panel();
    return true;
}

static void end(void)
{
    cb_inspector_shut_down();
    cb_children_pad_sound();
    cb_profile_list_free(&manager.devices);
    memset(&manager, 0, sizeof manager);
}

cb_overseer cb_manager_oversee(cb_catalog *catalog, const cb_options *options)
{
    manager.catalog = catalog;
    manager.options = options;
    manager.is_inspecting = options->is_inspecting;
    return (cb_overseer){
        .begin = begin,
        .take_input = take_input,
        .is_hidden = has_midlet_in_front,
        .end = end,
        .handles_sound = true,
    };
}

int cb_manager_count(void)
{
    return manager.catalog->count;
}

static const char *property_of(int index, const char *key)
{
    const char *value = cb_properties_get(&entry_at(index)->plugin.properties, key);
    return value ? value : "";
}

/* A problem starts with a path, then a colon. */
static const char *without_folders(const char *problem)
{
    const char *slash = memrchr(problem, '/', strcspn(problem, ":"));
    return slash ? slash + 1 : problem;
}

cb_midlet_info cb_manager_describe(int index)
{
    const cb_catalog_entry *entry = entry_at(index);
    return (cb_midlet_info){
        .id = entry->plugin.id,
        .name = cb_plugin_name(&entry->plugin),
        .description = property_of(index, "MIDlet-Description"),
        .version = property_of(index, "MIDlet-Version"),
        .vendor = property_of(index, "MIDlet-Vendor"),
        .problem = entry->problem,
        .reason = entry->problem ? without_folders(entry->problem) : NULL,
        .device = entry->chosen_device,
        .is_running = find_running(index) != NULL,
    };
}

midp_image *cb_manager_load_icon(int index)
{
    const char *folder = entry_at(index)->plugin.resource_folder;
    const char *icon = property_of(index, "MIDlet-Icon");
    if (!folder || !*icon)
        return NULL;
    cb_resources_use_folder(folder);
    return midp_image_create_image(icon);
}

const char *cb_manager_device_name(int number)
{
    if (!manager.devices.devices)
        manager.devices = cb_profile_list_known();
    return number >= 0 && number < manager.devices.count ? manager.devices.devices[number].name
                                                         : NULL;
}

void cb_manager_choose_device(int index, int number)
{
    entry_at(index)->chosen_device = cb_manager_device_name(number);
}

void cb_manager_on_return(void (*returned)(void *self, int index, const char *failure), void *self)
{
    manager.returned = returned;
    manager.returned_self = self;
}
