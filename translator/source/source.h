/* What only the Java sources have: the names of constants that javac inlined, and comments. */
#ifndef CB_TRANSLATOR_SOURCE_H
#define CB_TRANSLATOR_SOURCE_H

#include "translator/source/tokens.h"
#include "translator/structure/statement.h"

/* Does nothing if the request has no sources. Classes and members have their names by now. */
void cb_read_sources(void);

/* From here on: its parts. */

/* One Java file, and the classes that were compiled from it. */
typedef struct {
    const cb_token *tokens;
    const char *package; /* with slashes, and one at its end unless it is empty */
    cb_type **classes;
    int class_count;
} cb_source;

/* What is looked up by the name that a source has for it. */
typedef struct {
    cb_map classes;        /* by simple name */
    cb_map constant_names; /* a set: only its keys are used */
} cb_source_names;

/* Gives each class, field and method the comment that it has in the source. */
void cb_copy_comments(const cb_source *source);

/* Spells the numbers and texts in the source's methods as the author did, where that is sure. */
void cb_restore_constants(const cb_source *source, const cb_source_names *names);

#endif
