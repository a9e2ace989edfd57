/* What a Calendar needs of its zone. */
#ifndef CB_CLDC_TIME_ZONE_H
#define CB_CLDC_TIME_ZONE_H

#include <midp/time_zone.h>

#include "core/object.h"

enum { CB_MS_PER_DAY = 86400000 };

/* There is one for each name, held to the end of the run. */
struct midp_time_zone {
    cb_object object;
    char id[sizeof "GMT+hh:mm"];
    int offset; /* in ms */
    midp_time_zone *next;
};

extern const cb_class cb_time_zone_class;

#endif
