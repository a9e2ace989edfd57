#include "desktop/replay/tools.h"

#include "desktop/inspector/place.h"
#include "desktop/replay/aids.h"
#include "desktop/replay/position.h"
#include "frontends/real_time.h"

enum { REWIND_MS = 5000 };

/* A held key starts to wind after a moment, at twice the speed of play. */
enum { WIND_DELAY_MS = 400, WIND_PERIOD_MS = 30, WIND_SPEED = 2, LONGEST_WIND_MS = 1000 };

static void go_back(cb_timeline *timeline, cb_destination destination)
{
    cb_problem problem;
    if (!cb_aids_go_back(timeline, destination, &problem))
        cb_outputs_complain(&problem);
}

static void load_position(cb_timeline *timeline)
{
    const cb_take *take = &timeline->transport.take;
    cb_recording position = {0};
    if (cb_position_load(&position, take)) {
        cb_destination destination = {.time = position.script.last_line_time};
        if ((destination.reel = cb_reel_from_position(take->reel, &position)))
            go_back(timeline, destination);
    }
    cb_recording_free(&position);
}

void cb_tools_use(cb_timeline *timeline, cb_input input)
{
    cb_transport *transport = &timeline->transport;
    const cb_take *take = &transport->take;
    timeline->are_aids_stale = true;
    if (input.tool == CB_TOOL_LET_GO)
        transport->is_winding = false;
    if (cb_place_take(&input) || cb_take_has_ended(take))
        return;
    if (input.tool == CB_TOOL_CLICK || input.tool == CB_TOOL_DRAG)
        input = cb_aids_click(timeline, input);
    if (input.kind < CB_INPUT_QUIT) /* the click stands for an input to the midlet */
        cb_transport_add_input(transport, input, 0);
    switch (input.kind == CB_INPUT_TOOL ? input.tool : -1) {
    case CB_TOOL_FREEZE:
        transport->is_frozen = !transport->is_frozen;
        break;
    case CB_TOOL_STEP_FORWARD:
        cb_transport_step(transport);
        break;
    case CB_TOOL_STEP_BACK:
        transport->is_frozen = true;
        go_back(timeline, (cb_destination){take->guest.progress.phone.previous_picture_time,
                                           .is_near = true});
        break;
    case CB_TOOL_REWIND:
        go_back(timeline, (cb_destination){.time = take->reached - REWIND_MS});
        break;
    case CB_TOOL_HOLD:
        transport->is_winding = true;
        timeline->wind_real_time = cb_real_time() + WIND_DELAY_MS;
        break;
    case CB_TOOL_SAVE_POSITION:
        cb_position_save(take);
        break;
    case CB_TOOL_LOAD_POSITION:
        load_position(timeline);
        break;
    default:
        break;
    }
}

/* The distance follows real time, so slow replays show fewer pictures but wind just as fast. */
void cb_tools_keep_winding(cb_timeline *timeline)
{
    const cb_take *take = &timeline->transport.take;
    if (!timeline->transport.is_winding || timeline->now < timeline->wind_time)
        return;
    const double now = cb_real_time();
    const double passed = now - timeline->wind_real_time;
    timeline->wind_time = timeline->now + WIND_PERIOD_MS;
    /* After a slow replay, the key may have come up long ago, and we have yet to hear of it. */
    if (timeline->input_real_time < timeline->wind_real_time)
        return;
    const int distance =
        cb_clamp((int64_t)(passed * WIND_SPEED), WIND_PERIOD_MS * WIND_SPEED, LONGEST_WIND_MS);
    timeline->wind_real_time = now;
    if (take->reached > 0 && !cb_take_has_ended(take))
        go_back(timeline, (cb_destination){take->reached - distance, .is_near = true});
}
