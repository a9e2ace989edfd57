/* A new project's meson.build. */
#ifndef CB_PROJECT_MESON_FILE_H
#define CB_PROJECT_MESON_FILE_H

#include "desktop/project/staging.h"

/*
 * Writes a meson.build that makes ID.so from `sources`, with an installed candybar or with it as a
 * subproject, and puts ID.jad and any res/ beside it. Its tests start the midlet, and run
 * tests/check.sh if there is one. `id` is normally the staging's. `candybar run DIR` needs no such
 * file: it builds the .c files that are in DIR itself or under DIR/src.
 */
bool cb_project_write_meson_file(cb_staging *staging, const char *id, const char *const *sources,
                                 int source_count, cb_problem *problem);

#endif
