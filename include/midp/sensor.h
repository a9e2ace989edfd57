/*
 * javax.microedition.sensor. The phone lists one accelerometer, since games take the first of the
 * list unchecked. It is not available, and opening its URL fails as any connection does.
 */
#ifndef MIDP_SENSOR_H
#define MIDP_SENSOR_H

#include <midp/array.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_sensor_info);

/* What that sensor says of itself. */
#define MIDP_SENSOR_QUANTITY "acceleration"
#define MIDP_SENSOR_CONTEXT_TYPE "user"
#define MIDP_SENSOR_URL "sensor:" MIDP_SENSOR_QUANTITY

/* The sensors that match, lent, in an array of the midlet's own. NULL matches anything. */
MIDP_API midp_sensor_info **midp_sensor_manager_find_sensors(const char *quantity,
                                                             const char *context_type);

/* The same for the quantity in "sensor:QUANTITY". Another URL is an IllegalArgumentException. */
MIDP_API midp_sensor_info **midp_sensor_manager_find_sensors_from_url(const char *url);

MIDP_END_DECLS

#endif
