#ifndef JAVA_Catch_H
#define JAVA_Catch_H

#include "classes.h"

struct Catch {
    Field *field;
};

extern midp_class Catch_class;

Catch *Catch_new(void);
void Catch_start_app(Catch *self);
void Catch_pause_app(Catch *self);
void Catch_destroy_app(Catch *self, bool unconditional);

#endif
