/* The files in templates/, which are compiled into the program. */
#ifndef CB_PROJECT_TEMPLATES_H
#define CB_PROJECT_TEMPLATES_H

#include "desktop/project/staging.h"

typedef struct {
    const char *name; /* its path within templates/ */
    const unsigned char *bytes;
    size_t size;
} cb_template;

/* Written by embed.py. The last has no name. */
extern const cb_template cb_templates[];

typedef struct {
    const char *marker, *value;
} cb_template_field;

/*
 * Writes a template as the project's file `name`, with each field's value in place of its marker.
 * `fields` ends with one that has no marker.
 */
bool cb_template_write(cb_staging *staging, const char *template_name, const char *name,
                       const cb_template_field *fields, cb_problem *problem);

#endif
