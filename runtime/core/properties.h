/* A midlet's properties: its descriptor (a JAD file or a JAR's manifest), and overrides. */
#ifndef CB_CORE_PROPERTIES_H
#define CB_CORE_PROPERTIES_H

#include "core/text_file.h"

enum { CB_MAX_PROPERTIES = 4096, CB_DESCRIPTOR_LIMIT = 1 << 20 };

typedef struct {
    char *key, *value;
} cb_property;

/* Starts zeroed, and owns its text. */
typedef struct {
    cb_property *items;
    int count;
} cb_properties;

/* Adds a property or replaces the one with exactly that key. False if there is no room. */
bool cb_properties_set(cb_properties *properties, const char *key, const char *value);

/* Sets each of `overrides`. False if there is no room. */
bool cb_properties_merge(cb_properties *properties, const cb_properties *overrides);

/* The value, lent, or NULL. A key in another letter case serves if there is no exact match. */
const char *cb_properties_get(const cb_properties *properties, const char *key);

/*
 * Adds the `Key: value` lines of a descriptor. A line that starts with a space continues the one
 * before, as in a manifest. Of a repeated key, the last counts.
 */
bool cb_properties_parse(cb_properties *properties, cb_text_file *file, cb_problem *problem);
bool cb_properties_load(cb_properties *properties, const char *path, cb_problem *problem);

void cb_properties_free(cb_properties *properties);

/* Has getAppProperty answer from these, which are lent until the runtime is reset. */
void cb_properties_use(const cb_properties *properties);

#endif
