/* `--device all`: one run on every known profile, and the last picture of each side by side. */
#ifndef CB_DEVICES_CONTACT_SHEET_H
#define CB_DEVICES_CONTACT_SHEET_H

#include "core/device.h"

/* Plays on `device`, writes the last picture to `screenshot_path`, and returns an exit code. */
typedef int (*cb_device_run)(const cb_device *device, const char *screenshot_path, void *context);

/*
 * Calls `run` for each profile in turn, each time in a child process, and writes the sheet. A run
 * that fails or crashes is labelled, and the others go on; one that reports bad input ends it all.
 * Call it before any thread is started. Prints its own messages and returns the exit code.
 */
int cb_contact_sheet(const char *png_path, cb_device_run run, void *context);

#endif
