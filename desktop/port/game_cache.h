/*
 * The translations that `run` keeps. Each is a folder named after what is in it, so it never
 * changes, and its builds last for as long as the translator writes the same C. A small file, named
 * after all that went into the translation, leads to that folder and holds the descriptor.
 */
#ifndef CB_PORT_GAME_CACHE_H
#define CB_PORT_GAME_CACHE_H

#include <stdio.h>

#include "desktop/cli/options.h"
#include "desktop/guest/plugin.h"

/*
 * Fills in all of the zeroed `plugin` but its library, and translates the game first unless that
 * was done before. Close the plug-in even after a refusal.
 */
bool cb_game_prepare(cb_plugin *plugin, const char *path, const cb_options *options, FILE *messages,
                     cb_problem *problem);

#endif
