#include "desktop/replay/sitting.h"

#include "frontends/signals.h"

enum { LONGEST_STRIDE_MS = 250 };

/*
 * With no user, many instants can be run in one call: a stride. This returns its end, or 0 for
 * none. A run with no input left and no --time ends as soon as it is idle, so it takes no strides.
 * Nor does one with a WAV or a GIF, which must be whole up to the instant of a crash.
 */
static int64_t end_of_stride(const cb_timeline *timeline)
{
    const cb_options *options = timeline->options;
    const int64_t input_time = cb_take_next_input_time(&timeline->transport.take);
    if (options->outputs.wav || options->outputs.gif ||
        (input_time == CB_NEVER && options->time == CB_NO_LIMIT))
        return 0;
    return cb_min(input_time, timeline->now + LONGEST_STRIDE_MS);
}

void cb_sit(cb_timeline *timeline, const cb_frontend *frontend)
{
    cb_outputs_attach(frontend, NULL);
    cb_signals_guard_stack();
    for (int64_t now = 0, next; cb_timeline_run_until(timeline, now, false); now = next) {
        const bool is_over = !frontend->has_user && cb_timeline_is_idle(timeline);
        next = is_over ? CB_NEVER : cb_timeline_next_time(timeline);
        if (!frontend->has_user)
            next = cb_max(next, end_of_stride(timeline));
        /* After any input, wait on to its time, so that all of one instant's comes together. */
        for (cb_input input = {0}; !frontend->wait(now, next, &input); next = input.time)
            cb_timeline_give(timeline, input);
        /* Without a window, a crash in the next instant takes the files' writer with it. */
        if (!frontend->has_user)
            cb_outputs_hold_picture(next);
    }
    cb_guest *guest = &timeline->transport.take.guest;
    const cb_surface screen = cb_guest_look(guest);
    cb_outputs_finish(guest->progress.phone.now, screen.pixels ? &screen : NULL);
}
