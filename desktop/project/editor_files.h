/* What clangd needs of a project, so that an editor can jump and rename in it. */
#ifndef CB_PROJECT_EDITOR_FILES_H
#define CB_PROJECT_EDITOR_FILES_H

#include "desktop/project/staging.h"

/*
 * Writes compile_commands.json, from which clangd indexes every source, and compile_flags.txt. The
 * first must name the project's folder, so the second is what serves in a copy elsewhere.
 */
bool cb_project_write_editor_files(cb_staging *staging, const char *const *sources, int count,
                                   cb_problem *problem);

#endif
