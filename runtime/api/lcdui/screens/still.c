#include "api/lcdui/screens/still.h"

#include "api/lcdui/graphics/graphics.h"

/* The copy is the runtime's, and not the midlet's. */
static midp_image *held_copy(const midp_image *image)
{
    midp_image *copy = cb_hold(midp_image_create_image_copy(image));
    midp_release(copy);
    return copy;
}

bool cb_still_set(const char *function, cb_still *still, midp_image *image)
{
    cb_still next = {0};
    if (image) {
        if (!cb_check(function, image, &cb_image_class))
            return false;
        midp_image *shown = image->is_mutable ? held_copy(image) : cb_hold(image);
        if (!shown)
            return false;
        next = (cb_still){cb_hold(image), shown, image->surface.width, image->surface.height};
    }
    cb_still_clear(still);
    *still = next;
    return true;
}

void cb_still_clear(cb_still *still)
{
    cb_drop(still->image);
    cb_drop(still->shown);
    *still = (cb_still){0};
}
