/* Turns a game's class files into C. docs/architecture.md follows one method through the stages. */
#ifndef CB_TRANSLATOR_H
#define CB_TRANSLATOR_H

#include <stdbool.h>
#include <stdint.h>

#include "translator/base/arena.h"

typedef struct {
    const char *name; /* relative, and with no empty part, "." or ".." */
    const uint8_t *bytes;
    size_t size;
} cb_file;

/* One of the suite's MIDlets, as its `MIDlet-N` property gives it. */
typedef struct {
    const char *name, *class_name;
} cb_midlet_entry;

typedef struct {
    const char *path, *title; /* where the game came from, for messages, and its name */
    const cb_file *files;     /* all that a JAR would hold, sorted by name */
    int file_count;
    const cb_midlet_entry *midlets; /* with none, those that the classes hold are found */
    int midlet_count;
    const cb_file *sources; /* the Java sources as UTF-8, if there are any */
    int source_count;
    const cb_file *names;  /* in ProGuard's mapping format, or NULL */
    bool is_plain;         /* the literal translation */
    bool marks_java_lines; /* with #line, for C that is only compiled and never read */
} cb_translation_request;

typedef struct {
    cb_file *files; /* the C, its guide and, under res/, the resources */
    int file_count;
    const char **missing; /* the classes and members that it uses and nobody has */
    int missing_count;
    int class_count, method_count, resource_count;
} cb_translation;

/*
 * The result lives in the arena, and depends on nothing but the request, less its `path`. False,
 * with a problem that names the class, the method and the offset, if the game is refused.
 */
bool cb_translate(const cb_translation_request *request, cb_translation *translation,
                  cb_problem *problem);

#endif
