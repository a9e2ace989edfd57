/* A midlet on disk: a folder ID/ with ID.so, ID.jad and res/, or a bare .so with res/ beside it. */
#ifndef CB_GUEST_PLUGIN_H
#define CB_GUEST_PLUGIN_H

#include "formats/descriptor.h"

/* Starts zeroed, and owns all that it points to. */
typedef struct {
    char *id;
    char *library_path;
    char *resource_folder;
    cb_properties properties;
    char *identity; /* see saves/identity.h; NULL unless it is to be run */
    const midp_midlet_definition *definition; /* of one that is built into the program */
    int library; /* kept open once it is built, so that a rebuild cannot take it away; or 0 */

    char *translation;         /* of a Java game: the folder in the cache that has its C; or NULL */
    int lease;                 /* kept open, so that the cache keeps that folder; or 0 */
    char *unoptimized_project; /* the C, if its optimised build is still to be made; or NULL */
} cb_plugin;

/*
 * Finds the parts of the folder or library at `path` and reads its descriptor. No code is run.
 * Even after a refusal, `id` is set if memory allowed, and the plug-in must be closed.
 */
bool cb_plugin_describe(cb_plugin *plugin, const char *path, cb_problem *problem);

/* Adds the properties of the descriptor at `path`, which must have a MIDlet-Name. */
bool cb_plugin_read_descriptor(cb_plugin *plugin, const char *path, cb_problem *problem);

/* MIDlet-Name, or else the ID. Lent. */
const char *cb_plugin_name(const cb_plugin *plugin);

void cb_plugin_close(cb_plugin *plugin);

#endif
