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

MIDP_END_DECLS

#endif
