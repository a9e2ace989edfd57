/*
 * java.util.Date and Calendar, on the game clock. As in Java, dates before 15 October 1582 are
 * Julian. The year before 1 is 0, since CLDC has no ERA.
 */
#ifndef MIDP_CALENDAR_H
#define MIDP_CALENDAR_H

#include <midp/time_zone.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_date);
MIDP_CLASS(midp_calendar);

enum {
    MIDP_CALENDAR_YEAR = 1,
    MIDP_CALENDAR_MONTH = 2,
    MIDP_CALENDAR_DATE = 5,
    MIDP_CALENDAR_DAY_OF_MONTH = 5,
    MIDP_CALENDAR_DAY_OF_WEEK = 7,
    MIDP_CALENDAR_AM_PM = 9,
    MIDP_CALENDAR_HOUR = 10,
    MIDP_CALENDAR_HOUR_OF_DAY = 11,
    MIDP_CALENDAR_MINUTE = 12,
    MIDP_CALENDAR_SECOND = 13,
    MIDP_CALENDAR_MILLISECOND = 14
};

enum {
    MIDP_CALENDAR_JANUARY,
    MIDP_CALENDAR_FEBRUARY,
    MIDP_CALENDAR_MARCH,
    MIDP_CALENDAR_APRIL,
    MIDP_CALENDAR_MAY,
    MIDP_CALENDAR_JUNE,
    MIDP_CALENDAR_JULY,
    MIDP_CALENDAR_AUGUST,
    MIDP_CALENDAR_SEPTEMBER,
    MIDP_CALENDAR_OCTOBER,
    MIDP_CALENDAR_NOVEMBER,
    MIDP_CALENDAR_DECEMBER
};

enum {
    MIDP_CALENDAR_SUNDAY = 1,
    MIDP_CALENDAR_MONDAY,
    MIDP_CALENDAR_TUESDAY,
    MIDP_CALENDAR_WEDNESDAY,
    MIDP_CALENDAR_THURSDAY,
    MIDP_CALENDAR_FRIDAY,
    MIDP_CALENDAR_SATURDAY
};

enum { MIDP_CALENDAR_AM, MIDP_CALENDAR_PM };

/* Now, or a time in ms since 1970. */
MIDP_API midp_date *midp_date_new(void);
MIDP_API midp_date *midp_date_new_with_time(int64_t time);

/* The time in ms since 1970. */
MIDP_API int64_t midp_date_get_time(const midp_date *date);
MIDP_API void midp_date_set_time(midp_date *date, int64_t time);

/* True if `other`, which may be NULL, has the same time. */
MIDP_API bool midp_date_equals(const midp_date *date, const midp_date *other);

/* Java's hash of the time. */
MIDP_API int midp_date_hash_code(const midp_date *date);

/* The time in the default zone, as in "Thu Jan 01 00:00:00 UTC 1970". */
MIDP_API const char *midp_date_to_string(const midp_date *date);

/* A new calendar of the midlet's own, set to now, in the default zone or in `zone`. */
MIDP_API midp_calendar *midp_calendar_get_instance(void);
MIDP_API midp_calendar *midp_calendar_get_instance_with_zone(midp_time_zone *zone);

/* The calendar's zone, which is lent. */
MIDP_API midp_time_zone *midp_calendar_get_time_zone(const midp_calendar *calendar);

/*
 * Moves to another zone, at the same time. If a field was set since the calendar was last read, the
 * fields stay instead.
 */
MIDP_API void midp_calendar_set_time_zone(midp_calendar *calendar, midp_time_zone *zone);

/* One field. An unknown one is an ArrayIndexOutOfBoundsException. */
MIDP_API int midp_calendar_get(midp_calendar *calendar, int field);

/*
 * Sets one field; DAY_OF_WEEK moves within the week that starts on Sunday. A value out of range
 * carries over when the calendar is next read: 32 January is 1 February.
 */
MIDP_API midp_status midp_calendar_set(midp_calendar *calendar, int field, int value);

/* The calendar's time, as a new Date of the midlet's own. */
MIDP_API midp_date *midp_calendar_get_time(midp_calendar *calendar);

/* Sets every field from `date`. */
MIDP_API void midp_calendar_set_time(midp_calendar *calendar, const midp_date *date);

/* The same two, in ms since 1970. */
MIDP_API int64_t midp_calendar_get_time_in_millis(midp_calendar *calendar);
MIDP_API void midp_calendar_set_time_in_millis(midp_calendar *calendar, int64_t time);

/* True if the time is earlier than `other`'s, or later. False if `other` is NULL. */
MIDP_API bool midp_calendar_before(midp_calendar *calendar, midp_calendar *other);
MIDP_API bool midp_calendar_after(midp_calendar *calendar, midp_calendar *other);

/* True if `other`, which may be NULL, has the same time and the same zone. */
MIDP_API bool midp_calendar_equals(midp_calendar *calendar, midp_calendar *other);

MIDP_END_DECLS

#endif
