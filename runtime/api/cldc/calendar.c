/* Date and Calendar. C's own time functions are avoided: their range differs between machines. */
#include <midp/calendar.h>

#include <midp/arithmetic.h>
#include <midp/string.h>
#include <midp/system.h>

#include "api/cldc/time_zone.h"

enum {
    DAYS_IN_400_YEARS = 146097,
    DAYS_IN_4_YEARS = 1461,
    DAYS_BEFORE_1970 = 719468,
    FIRST_GREGORIAN_DAY = -141427 /* 15 October 1582 */
};

struct midp_date {
    cb_object object;
    int64_t time;
};

struct midp_calendar {
    cb_object object;
    midp_time_zone *zone;
    /* In that zone, as they were set, and so perhaps out of range. */
    int64_t year, month, day, hour, minute, second, millisecond;
    bool was_set; /* since the time was last worked out */
};

static bool dates_are_equal(const void *date, const void *other)
{
    return midp_date_equals(date, other);
}

static int hash_code_of_date(const void *date)
{
    return midp_date_hash_code(date);
}

static const char *text_of_date(const void *date)
{
    return midp_date_to_string(date);
}

static bool calendars_are_equal(const void *calendar, const void *other)
{
    return midp_calendar_equals((midp_calendar *)calendar, (midp_calendar *)other);
}

static const cb_class date_class = {.name = "Date",
                                    .java = &midp_date_class,
                                    .equals = dates_are_equal,
                                    .hash_code = hash_code_of_date,
                                    .to_string = text_of_date};
static const cb_class calendar_class = {
    .name = "Calendar", .java = &midp_calendar_class, .equals = calendars_are_equal};

midp_date *midp_date_new(void)
{
    return midp_date_new_with_time(midp_system_current_time_millis());
}

midp_date *midp_date_new_with_time(int64_t time)
{
    midp_date *date = cb_object_new(&date_class, sizeof *date);
    if (date)
        date->time = time;
    return date;
}

int64_t midp_date_get_time(const midp_date *date)
{
    return CB_CHECK(date, date_class) ? date->time : 0;
}

void midp_date_set_time(midp_date *date, int64_t time)
{
    if (CB_CHECK(date, date_class))
        date->time = time;
}

static int64_t floor_div(int64_t a, int64_t b)
{
    return a / b - (a % b < 0);
}

static int64_t floor_mod(int64_t a, int64_t b)
{
    return (a % b + b) % b;
}

/* Days from 1970 to the first of a month. Years start in March here, so a leap day comes last. */
static int64_t days_before(int64_t year, int64_t month, bool is_julian)
{
    const int64_t since_march = month - MIDP_CALENDAR_MARCH;
    year += floor_div(since_march, 12);
    /* The Julian calendar drops no leap days, and in the year 0 it was two days ahead. */
    const int64_t dropped = is_julian ? 2 : floor_div(year, 100) - floor_div(year, 400);
    const int64_t leap_days = floor_div(year, 4) - dropped;
    return 365 * year + leap_days + (153 * floor_mod(since_march, 12) + 2) / 5 - DAYS_BEFORE_1970;
}

/* The ms from the start of 1970 in the calendar's own zone. */
static int64_t local_time_of(const midp_calendar *calendar)
{
    int64_t days = days_before(calendar->year, calendar->month, false) + calendar->day - 1;
    if (days < FIRST_GREGORIAN_DAY)
        days = days_before(calendar->year, calendar->month, true) + calendar->day - 1;
    const int64_t seconds = (calendar->hour * 60 + calendar->minute) * 60 + calendar->second;
    return midp_long_add(midp_long_mul(days, CB_MS_PER_DAY),
                         seconds * 1000 + calendar->millisecond);
}

static void set_fields(midp_calendar *calendar, int64_t time)
{
    const int64_t local_time = midp_long_add(time, calendar->zone->offset);
    const int64_t days = floor_div(local_time, CB_MS_PER_DAY);
    const int64_t ms = floor_mod(local_time, CB_MS_PER_DAY);
    const bool is_julian = days < FIRST_GREGORIAN_DAY;
    /* Counts months up from a year that is surely not too late. */
    const int64_t year = 1969 + (is_julian ? floor_div(4 * days, DAYS_IN_4_YEARS)
                                           : floor_div(400 * days, DAYS_IN_400_YEARS));
    int month = 0;
    while (days_before(year, month + 1, is_julian) <= days)
        month++;
    calendar->was_set = false;
    calendar->year = year + month / 12;
    calendar->month = month % 12;
    calendar->day = days - days_before(year, month, is_julian) + 1;
    calendar->hour = ms / 3600000;
    calendar->minute = ms / 60000 % 60;
    calendar->second = ms / 1000 % 60;
    calendar->millisecond = ms % 1000;
}

/* Carries over what is out of range, and returns the time. */
static int64_t settle(midp_calendar *calendar)
{
    const int64_t time = midp_long_sub(local_time_of(calendar), calendar->zone->offset);
    set_fields(calendar, time);
    return time;
}

/* 1970 began on a Thursday. */
static int day_of_week(const midp_calendar *calendar)
{
    const int64_t days = floor_div(local_time_of(calendar), CB_MS_PER_DAY);
    return MIDP_CALENDAR_SUNDAY +
           (int)floor_mod(days + MIDP_CALENDAR_THURSDAY - MIDP_CALENDAR_SUNDAY, 7);
}

bool midp_date_equals(const midp_date *date, const midp_date *other)
{
    return CB_CHECK(date, date_class) && other && CB_CHECK(other, date_class) &&
           date->time == other->time;
}

int midp_date_hash_code(const midp_date *date)
{
    return CB_CHECK(date, date_class) ? (int)(date->time ^ date->time >> 32) : 0;
}

const char *midp_date_to_string(const midp_date *date)
{
    static const char days[] = "SunMonTueWedThuFriSat";
    static const char months[] = "JanFebMarAprMayJunJulAugSepOctNovDec";
    midp_calendar at = {.zone = midp_time_zone_get_default()};
    if (!at.zone || !CB_CHECK(date, date_class))
        return NULL;
    set_fields(&at, date->time);
    return midp_string_format("%.3s %.3s %02d %02d:%02d:%02d %s %04d",
                              days + 3 * (int64_t)(day_of_week(&at) - MIDP_CALENDAR_SUNDAY),
                              months + 3 * at.month, (int)at.day, (int)at.hour, (int)at.minute,
                              (int)at.second, at.zone->id, (int)at.year);
}

midp_calendar *midp_calendar_get_instance(void)
{
    midp_time_zone *zone = midp_time_zone_get_default();
    return zone ? midp_calendar_get_instance_with_zone(zone) : NULL;
}

midp_calendar *midp_calendar_get_instance_with_zone(midp_time_zone *zone)
{
    if (!CB_CHECK(zone, cb_time_zone_class))
        return NULL;
    const int64_t now = midp_system_current_time_millis();
    midp_calendar *calendar = cb_object_new(&calendar_class, sizeof *calendar);
    if (calendar) {
        calendar->zone = zone;
        set_fields(calendar, now);
    }
    return calendar;
}

midp_time_zone *midp_calendar_get_time_zone(const midp_calendar *calendar)
{
    return CB_CHECK(calendar, calendar_class) ? calendar->zone : NULL;
}

void midp_calendar_set_time_zone(midp_calendar *calendar, midp_time_zone *zone)
{
    if (!CB_CHECK(calendar, calendar_class) || !CB_CHECK(zone, cb_time_zone_class))
        return;
    if (calendar->was_set)
        calendar->zone = zone;
    const int64_t time = settle(calendar);
    calendar->zone = zone;
    set_fields(calendar, time);
}

/* Where a field is stored, or NULL with an error. */
static int64_t *stored_field(const char *function, midp_calendar *calendar, int field)
{
    int64_t *const fields[] = {
        [MIDP_CALENDAR_YEAR] = &calendar->year,
        [MIDP_CALENDAR_MONTH] = &calendar->month,
        [MIDP_CALENDAR_DAY_OF_MONTH] = &calendar->day,
        [MIDP_CALENDAR_HOUR_OF_DAY] = &calendar->hour,
        [MIDP_CALENDAR_MINUTE] = &calendar->minute,
        [MIDP_CALENDAR_SECOND] = &calendar->second,
        [MIDP_CALENDAR_MILLISECOND] = &calendar->millisecond,
    };
    if (field >= 0 && field < CB_COUNT(fields) && fields[field])
        return fields[field];
    cb_fail(function, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, "%d is not a field", field);
    return NULL;
}

int midp_calendar_get(midp_calendar *calendar, int field)
{
    if (!CB_CHECK(calendar, calendar_class))
        return 0;
    settle(calendar);
    if (field == MIDP_CALENDAR_DAY_OF_WEEK)
        return day_of_week(calendar);
    if (field == MIDP_CALENDAR_AM_PM)
        return (int)calendar->hour / 12;
    if (field == MIDP_CALENDAR_HOUR)
        return (int)calendar->hour % 12;
    const int64_t *stored = stored_field(__func__, calendar, field);
    return stored ? (int)*stored : 0;
}

midp_status midp_calendar_set(midp_calendar *calendar, int field, int value)
{
    if (!CB_CHECK(calendar, calendar_class))
        return midp_last_error();
    if (field == MIDP_CALENDAR_DAY_OF_WEEK) {
        calendar->day += floor_mod((int64_t)value - 1, 7) + 1 - day_of_week(calendar);
    } else if (field == MIDP_CALENDAR_AM_PM) {
        calendar->hour = floor_mod(calendar->hour, 12) + 12 * (int64_t)value;
    } else if (field == MIDP_CALENDAR_HOUR) {
        calendar->hour = (floor_mod(calendar->hour, 24) < 12 ? 0 : 12) + (int64_t)value;
    } else {
        int64_t *stored = stored_field(__func__, calendar, field);
        if (!stored)
            return midp_last_error();
        *stored = value;
    }
    calendar->was_set = true;
    return MIDP_OK;
}

midp_date *midp_calendar_get_time(midp_calendar *calendar)
{
    return CB_CHECK(calendar, calendar_class) ? midp_date_new_with_time(settle(calendar)) : NULL;
}

void midp_calendar_set_time(midp_calendar *calendar, const midp_date *date)
{
    if (CB_CHECK(calendar, calendar_class) && CB_CHECK(date, date_class))
        set_fields(calendar, date->time);
}

int64_t midp_calendar_get_time_in_millis(midp_calendar *calendar)
{
    return CB_CHECK(calendar, calendar_class) ? settle(calendar) : 0;
}

void midp_calendar_set_time_in_millis(midp_calendar *calendar, int64_t time)
{
    if (CB_CHECK(calendar, calendar_class))
        set_fields(calendar, time);
}

static bool can_compare(const char *function, const midp_calendar *calendar,
                        const midp_calendar *other)
{
    return cb_check(function, calendar, &calendar_class) && other &&
           cb_check(function, other, &calendar_class);
}

bool midp_calendar_before(midp_calendar *calendar, midp_calendar *other)
{
    return can_compare(__func__, calendar, other) && settle(calendar) < settle(other);
}

bool midp_calendar_after(midp_calendar *calendar, midp_calendar *other)
{
    return can_compare(__func__, calendar, other) && settle(calendar) > settle(other);
}

bool midp_calendar_equals(midp_calendar *calendar, midp_calendar *other)
{
    return can_compare(__func__, calendar, other) && settle(calendar) == settle(other) &&
           calendar->zone == other->zone;
}
