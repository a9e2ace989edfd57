#include "api/lcdui/display/effects.h"

#include <midp/display.h>

#include "core/agenda.h"
#include "core/error.h"
#include "core/lifecycle.h"
#include "core/observer.h"
#include "core/reset.h"

static cb_effects effects;

void cb_effects_reset(void)
{
    effects = (cb_effects){0};
}

static void stop_vibrating(void *context)
{
    (void)context;
    effects.vibration = 0;
    CB_SEE(CB_SAW_EFFECTS);
}

static void stop_flashing(void *context)
{
    (void)context;
    effects.is_flashing = false;
    CB_SEE(CB_SAW_EFFECTS);
}

static cb_alarm vibration_end = {.ring = stop_vibrating, .is_background = true};
static cb_alarm flashing_end = {.ring = stop_flashing, .is_background = true};

static void stop_in_background(void)
{
    if (cb_lifecycle_in_foreground())
        return;
    stop_vibrating(NULL);
    stop_flashing(NULL);
}

static bool begin(cb_sight_kind request, cb_alarm *end, int64_t duration_ms)
{
    if (cb_lifecycle_state() != CB_ACTIVE)
        return false;
    CB_SEE(request, .numbers = {duration_ms});
    cb_alarm_set(end, cb_clock_after(duration_ms), CB_PHASE_SYSTEM);
    cb_lifecycle_observe(stop_in_background);
    return true;
}

cb_effects cb_effects_now(void)
{
    return effects;
}

bool cb_effects_vibrate(int strength, int64_t duration_ms)
{
    if (!begin(CB_SAW_VIBRATE, &vibration_end, strength > 0 ? duration_ms : 0))
        return false;
    effects.vibration = duration_ms > 0 ? strength : 0;
    CB_SEE(CB_SAW_EFFECTS);
    return true;
}

bool cb_effects_flash(int64_t duration_ms)
{
    if (!begin(CB_SAW_FLASH_BACKLIGHT, &flashing_end, duration_ms))
        return false;
    effects.is_flashing = duration_ms > 0;
    CB_SEE(CB_SAW_EFFECTS);
    return true;
}

void cb_effects_set_backlight(int level)
{
    CB_SEE(CB_SAW_SET_LIGHTS, .numbers = {level});
    effects.dimming = 100 - level;
    CB_SEE(CB_SAW_EFFECTS);
}

bool cb_check_duration(const char *function, int64_t duration_ms)
{
    if (duration_ms < 0)
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the duration is %lld ms",
                (long long)duration_ms);
    return duration_ms >= 0;
}

bool midp_display_vibrate(int duration_ms)
{
    return cb_check_duration(__func__, duration_ms) && cb_effects_vibrate(100, duration_ms);
}

bool midp_display_flash_backlight(int duration_ms)
{
    return cb_check_duration(__func__, duration_ms) && cb_effects_flash(duration_ms);
}
