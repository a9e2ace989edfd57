/* A porting project, in the arena. */
#ifndef CB_PORT_PROJECT_H
#define CB_PORT_PROJECT_H

#include "desktop/port/game.h"

typedef struct {
    cb_game game;
    cb_file *files; /* all but the descriptor and meson.build, which need the project's ID */
    const char **sources;
    int file_count, source_count;
} cb_port_project;

/* False, with a problem, if the suite's classes are damaged, past a limit, or hold no MIDlet. */
bool cb_port_project_make(cb_port_project *project, const cb_suite *suite, const char *name,
                          cb_problem *problem);

#endif
