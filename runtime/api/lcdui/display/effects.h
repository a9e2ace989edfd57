/* The vibration motor and the backlight. Each request is traced, and a front end may show them. */
#ifndef CB_DISPLAY_EFFECTS_H
#define CB_DISPLAY_EFFECTS_H

#include <candybar/phone.h>

/* What the motor and the backlight are doing. */
cb_effects cb_effects_now(void);

/* Each replaces the one that is running; a duration of 0 stops it. False while paused. */
bool cb_effects_vibrate(int strength, int64_t duration_ms);
bool cb_effects_flash(int64_t duration_ms);

/* False after refusing `function`, if the duration is negative. */
bool cb_check_duration(const char *function, int64_t duration_ms);

/* `level` is 0 to 100. */
void cb_effects_set_backlight(int level);

#endif
