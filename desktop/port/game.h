/*
 * A Java game on disk: a JAR, a JAD with its JAR, a .java file or a folder of sources. All but
 * cb_is_packed_game and cb_game_id may free the translator's arena.
 */
#ifndef CB_PORT_GAME_H
#define CB_PORT_GAME_H

#include "desktop/guest/plugin.h"
#include "desktop/project/tree.h"

/* Goes mostly by the names of files, so the game may yet prove to be missing or broken. */
bool cb_is_java_game(const char *path);

/* True for a JAR or a JAD, and false for sources. */
bool cb_is_packed_game(const char *path);

/* The file's name without its folders and its ending. The caller frees it; NULL without memory. */
char *cb_game_id(const char *path);

/* cb_plugin_describe for a Java game: its ID and properties. Nothing is translated. */
bool cb_game_describe(cb_plugin *plugin, const char *path, cb_problem *problem);

/* The path of a JAR itself, or of a JAD's JAR; NULL for anything else. The caller frees it. */
char *cb_game_find_jar(const char *path);

/* The file that its descriptor names as its icon, which the caller frees; or NULL. */
uint8_t *cb_game_read_icon(const char *path, size_t *size);

/* Adds each file that its translation is made from. */
void cb_game_list_parts(const char *path, cb_names *paths);

#endif
