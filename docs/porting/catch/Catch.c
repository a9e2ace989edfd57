#include "Catch.h"
#include "Field.h"

Catch *Catch_new(void)
{
    Catch *self = NEW(Catch);
    return self;
}

void Catch_start_app(Catch *self)
{
    if (!self->field) {
        self->field = Field_new(self);
        midp_thread_start_existing(midp_thread_new(METHOD(Field_run), self->field));
    }
    midp_display_set_current(self->field->super);
}

void Catch_pause_app(Catch *self)
{
}

void Catch_destroy_app(Catch *self, bool unconditional)
{
    CHECK(self);
    NN(self->field)->running = false;
}

midp_class Catch_class = {
    .name = "Catch",
    .base = &midp_midlet_class,
    .size = sizeof(Catch),
};
