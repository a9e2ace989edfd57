#include <midp/device_control.h>

#include "api/lcdui/display/effects.h"
#include "core/device.h"
#include "core/error.h"

enum { BACKLIGHT = 0 };

static bool check_percentage(const char *function, const char *what, int value)
{
    if (value >= 0 && value <= 100)
        return true;
    cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the %s %d is not in 0..100", what, value);
    return false;
}

midp_status midp_device_control_set_lights(int light, int level)
{
    if (light != BACKLIGHT)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "there is no light %d, only 0", light);
    if (!check_percentage(__func__, "level", level))
        return midp_last_error();
    cb_effects_set_backlight(level);
    return MIDP_OK;
}

midp_status midp_device_control_flash_lights(int64_t duration_ms)
{
    if (!cb_check_duration(__func__, duration_ms))
        return midp_last_error();
    cb_effects_flash(duration_ms);
    return MIDP_OK;
}

midp_status midp_device_control_start_vibra(int strength, int64_t duration_ms)
{
    if (!check_percentage(__func__, "strength", strength) ||
        !cb_check_duration(__func__, duration_ms))
        return midp_last_error();
    cb_effects_vibrate(strength, duration_ms);
    return MIDP_OK;
}

void midp_device_control_stop_vibra(void)
{
    cb_effects_vibrate(0, 0);
}

int midp_orientation_get_display_orientation(void)
{
    const cb_device *device = cb_device_current();
    return device->width > device->full_height ? MIDP_ORIENTATION_LANDSCAPE
                                               : MIDP_ORIENTATION_PORTRAIT;
}
