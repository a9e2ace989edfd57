// The headers and MIDP_MIDLET as C++20, with upcasts that need no cast.
#include <midp/midp.h>

#include <cstdio>

struct app {
    midp_game_canvas *canvas;
};

static void run(void *)
{
}

static midp_status start_app(void *self)
{
    auto *me = static_cast<app *>(self);
    MIDP_SYNCHRONIZED(me);
    me->canvas = midp_game_canvas_new(false, nullptr, me);
    midp_displayable *base = midp_as_displayable(me->canvas);
    std::printf("%d %d %d\n", midp_canvas_get_width(me->canvas), midp_as_canvas(base) == me->canvas,
                midp_as_list(base) == nullptr);
    if (midp_thread_start(midp_thread_new(run, me)) != MIDP_OK || !midp_thread_start(run, me))
        return midp_last_error();
    midp_display_set_current(NULL);
    return midp_display_set_current(me->canvas);
}

MIDP_MIDLET(app, .construct = nullptr, .start_app = start_app, .pause_app = nullptr,
            .destroy_app = nullptr);
