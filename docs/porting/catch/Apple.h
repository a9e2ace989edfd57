/* class Apple */
#pragma once

#include "types.h"

enum {
    Apple_SIZE = 8,
};

struct Apple {
    ClassId class_id;
    int x;
    int y;
};

extern midp_random *Apple_random;

Apple *Apple_new(void);
void Apple_construct(Apple *self);
void Apple_drop(Apple *self, int width);
void Apple_static_init(void);
