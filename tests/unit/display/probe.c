#include "probe.h"

midp_canvas *canvas;
midp_game_canvas *game_canvas;
static probe current;

static midp_status construct(void *self)
{
    game_canvas = midp_game_canvas_new(current.suppresses_keys, &current.callbacks, self);
    canvas = midp_as_canvas(game_canvas);
    midp_display_set_current(game_canvas);
    if (current.set_up)
        current.set_up();
    if (current.thread)
        midp_thread_start(current.thread, self);
    return MIDP_OK;
}

int run_probe(probe plan)
{
    current = plan;
    plan.run.callbacks.construct = construct;
    return run_midlet(plan.run);
}
