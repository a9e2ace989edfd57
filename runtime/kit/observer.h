/* Watching the boxes that a game tests for collisions. */
#ifndef CB_KIT_OBSERVER_H
#define CB_KIT_OBSERVER_H

#include <midp/collision.h>
#include <midp/graphics.h>

/* Gets each box of a test with its result, and the box of each actor that is rendered on `g`. */
typedef void (*cb_box_observer)(midp_box box, bool is_hit, const midp_graphics *g);

/* Has `observer` called until it is NULL or the runtime is reset. `g` is NULL for a test. */
void cb_boxes_observe(cb_box_observer observer);

extern __attribute__((visibility("hidden"))) cb_box_observer cb_boxes_observer;

#endif
