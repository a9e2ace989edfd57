#include "desktop/devices/contact_sheet.h"

#include <stdlib.h>
#include <sys/wait.h>

#include "base/exit_code.h"
#include "desktop/devices/profiles.h"
#include "desktop/devices/sheet_layout.h"
#include "desktop/replay/sitting.h"
#include "formats/surface_copy.h"
#include "frontends/headless/headless.h"
#include "frontends/signals.h"

static cb_sheet_panel *panel; /* of the run in progress */

static void keep_picture(const cb_surface *picture, int64_t now)
{
    (void)now;
    cb_surface_copy(&panel->picture, picture);
}

/* False, with the reason, for bad input, which is as bad on every handset. */
static bool fill_panel(cb_timeline *timeline, cb_problem *problem)
{
    const cb_frontend frontend = {.wait = cb_headless.wait, .show_picture = keep_picture};
    cb_transport *transport = &timeline->transport;
    const cb_guest *guest = &transport->take.guest;
    panel->failure = "was not run";
    if (cb_signals_want_quit())
        return true;
    cb_script_free(&transport->take.reel->history);
    cb_reel_plan(transport->take.reel, panel->device);
    if (!cb_timeline_open(timeline, (cb_lodging){.is_apart = true}, problem))
        return false;
    cb_sit(timeline, &frontend);
    cb_guest_close(&transport->take.guest);
    cb_take_close(&transport->take);
    const cb_process *child = &guest->process;
    if (child->has_died && WIFSIGNALED(child->status)) {
        cb_signals_report_crash(WTERMSIG(child->status), child->activity);
        panel->failure = "crashed";
    } else {
        const int exit_code = child->has_died ? WEXITSTATUS(child->status) : guest->exit_code;
        panel->failure = exit_code == CB_EXIT_OK ? NULL : "failed";
    }
    return true;
}

static int make_sheet(cb_timeline *timeline, const cb_profile_list *profiles,
                      cb_sheet_panel *panels)
{
    int exit_code = CB_EXIT_OK;
    cb_problem problem;
    for (int i = 0; i < profiles->count; i++) {
        panel = &panels[i];
        panel->device = &profiles->devices[i];
        if (!fill_panel(timeline, &problem)) {
            cb_log("%s", problem.text);
            return CB_EXIT_BAD_INPUT;
        }
        if (panel->failure) {
            cb_log("the midlet %s on %s", panel->failure, panel->device->name);
            exit_code = CB_EXIT_MIDLET_FAILED;
        }
    }
    if (cb_sheet_write(timeline->options->outputs.screenshot, panels, profiles->count, &problem))
        return exit_code;
    cb_log("%s", problem.text);
    return CB_EXIT_MIDLET_FAILED;
}

/* Screens of a kind end up in one row. */
static int compare_sizes(const void *left, const void *right)
{
    const cb_device *a = left, *b = right;
    if (a->width != b->width)
        return a->width - b->width;
    return a->full_height != b->full_height ? a->full_height - b->full_height
                                            : strcmp(a->name, b->name);
}

int cb_contact_sheet(cb_timeline *timeline)
{
    const cb_output_paths *paths = &timeline->options->outputs;
    cb_problem problem;
    cb_signals_install();
    cb_outputs_open((cb_output_paths){.trace = paths->trace}, &problem);
    cb_profile_list profiles = cb_profile_list_known();
    cb_sheet_panel *panels = calloc((size_t)profiles.count, sizeof *panels);
    int exit_code = CB_EXIT_MIDLET_FAILED;
    if (panels && profiles.devices) {
        qsort(profiles.devices, (size_t)profiles.count, sizeof *profiles.devices, compare_sizes);
        exit_code = make_sheet(timeline, &profiles, panels);
        for (int i = 0; i < profiles.count; i++)
            free(panels[i].picture.pixels);
    } else {
        cb_log("%s: out of memory", paths->screenshot);
    }
    free(panels);
    cb_profile_list_free(&profiles);
    cb_outputs_close();
    return exit_code;
}
