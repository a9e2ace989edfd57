/* From options to a phone's setup: what the launcher and `run` decide in the same way. */
#ifndef CB_CLI_PLAN_H
#define CB_CLI_PLAN_H

#include "desktop/cli/options.h"
#include "desktop/guest/plugin.h"

/*
 * The handset: --device, else the descriptor's Candybar-Device and Candybar-Screen, else ours;
 * resized by --screen.
 */
bool cb_plan_device(const cb_options *options, const cb_plugin *plugin, cb_device *device,
                    cb_problem *problem);

/* Fills in all but the midlet and its limits, with the defaults of a window or of --headless. */
cb_phone_setup cb_plan(const cb_options *options, const cb_device *device);

/*
 * Opens the outputs, calls `play` with the headless front end or a window's, as the options say,
 * and closes the outputs. Returns the exit code.
 */
int cb_plan_carry_out(const cb_options *options, const cb_device *device,
                      int (*play)(const cb_frontend *frontend, void *context), void *context);

#endif
