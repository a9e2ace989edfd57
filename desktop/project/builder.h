/* Running a midlet straight from its sources: a .c file, or a folder of them. */
#ifndef CB_PROJECT_BUILDER_H
#define CB_PROJECT_BUILDER_H

#include <stdio.h>

#include "desktop/cli/options.h"
#include "desktop/guest/plugin.h"

/* In the descriptor of a project that `port` wrote, with the value "yes". */
#define CB_TRANSLATED_PROPERTY "Candybar-Translated"

/*
 * Compiles what is stale of the described `plugin`, from its `translation` or else from `path`, and
 * sets `library_path`. Each different build has a path of its own, so dlopen never confuses two,
 * and the last few stay on disk whatever later builds do. The compiler's output goes to `messages`.
 */
bool cb_project_compile(cb_plugin *plugin, const char *path, const cb_options *options,
                        FILE *messages, cb_problem *problem);

#endif
