/* The handset that the midlet believes it runs on. */
#ifndef CB_CORE_DEVICE_H
#define CB_CORE_DEVICE_H

#include <candybar/device.h>

/* Our own phone: Nokia's key codes, full colour, and fonts that suit a screen of that size. */
cb_device cb_device_generic(int width, int height);
enum { CB_DEFAULT_WIDTH = 176, CB_DEFAULT_HEIGHT = 208 };

/* The pictures a second that the handset could draw. */
int cb_device_pace(const cb_device *device);
enum { CB_FASTEST_PACE = 1000 };

/* Makes a copy of `device` the current one, until the runtime is reset to the default. */
void cb_device_use(const cb_device *device);
const cb_device *cb_device_current(void);

/* A key's name in scripts and settings, and the reverse in any letter case (-1 if unknown). */
const char *cb_key_name(cb_key key);
int cb_key_from_name(const char *name);

#endif
