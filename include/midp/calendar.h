/* java.util.Date and Calendar, on the game clock. The calendar is Gregorian and its zone is UTC. */
#ifndef MIDP_CALENDAR_H
#define MIDP_CALENDAR_H

#include <midp/error.h>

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

/* A new calendar of the midlet's own, set to now. */
MIDP_API midp_calendar *midp_calendar_get_instance(void);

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

MIDP_END_DECLS

#endif
