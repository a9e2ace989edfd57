/* Loads a plug-in's code into this process, which has one such library at a time. */
#ifndef CB_GUEST_LIBRARY_H
#define CB_GUEST_LIBRARY_H

#include <midp/midlet.h>

#include "base/log.h"

/*
 * Loads the open `file`, which was at `path` then, and checks that it is a midlet that this runtime
 * can run. Its static variables are fresh, and the one before it is unloaded. The last stays, so
 * that a sanitizer's final report can name its lines. NULL is a refusal.
 */
const midp_midlet_definition *cb_library_load(int file, const char *path, cb_problem *problem);

#endif
