/* Unpacks a JAR into the arena. */
#ifndef CB_PORT_JAR_H
#define CB_PORT_JAR_H

#include "translator/translator.h"

enum { CB_JAR_MAX_ENTRIES = 20000, CB_JAR_LIMIT_MIB = 128 };

typedef struct {
    const char *path;
    cb_file *files; /* sorted by name; of a repeated name, the first */
    int file_count;
} cb_jar;

/*
 * As forgiving as a phone: an entry that cannot be used is left out, with a warning. False, with a
 * problem, if it is no archive, is past a limit, or has a name that leads out of it.
 */
bool cb_jar_read(cb_jar *jar, const char *path, cb_problem *problem);

/* The same, but unpacks only what has that name, in any letter case; everything for NULL. */
bool cb_jar_read_only(cb_jar *jar, const char *path, const char *name, cb_problem *problem);

/* Puts files in the order that a cb_jar has them in. */
void cb_sort_files(cb_file *files, int count);

/* The file with that name, or else with that name in another letter case, or NULL. */
const cb_file *cb_jar_find(const cb_jar *jar, const char *name);

#endif
