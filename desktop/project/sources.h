/* Which of a project's files are what. */
#ifndef CB_PROJECT_SOURCES_H
#define CB_PROJECT_SOURCES_H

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

#endif
