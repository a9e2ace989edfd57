/* class Apple */
#include "classes.h"

midp_random *Apple_random;

/* new Apple() */
Apple *Apple_new(void)
{
    Apple *self = MIDP_NEW_ARRAY(Apple, 1);
    self->class_id = Apple_class;
    Apple_construct(self);
    return self;
}

/* Apple() */
void Apple_construct(Apple *self)
{
    (void)self;
}

/* void drop(int) */
void Apple_drop(Apple *self, int width)
{
    self->x = midp_int_ushr(midp_random_next_int(Apple_random), 1) % (width - Apple_SIZE);
    self->y = -Apple_SIZE;
}

/* static { }, and the initialisers of static fields */
void Apple_static_init(void)
{
    Apple_random = midp_random_new();
}
