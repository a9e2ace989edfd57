/* Starts, pauses and ends the game when candybar says so. */
#include "classes.h"
#include "Catch.h"

typedef struct {
    void *midlet;
} suite;

static midp_status construct(void *context)
{
    suite *self = context;
    self->midlet = Catch_new();
    return MIDP_OK;
}

static midp_status start_app(void *context)
{
    suite *self = context;
    Catch_start_app(self->midlet);
    return MIDP_OK;
}

static void pause_app(void *context)
{
    suite *self = context;
    Catch_pause_app(self->midlet);
}

static midp_status destroy_app(void *context, bool unconditional)
{
    suite *self = context;
    Catch_destroy_app(self->midlet, unconditional);
    return MIDP_OK;
}

extern const midp_method java_names[];

MIDP_MIDLET(suite, .construct = construct, .start_app = start_app, .pause_app = pause_app,
        .destroy_app = destroy_app, .java_rules = true, .methods = java_names);
