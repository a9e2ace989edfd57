/* class Catch extends MIDlet */
#pragma once

#include "types.h"

struct Catch {
    ClassId class_id;
    Field *field;
};

Catch *Catch_new(void);
void Catch_construct(Catch *self);
void Catch_startApp(Catch *self);
void Catch_pauseApp(Catch *self);
void Catch_destroyApp(Catch *self, bool unconditional);
