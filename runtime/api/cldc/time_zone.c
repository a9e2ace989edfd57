#include "api/cldc/time_zone.h"

#include <midp/calendar.h>
#include <midp/string.h>
#include <stdlib.h>
#include <string.h>

#include "core/reset.h"

const cb_class cb_time_zone_class = {.name = "TimeZone", .java = &midp_time_zone_class};

static midp_time_zone *zones;

void cb_time_zones_reset(void)
{
    zones = NULL;
}

static midp_time_zone *find_or_make(const char *id, int minutes)
{
    for (midp_time_zone *zone = zones; zone; zone = zone->next)
        if (strcmp(zone->id, id) == 0)
            return zone;
    midp_time_zone *zone = cb_object_new_held(&cb_time_zone_class, sizeof *zone);
    if (!zone)
        return NULL;
    memcpy(zone->id, id, strlen(id) + 1);
    zone->offset = minutes * 60000;
    zone->next = zones;
    return zones = zone;
}

midp_time_zone *midp_time_zone_get_default(void)
{
    return find_or_make("UTC", 0);
}

/* The minutes in "h", "hh", "hmm", "hhmm", ":mm", "h:mm" or "hh:mm", or else -1. */
static int parse_minutes(const char *text)
{
    static const char digits[] = "0123456789";
    const size_t count = strspn(text, digits);
    const char *rest = text + count;
    if (!*text || count > 4)
        return -1;
    int hhmm = count ? (int)strtol(text, NULL, 10) * (count <= 2 ? 100 : 1) : 0;
    if (count <= 2 && *rest == ':' && strspn(rest + 1, digits) == 2) {
        hhmm += (int)strtol(rest + 1, NULL, 10);
        rest += strlen(":mm");
    }
    return !*rest && hhmm / 100 < 24 && hhmm % 100 < 60 ? hhmm / 100 * 60 + hhmm % 100 : -1;
}

midp_time_zone *midp_time_zone_get_time_zone(const char *id)
{
    if (!CB_NOT_NULL(id))
        return NULL;
    if (strcmp(id, "UTC") == 0)
        return midp_time_zone_get_default();
    const size_t prefix = strlen("GMT+");
    const bool is_behind = strncmp(id, "GMT-", prefix) == 0;
    const int minutes =
        is_behind || strncmp(id, "GMT+", prefix) == 0 ? parse_minutes(id + prefix) : -1;
    if (minutes < 0)
        return find_or_make("GMT", 0);
    const char *in_full = MIDP_TEXT("%.4s%02d:%02d", id, minutes / 60, minutes % 60);
    return in_full ? find_or_make(in_full, is_behind ? -minutes : minutes) : NULL;
}

const char **midp_time_zone_get_available_ids(void)
{
    const char *gmt = midp_string_new("GMT"), *utc = midp_string_new("UTC");
    return gmt && utc ? MIDP_ARRAY_OF(const char *, gmt, utc) : NULL;
}

const char *midp_time_zone_get_id(const midp_time_zone *zone)
{
    return CB_CHECK(zone, cb_time_zone_class) ? midp_string_new(zone->id) : NULL;
}

int midp_time_zone_get_raw_offset(const midp_time_zone *zone)
{
    return CB_CHECK(zone, cb_time_zone_class) ? zone->offset : 0;
}

static bool is_within(const char *function, const char *name, int value, int least, int most)
{
    if (value >= least && value <= most)
        return true;
    cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%s must be %d to %d, not %d", name, least,
            most, value);
    return false;
}

int midp_time_zone_get_offset(const midp_time_zone *zone, int era, int year, int month, int day,
                              int day_of_week, int millis)
{
    /* Sun's CLDC takes 29 February in any year. */
    static const int longest[] = {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    (void)year;
    const bool is_a_date =
        CB_CHECK(zone, cb_time_zone_class) && is_within(__func__, "era", era, 0, 1) &&
        is_within(__func__, "month", month, MIDP_CALENDAR_JANUARY, MIDP_CALENDAR_DECEMBER) &&
        is_within(__func__, "day", day, 1, longest[month]) &&
        is_within(__func__, "day_of_week", day_of_week, MIDP_CALENDAR_SUNDAY,
                  MIDP_CALENDAR_SATURDAY) &&
        is_within(__func__, "millis", millis, 0, CB_MS_PER_DAY - 1);
    return is_a_date ? zone->offset : 0;
}

bool midp_time_zone_use_daylight_time(const midp_time_zone *zone)
{
    (void)CB_CHECK(zone, cb_time_zone_class);
    return false;
}
