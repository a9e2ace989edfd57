/*
 * Gives everything in a game a legal C name of its own. Java's names are kept where they can be,
 * so that lines carry over: Ship.move is Ship_move, and a field stays as it is spelt.
 */
#ifndef CB_PORT_NAMES_H
#define CB_PORT_NAMES_H

#include "desktop/port/game.h"

/* Comes after the survey. */
void cb_name_game(cb_game *game);

/* One more name at file scope: CLASS_MEMBER, or the nearest that is free. */
const char *cb_name_member(cb_game *game, const cb_java_class *class, const char *member);

#endif
