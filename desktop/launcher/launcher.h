/* The launcher: a phone whose midlet is the menu, and which has the other midlets as its guests. */
#ifndef CB_LAUNCHER_LAUNCHER_H
#define CB_LAUNCHER_LAUNCHER_H

#include "desktop/launcher/catalog.h"

extern const midp_midlet_definition cb_menu_midlet;

/* All is lent until the close. */
bool cb_launcher_open(const cb_options *options, cb_phone_setup setup, cb_catalog *catalog,
                      const cb_script *script, cb_problem *problem);

/* Plays it by that front end's clock and input until it ends, and returns the exit code. */
int cb_launcher_play(const cb_frontend *frontend, void *unused);

void cb_launcher_close(void);

#endif
