/* A MIDlet suite as it was shipped: a JAR with its manifest, and perhaps a JAD. */
#ifndef CB_PORT_SUITE_H
#define CB_PORT_SUITE_H

#include "desktop/port/jar.h"
#include "formats/descriptor.h"

typedef struct {
    cb_jar jar;
    cb_properties properties;        /* the manifest's, then the JAD's over them */
    const char *descriptor_encoding; /* the regional one that either seems to be in, or NULL */
} cb_suite;

/* The three parts of a `MIDlet-N` property. One that is absent is "". */
typedef struct {
    const char *name, *icon, *class_name;
} cb_suite_entry;

/* `path` is a JAR, or a JAD with its JAR beside it. Either way, free the properties afterwards. */
bool cb_suite_read(cb_suite *suite, const char *path, cb_problem *problem);

/* The same, but quickly, and with no file in the JAR but its manifest. */
bool cb_suite_peek(cb_suite *suite, const char *path, cb_problem *problem);

/*
 * Adds a descriptor's properties, and closes its file. Phones passed over a line that made no
 * sense, so some shipped games have one.
 */
bool cb_suite_parse_leniently(cb_properties *properties, cb_text_file *file, cb_problem *problem);

/* The path of the JAR that belongs to a JAD, in the arena; or NULL. */
const char *cb_suite_find_jar(const char *jad_path);

/* A property, or "" if the suite has no such one. */
const char *cb_suite_get(const cb_suite *suite, const char *key);

/* The property `MIDlet-N`, in the arena. The first has the number 1. */
cb_suite_entry cb_suite_get_entry(const cb_suite *suite, int number);

/* The suite's name, or `fallback` if it has none. */
const char *cb_suite_name(const cb_suite *suite, const char *fallback);

/* The project's descriptor: every property, a name for certain, and an icon only if it exists. */
const char *cb_suite_descriptor(const cb_suite *suite, const char *name);

#endif
