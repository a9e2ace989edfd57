/* com.nokia.mid.ui.DeviceControl: the backlight and the motor. Every call returns at once. */
#ifndef MIDP_DEVICE_CONTROL_H
#define MIDP_DEVICE_CONTROL_H

#include <midp/error.h>

MIDP_BEGIN_DECLS

/* Light 0, the backlight, to a level of 0..100. Anything else is an IllegalArgumentException. */
MIDP_API midp_status midp_device_control_set_lights(int light, int level);

/* Flashes the backlight; 0 stops it. A negative duration is an IllegalArgumentException. */
MIDP_API midp_status midp_device_control_flash_lights(int64_t duration_ms);

/*
 * Vibrates with a strength of 0..100, in place of any running vibration; not during a pause.
 * Another strength, or a negative duration, is an IllegalArgumentException.
 */
MIDP_API midp_status midp_device_control_start_vibra(int strength, int64_t duration_ms);

/* Ends any vibration. */
MIDP_API void midp_device_control_stop_vibra(void);

enum {
    MIDP_ORIENTATION_PORTRAIT = 1,
    MIDP_ORIENTATION_LANDSCAPE = 2,
    MIDP_ORIENTATION_PORTRAIT_180 = 4,
    MIDP_ORIENTATION_LANDSCAPE_180 = 8
};

/* Nokia's Orientation: LANDSCAPE if the screen is wider than it is tall, and otherwise PORTRAIT. */
MIDP_API int midp_orientation_get_display_orientation(void);
#define midp_orientation_get_app_orientation midp_orientation_get_display_orientation

MIDP_END_DECLS

#endif
