/* Reads a descriptor (a JAD file or a JAR's manifest) into properties that own their text. */
#ifndef CB_FORMATS_DESCRIPTOR_H
#define CB_FORMATS_DESCRIPTOR_H

#include "core/properties.h"
#include "formats/text_file.h"

enum { CB_MAX_PROPERTIES = 4096, CB_DESCRIPTOR_LIMIT = 1 << 20 };

/* Adds a property or replaces the one with exactly that key. False if there is no room. */
bool cb_properties_set(cb_properties *properties, const char *key, const char *value);

/* The value, or "" if there is no such property. */
const char *cb_properties_text(const cb_properties *properties, const char *key);

/* Sets each of `overrides`. False if there is no room. */
bool cb_properties_merge(cb_properties *properties, const cb_properties *overrides);

/*
 * Opens a descriptor's bytes as text. If they are not Unicode, they are taken to be in the encoding
 * that a Candybar-Encoding line names, or else in the one that they look like. `*guess` is then
 * the name of a regional one that was guessed, or NULL.
 */
bool cb_descriptor_decode(cb_text_file *file, const char *name, const uint8_t *bytes, size_t size,
                          const char **guess, cb_problem *problem);

/*
 * Adds the `Key: value` lines of a descriptor. A line that starts with a space continues the one
 * before, as in a manifest. Of a repeated key, the last counts.
 */
bool cb_properties_parse(cb_properties *properties, cb_text_file *file, cb_problem *problem);
bool cb_properties_load(cb_properties *properties, const char *path, cb_problem *problem);

void cb_properties_free(cb_properties *properties);

#endif
