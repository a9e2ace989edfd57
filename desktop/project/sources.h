/* Which of a project's files are what. */
#ifndef CB_PROJECT_SOURCES_H
#define CB_PROJECT_SOURCES_H

#include "desktop/guest/plugin.h"
#include "desktop/project/tree.h"

typedef struct {
    char path[CB_PATH_SIZE];   /* the file or folder that was named, from the root */
    char folder[CB_PATH_SIZE]; /* the same, or the file's folder */
    bool is_folder;
} cb_project;

/* False, with errno set, if there is nothing at `path`. */
bool cb_project_locate(cb_project *project, const char *path);

/* Adds the path from the root of each file to compile, always in the same order. */
void cb_project_list_sources(const cb_project *project, cb_names *sources);

/* Adds what a build or a run may read from its folder: code, descriptor, plug-in and resources. */
void cb_project_list_parts(const cb_project *project, cb_names *paths);

/* True for a .c file, and for a folder with one in itself or under src/. */
bool cb_project_has_sources(const char *path);

/* cb_plugin_describe for sources: all but `library_path`. Nothing is compiled. */
bool cb_project_describe(cb_plugin *plugin, const char *path, cb_problem *problem);

/*
 * A number that changes when a source, header, descriptor, resource or library of the midlet at
 * `path`, built or not, is saved, added or removed. It opens no file, so it is cheap to poll.
 */
uint64_t cb_project_fingerprint(const char *path);

#endif
