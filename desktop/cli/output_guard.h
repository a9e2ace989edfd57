/*
 * No output replaces something that a run reads or stores, or another output, by any spelling of
 * its path or through any link.
 */
#ifndef CB_CLI_OUTPUT_GUARD_H
#define CB_CLI_OUTPUT_GUARD_H

#include "desktop/launcher/catalog.h"
#include "formats/script.h"

/*
 * Checks the outputs against each other, the files that other options name, the user's saves,
 * settings and profiles, and `fonts`, which is NULL or has a path on each line. It also checks that
 * each can be written, so that none is opened in vain. No file is changed.
 */
bool cb_guard_outputs(const cb_options *options, const char *fonts, cb_problem *problem);

/* Checks them against all the parts of the midlet at `path`, which may be unbuilt or broken. */
bool cb_guard_midlet(const cb_options *options, const char *path, const cb_plugin *plugin,
                     cb_problem *problem);

/* Does both, for every midlet that the launcher lists or that its script opens. */
bool cb_guard_launcher(const cb_options *options, const cb_catalog *catalog,
                       const cb_script *script, cb_problem *problem);

#endif
