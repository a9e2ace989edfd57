/* `--device all`: one run on every known profile, and the last picture of each side by side. */
#ifndef CB_DEVICES_CONTACT_SHEET_H
#define CB_DEVICES_CONTACT_SHEET_H

#include "desktop/replay/timeline.h"

/*
 * Plays a loaded timeline on each, headless and apart, and writes the sheet to --screenshot. A run
 * that fails or crashes is labelled, and the others go on. Prints its own messages and returns the
 * exit code.
 */
int cb_contact_sheet(cb_timeline *timeline);

#endif
