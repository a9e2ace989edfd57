/* Chooses the handset that a game was made for. docs/games.md has the rules. */
#ifndef CB_PORT_HANDSET_CHOICE_H
#define CB_PORT_HANDSET_CHOICE_H

#include "desktop/port/suite.h"

/* One line that says what was chosen, and why. */
#define CB_CHOSEN_PROPERTY "Candybar-Chosen"

/* What the user has chosen with --device and --screen. Zeroed, it leaves all to the game. */
typedef struct {
    const char *device;
    int width, height;
} cb_handset_wish;

/*
 * Adds the device, screen, encoding and pace to the suite's properties, unless it has them, and
 * CB_CHOSEN_PROPERTY. Returns that line, which lives in the arena. Of `path`, only the file's name
 * counts. A wish replaces what the suite has.
 */
const char *cb_suite_choose_handset(cb_suite *suite, const char *path, cb_handset_wish wish);

#endif
