/*
 * Which files make up a game in Java sources, as NetBeans, Eclipse, Maven and the Wireless Toolkit
 * lay them out, or as they lie around a lone .java file. All is in the arena.
 */
#ifndef CB_PORT_JAVA_TREE_H
#define CB_PORT_JAVA_TREE_H

#include "translator/translator.h"

typedef struct {
    const char *path; /* from the root */
    const char *name; /* of a resource: where it would be in the JAR */
} cb_java_part;

typedef struct {
    cb_java_part *items;
    int count;
} cb_java_parts;

typedef struct {
    cb_java_parts sources, resources, libraries;
    cb_java_parts descriptors; /* each overrides those before it */
} cb_java_tree;

/* Whether a folder has a Java source where one is looked for. It uses no arena. */
bool cb_java_tree_exists(const char *folder);

/* `path` is such a folder, or a .java file. Always in the same order. */
bool cb_java_tree_find(cb_java_tree *tree, const char *path, cb_problem *problem);

/* Reads a whole file, and adds a zero byte that its size does not count. */
bool cb_java_read_file(cb_file *file, const char *path, cb_problem *problem);

#endif
