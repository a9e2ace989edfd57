/* Makes a translated game's optimised build while the quick one is played. */
#ifndef CB_PROJECT_OPTIMIZER_H
#define CB_PROJECT_OPTIMIZER_H

#include "desktop/guest/plugin.h"

/*
 * Starts on the plug-in's `unoptimized_project`, if it has one, at the lowest priority and in place
 * of any other. A failure is silent: the quick build then stays in use.
 */
void cb_optimizer_start(const cb_plugin *plugin);

/* Ends its compiler at once. The classes that are done stay done. */
void cb_optimizer_stop(void);

#endif
