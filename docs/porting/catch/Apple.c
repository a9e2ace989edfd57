#include "Apple.h"

midp_random *Apple_random;

Apple *Apple_new(void)
{
    Apple *self = NEW(Apple);
    return self;
}

void Apple_drop(Apple *self, int width)
{
    CHECK(self);
    self->x = REM(USHR(midp_random_next_int(Apple_random), 1), width - Apple_SIZE);
    self->y = -Apple_SIZE;
}

void Apple_initialize(void)
{
    Apple_random = midp_random_new();
}

midp_class Apple_class = {
    .name = "Apple",
    .size = sizeof(Apple),
    .initialize = Apple_initialize,
};
