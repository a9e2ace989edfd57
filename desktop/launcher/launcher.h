/* The two halves of the launcher, as its command sees them. */
#ifndef CB_LAUNCHER_LAUNCHER_H
#define CB_LAUNCHER_LAUNCHER_H

#include "desktop/guest/playthrough.h"
#include "desktop/launcher/catalog.h"

extern const midp_midlet_definition cb_menu_midlet;

/* What makes a run of the menu a launcher. Both arguments are lent for that run. */
cb_overseer cb_manager_oversee(cb_catalog *catalog, const cb_options *options);

#endif
