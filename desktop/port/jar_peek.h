/* One small file of a JAR, for a list of a thousand: it reads only the directory and that entry. */
#ifndef CB_PORT_JAR_PEEK_H
#define CB_PORT_JAR_PEEK_H

#include "desktop/port/jar.h"

/* Gives what cb_jar_read_only does, and leaves to that any JAR that is not plainly made. */
bool cb_jar_peek(cb_jar *jar, const char *path, const char *name, cb_problem *problem);

#endif
