/*
 * The little that must be known of a Java source before a compiler sees it. The results are in the
 * arena. A function that takes a whole source may free the arena's scratch memory.
 */
#ifndef CB_PORT_JAVA_TEXT_H
#define CB_PORT_JAVA_TEXT_H

#include "translator/source/tokens.h"

/* The words of the dotted name that starts at `token`, with slashes between them. */
const char *cb_java_read_path(const cb_token *token);

/* The source's package, with slashes; or "". */
const char *cb_java_package(const char *text);

/* The name of a class in the source that extends MIDlet and is not abstract; or NULL. */
const char *cb_java_midlet_name(const char *text);

/*
 * Turns each source's bytes into terminated UTF-8. Those that are not Unicode are taken to share
 * one encoding: `encoding`, or if that is NULL, the one in which they read best.
 */
bool cb_java_decode(cb_file *sources, int count, const char *encoding, cb_problem *problem);

/*
 * Mends what Java 1.3 allowed and today's compilers refuse, and keeps every line in its place:
 * `enum` and `assert` as names get an underscore, and an import from no package is blanked.
 */
void cb_java_modernize(cb_file *sources, int count);

#endif
