/* A midlet on disk: a folder ID/ with ID.so, ID.jad and res/, or a bare .so with res/ beside it. */
#ifndef CB_GUEST_PLUGIN_H
#define CB_GUEST_PLUGIN_H

#include <midp/midlet.h>

#include "formats/descriptor.h"

typedef struct cb_library cb_library;

/* Starts zeroed, and owns all that it points to. */
typedef struct {
    char *id;
    char *library_path;
    char *resource_folder;
    cb_properties properties;
    cb_library *library, *previous_library;   /* once loaded, and reloaded */
    const midp_midlet_definition *definition; /* once loaded */
} cb_plugin;

/*
 * Finds the parts of the folder or library at `path` and reads its descriptor. No code is run.
 * Even after a refusal, `id` is set if memory allowed, and the plug-in must be closed.
 */
bool cb_plugin_describe(cb_plugin *plugin, const char *path, cb_problem *problem);

/* MIDlet-Name, or else the ID. Lent. */
const char *cb_plugin_name(const cb_plugin *plugin);

/* Loads the library and checks that it is a midlet that this runtime can run. */
bool cb_plugin_load(cb_plugin *plugin, cb_problem *problem);

/*
 * Loads a second copy, whose static variables are fresh: of the library at the path `rebuilt`, or
 * with NULL of the same code. A refusal changes nothing. The first copy stays usable until
 * cb_plugin_drop_previous.
 */
bool cb_plugin_reload(cb_plugin *plugin, const char *rebuilt, cb_problem *problem);
void cb_plugin_drop_previous(cb_plugin *plugin);

/*
 * Forgets the library but leaves it loaded, so that a sanitizer's last report can name its lines.
 */
void cb_plugin_let_go(cb_plugin *plugin);

void cb_plugin_close(cb_plugin *plugin);

#endif
