/*
 * The name under which a game keeps its records and its position in a data folder. It is the game's
 * ID, unless the game has saved under another before, or another game has under this one.
 * docs/records.md has the rules.
 */
#ifndef CB_SAVES_SAVES_H
#define CB_SAVES_SAVES_H

#include "desktop/guest/plugin.h"
#include "platform/files.h"

#define CB_POSITION_SUFFIX ".position"

/* Added to the name of the copy that is kept of a file from 1.0.0. */
#define CB_HEIRLOOM_SUFFIX "-1.0.0"

/*
 * Finds the name for a plug-in that has its identity, and takes over the saves that are due to it.
 * If there are none, nothing is created. A folder that cannot be written is used as it stands.
 */
void cb_saves_find_name(char name[CB_PATH_SIZE], const char *folder, const cb_plugin *plugin);

/* The path of its position. For writing, the folder is made ready too. False, with errno set. */
bool cb_saves_find_position(char path[CB_PATH_SIZE], const char *folder, const cb_plugin *plugin,
                            bool is_for_writing);

#endif
