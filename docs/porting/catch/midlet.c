/* Passes the lifecycle on to the MIDlet class. */
#include "classes.h"

static midp_status construct(void *self)
{
    /* Java runs each at its class's first use: reorder those that need another. */
    Apple_static_init();

    *(ClassId *)self = Catch_class;
    Catch_construct(self);
    return MIDP_OK;
}

static midp_status start_app(void *self)
{
    Catch_startApp(self);
    return MIDP_OK;
}

static void pause_app(void *self)
{
    Catch_pauseApp(self);
}

static midp_status destroy_app(void *self, bool unconditional)
{
    Catch_destroyApp(self, unconditional);
    return MIDP_OK;
}

MIDP_MIDLET(Catch, .construct = construct, .start_app = start_app, .pause_app = pause_app,
            .destroy_app = destroy_app);
