/*
 * Text as a number, a time zone or a UUID. A double or a float that we accept must be the one that
 * the C library reads, and each value's own spelling must read back as that value.
 */
#include <midp/midp.h>
#include <stdlib.h>
#include <string.h>

#include "core/reset.h"
#include "fuzz.h"

static bool was_accepted(void)
{
    const bool is_accepted = midp_last_error() == MIDP_OK;
    midp_clear_error();
    return is_accepted;
}

static bool is_same(double a, double b)
{
    return midp_double_double_to_long_bits(a) == midp_double_double_to_long_bits(b);
}

static void try_reals(const char *text)
{
    const char *trimmed = text;
    /* Java trims U+0000 too, which takes two bytes. */
    while (*trimmed && ((unsigned char)*trimmed <= ' ' || strncmp(trimmed, "\xc0\x80", 2) == 0))
        trimmed += (unsigned char)*trimmed <= ' ' ? 1 : 2;
    const double wide = midp_double_parse_double(text);
    if (was_accepted()) {
        REQUIRE(is_same(wide, strtod(trimmed, NULL)));
        REQUIRE(is_same(wide, midp_double_parse_double(midp_double_to_string(wide))));
    }
    const float narrow = midp_float_parse_float(text);
    if (was_accepted()) {
        REQUIRE(is_same(narrow, strtof(trimmed, NULL)));
        REQUIRE(is_same(narrow, midp_float_parse_float(midp_float_to_string(narrow))));
    }
}

static void try_whole_number(const char *text, int radix)
{
    const int64_t value = midp_long_parse_long_with_radix(text, radix);
    if (was_accepted())
        REQUIRE(value == midp_long_parse_long_with_radix(
                             midp_long_to_string_with_radix(value, radix), radix));
}

static void try_names(const char *text)
{
    midp_time_zone *zone = midp_time_zone_get_time_zone(text);
    REQUIRE(zone && zone == midp_time_zone_get_time_zone(midp_time_zone_get_id(zone)));

    const midp_bluetooth_uuid *uuid = midp_bluetooth_uuid_new(text, strlen(text) % 2);
    if (was_accepted())
        REQUIRE(midp_bluetooth_uuid_new(midp_bluetooth_uuid_to_string(uuid), false));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = strndup((const char *)bytes, size);
    try_reals(text);
    try_whole_number(text, 10);
    try_whole_number(text, 2 + (int)(size % 35));
    try_names(text);
    free(text);
    cb_reset_runtime();
    return 0;
}
