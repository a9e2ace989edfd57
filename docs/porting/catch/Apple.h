#ifndef JAVA_Apple_H
#define JAVA_Apple_H

#include "classes.h"

#define Apple_SIZE 8

struct Apple {
    int x;
    int y;
};

extern midp_class Apple_class;
extern midp_random *Apple_random;

Apple *Apple_new(void);
void Apple_drop(Apple *self, int width);
void Apple_initialize(void);

#endif
