#include "desktop/replay/sitting.h"

#include "frontends/signals.h"

void cb_sit(cb_timeline *timeline, const cb_frontend *frontend)
{
    cb_outputs_attach(frontend, NULL);
    cb_signals_guard_stack();
    for (int64_t now = 0, next; cb_timeline_run_until(timeline, now, false); now = next) {
        const bool is_over = !frontend->has_user && cb_timeline_is_idle(timeline);
        next = is_over ? CB_NEVER : cb_timeline_next_time(timeline);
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
