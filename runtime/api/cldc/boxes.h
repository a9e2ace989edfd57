/* The runtime's side of <midp/boxes.h>. */
#ifndef CB_CLDC_BOXES_H
#define CB_CLDC_BOXES_H

#include <midp/boxes.h>

/* Under the old rules: true, with its hash, if `pointer` is a box. It may be anything. */
bool cb_pooled_box_hash(const void *pointer, int *hash);

#endif
