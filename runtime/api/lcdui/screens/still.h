/* An image as a screen shows it: later drawing on a mutable one does not come through. */
#ifndef CB_SCREENS_STILL_H
#define CB_SCREENS_STILL_H

#include <midp/image.h>

/* Both are held, or both NULL. */
typedef struct {
    midp_image *image; /* the midlet's */
    midp_image *shown; /* the same, or a copy */
    int width, height;
} cb_still;

/* `image` may be NULL. False after refusing `function`, with nothing changed. */
bool cb_still_set(const char *function, cb_still *still, midp_image *image);

void cb_still_clear(cb_still *still);

#endif
