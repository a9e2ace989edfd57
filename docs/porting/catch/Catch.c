/* class Catch extends MIDlet */
#include "classes.h"

/* new Catch() */
Catch *Catch_new(void)
{
    Catch *self = MIDP_NEW_ARRAY(Catch, 1);
    self->class_id = Catch_class;
    Catch_construct(self);
    return self;
}

/* Catch() */
void Catch_construct(Catch *self)
{
    (void)self;
}

/* void startApp() */
void Catch_startApp(Catch *self)
{
    if (self->field == NULL) {
        self->field = Field_new(self);
        midp_thread_start(Field_on_run, self->field);
    }
    midp_display_set_current(self->field->super);
}

/* void pauseApp() */
void Catch_pauseApp(Catch *self)
{
    (void)self;
}

/* void destroyApp(boolean) */
void Catch_destroyApp(Catch *self, bool unconditional)
{
    (void)unconditional;
    self->field->running = false;
}
