/*
 * What tells one game from another: its name and vendor, as on a phone, or without a descriptor its
 * place on the disk. An identity is the text of a NAME.owner file, so its form never changes.
 */
#ifndef CB_SAVES_IDENTITY_H
#define CB_SAVES_IDENTITY_H

#include "desktop/guest/plugin.h"

/* Stands in for MIDlet-Name, for a JAR that has none and is called whatever its file is. */
#define CB_SAVES_AS_PROPERTY "Candybar-Saves-As"

/*
 * For a plug-in that was just described, before any property is overridden. The caller frees the
 * result. NULL if memory ran out.
 */
char *cb_identity_of(const cb_plugin *plugin);

/* False only if the identity has a MIDlet-Name other than `name`. */
bool cb_identity_allows_name(const char *identity, const char *name);

/* Whether it was this plug-in's, before that was moved or was given a descriptor. */
bool cb_identity_was_of(const char *identity, const cb_plugin *plugin);

/* False for text that no release has written, such as a file that was emptied. */
bool cb_is_identity(const char *text);

#endif
