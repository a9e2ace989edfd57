#include "desktop/replay/aids.h"

#include <stdlib.h>

#include "api/lcdui/display/picture.h"
#include "desktop/inspector/activity.h"
#include "desktop/inspector/place.h"
#include "frontends/real_time.h"

enum { DRAWING_LEAD_MS = 1000 };

static const cb_input no_click = {.kind = CB_INPUT_NONE};

static void inspect(cb_timeline *timeline, cb_take *take, cb_input click, bool is_drawn)
{
    cb_inspection *inspection = &timeline->inspection;
    inspection->is_open = cb_place.is_inspecting && cb_outputs_want().aids;
    inspection->width = is_drawn && !timeline->watch.notice ? cb_place.width : 0;
    inspection->height = cb_place.height;
    inspection->click = click;
    inspection->panel.is_frozen = timeline->transport.is_frozen;
    snprintf(inspection->panel.title, sizeof inspection->panel.title, "%s",
             cb_plugin_name(take->plugin));
    cb_guest_inspect(&take->guest, inspection);
}

bool cb_aids_go_back(cb_timeline *timeline, cb_destination destination, cb_problem *problem)
{
    cb_transport *transport = &timeline->transport;
    const int64_t drawing_start = destination.is_quiet
                                      ? transport->take.guest.progress.phone.previous_picture_time
                                      : destination.time - DRAWING_LEAD_MS;
    if (cb_place.is_inspecting)
        destination.lead_ms = cb_max(CB_ACTIVITY_SPAN_MS, destination.time - drawing_start + 1);
    timeline->are_aids_stale = true;
    if (!cb_transport_go_back(transport, destination, problem))
        return false;
    timeline->inspection.drawing_start = drawing_start;
    inspect(timeline, &transport->next, no_click, false);
    timeline->inspection.drawing_start = 0;
    return true;
}

cb_input cb_aids_click(cb_timeline *timeline, cb_input click)
{
    if (!timeline->inspection.is_open || timeline->watch.notice)
        return no_click;
    inspect(timeline, &timeline->transport.take, click, false);
    return timeline->inspection.click;
}

bool cb_aids_are_live(const cb_timeline *timeline)
{
    return timeline->inspection.is_open && !cb_transport_is_stopped(&timeline->transport);
}

/* While no build has run, the window would still show the launcher's menu. This covers it. */
static void blank_screen(const cb_device *device)
{
    const int width = device->width, height = cb_picture_height(device);
    const cb_surface black = {calloc((size_t)width * height, sizeof(uint32_t)), width, height,
                              width};
    cb_outputs_aid(CB_AID_OVERLAY, black.pixels ? &black : NULL);
    free(black.pixels);
}

void cb_aids_show(cb_timeline *timeline)
{
    cb_transport *transport = &timeline->transport;
    const cb_watch *watch = &timeline->watch;
    const bool is_due =
        cb_aids_are_live(timeline) && cb_real_time() - timeline->aids_time >= CB_AIDS_PERIOD_MS;
    if (!timeline->are_aids_stale && !is_due)
        return;
    if (timeline->are_aids_stale && (watch->notice || !cb_place.is_inspecting))
        cb_place_show(watch->heading, watch->notice);
    if (watch->is_waiting && transport->take.reached < 0)
        blank_screen(&transport->take.reel->setup.device);
    timeline->are_aids_stale = false;
    timeline->aids_time = cb_real_time();
    inspect(timeline, &transport->take, no_click, true);

    /*
     * If the frozen picture was drawn before the inspector was open, a quiet replay draws it again,
     * so that its calls can be listed. That is tried once: the last destination says if it has
     * been.
     */
    cb_problem problem;
    bool *has_tried = &transport->destination.is_quiet;
    *has_tried &= timeline->inspection.is_open;
    if (timeline->inspection.missed_picture && transport->is_frozen && !*has_tried &&
        !cb_take_has_ended(&transport->take) &&
        !cb_aids_go_back(timeline, (cb_destination){transport->take.reached, .is_quiet = true},
                         &problem))
        cb_outputs_complain(&problem);
}
