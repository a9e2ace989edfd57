/*
 * java.util.TimeZone. As in Sun's CLDC, a zone is GMT, UTC or a fixed offset, with no daylight
 * saving. The machine's own zone is never read. Zones are lent, and last as long as the midlet.
 */
#ifndef MIDP_TIME_ZONE_H
#define MIDP_TIME_ZONE_H

#include <midp/array.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_time_zone);

/* The phone's zone, which is UTC. */
MIDP_API midp_time_zone *midp_time_zone_get_default(void);

/* "UTC", "GMT", or an offset as in "GMT+8", "GMT-0330" or "GMT+05:45". Any other `id` gives GMT. */
MIDP_API midp_time_zone *midp_time_zone_get_time_zone(const char *id);

/* "GMT" and "UTC", in an array of the midlet's own (see <midp/array.h>). */
MIDP_API const char **midp_time_zone_get_available_ids(void);

/* The zone's name. An offset is spelled in full, as "GMT+08:00". */
MIDP_API const char *midp_time_zone_get_id(const midp_time_zone *zone);

/* The ms to add to UTC to get the zone's time. */
MIDP_API int midp_time_zone_get_raw_offset(const midp_time_zone *zone);

/*
 * The same on one date, where `era` is 0 for BC or 1 for AD, and `millis` is the time of day. A
 * field outside its range is an IllegalArgumentException.
 */
MIDP_API int midp_time_zone_get_offset(const midp_time_zone *zone, int era, int year, int month,
                                       int day, int day_of_week, int millis);

/* False, for every zone. */
MIDP_API bool midp_time_zone_use_daylight_time(const midp_time_zone *zone);

MIDP_END_DECLS

#endif
