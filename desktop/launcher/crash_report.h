/* What the user is told, and what is kept, when a midlet in the launcher fails. */
#ifndef CB_LAUNCHER_CRASH_REPORT_H
#define CB_LAUNCHER_CRASH_REPORT_H

#include "desktop/launcher/catalog.h"

/*
 * Saves the text `recording`, if it is not NULL, and prints what happened with the
 * command that replays it under gdb. `summary` gets the same for the phone's screen.
 */
void cb_report_crash(const cb_catalog_entry *entry, const cb_options *options, const char *how,
                     const char *recording, cb_problem *summary);

#endif
