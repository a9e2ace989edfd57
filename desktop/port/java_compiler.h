/* Runs javac or ecj against our declarations of the phone's classes. */
#ifndef CB_PORT_JAVA_COMPILER_H
#define CB_PORT_JAVA_COMPILER_H

#include <stdio.h>

#include "desktop/port/jar.h"

typedef struct {
    const char *name;       /* the game's, for messages */
    const cb_file *sources; /* in UTF-8, each named by its path from the root */
    int source_count;
    const cb_file *library_classes; /* which the sources may use */
    int library_class_count;
    FILE *messages; /* for the compiler's, which name the sources by those paths */
} cb_java_order;

/* Adds the class files to `jar`, in the arena. None of the game's code is run. */
bool cb_java_compile(const cb_java_order *order, cb_jar *jar, cb_problem *problem);

#endif
