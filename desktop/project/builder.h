/* Running a midlet straight from its sources: a .c file, or a folder of them. */
#ifndef CB_PROJECT_BUILDER_H
#define CB_PROJECT_BUILDER_H

#include <stdint.h>
#include <stdio.h>

#include "desktop/cli/options.h"
#include "desktop/guest/plugin.h"

/* True for a .c file, and for a folder with one in itself or under src/. */
bool cb_project_has_sources(const char *path);

/* cb_plugin_describe for sources: all but `library_path`. Nothing is compiled. */
bool cb_project_describe(cb_plugin *plugin, const char *path, cb_problem *problem);

/* In the descriptor of a project that `port` wrote, with the value "yes". */
#define CB_TRANSLATED_PROPERTY "Candybar-Translated"

/*
 * Compiles what is stale of the described `plugin`, from its `translation` or else from `path`, and
 * sets `library_path`. Each different build has a path of its own, so dlopen never confuses two,
 * and the last few stay on disk whatever later builds do. The compiler's output goes to `messages`.
 */
bool cb_project_compile(cb_plugin *plugin, const char *path, const cb_options *options,
                        FILE *messages, cb_problem *problem);

/*
 * A number that changes when a source, header, descriptor, resource or library of the midlet at
 * `path`, built or not, is saved, added or removed. It opens no file, so it is cheap to poll.
 */
uint64_t cb_project_fingerprint(const char *path);

/*
 * Starts this program again with the compiler's ASan runtime preloaded, as a sanitized plug-in
 * needs. Returns only if that runtime is there already; if it cannot be had, says why and exits
 * with the code for bad input. From then on a sanitizer's finding ends the process with code 1.
 */
void cb_project_enter_sanitizer(char **argv);

#endif
