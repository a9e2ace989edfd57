/* What an animated sprite needs to know of its ImageSet. */
#ifndef CB_KIT_IMAGE_SET_H
#define CB_KIT_IMAGE_SET_H

#include <midp/image_set.h>

#include "core/object.h"

/* True if `set` is an ImageSet that has this frame; otherwise refuses `function`. */
bool cb_image_set_check(const char *function, const midp_image_set *set, int state, int frame);

#endif
