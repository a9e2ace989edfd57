#include "desktop/project/templates.h"

#include <string.h>

static const cb_template_field *field_at(const cb_template *source, size_t at,
                                         const cb_template_field *fields)
{
    for (; fields->marker; fields++) {
        const size_t length = strlen(fields->marker);
        if (length <= source->size - at && !memcmp(source->bytes + at, fields->marker, length))
            return fields;
    }
    return NULL;
}

bool cb_template_write(cb_staging *staging, const char *template_name, const char *name,
                       const cb_template_field *fields, cb_problem *problem)
{
    const cb_template *source = cb_templates;
    while (source->name && strcmp(source->name, template_name) != 0)
        source++;
    if (!source->name)
        return cb_refuse(problem, "%s: no such template", template_name);
    FILE *file = cb_staging_create(staging, name, problem);
    if (!file)
        return false;
    for (size_t at = 0; at < source->size;) {
        const cb_template_field *field = field_at(source, at, fields);
        if (field)
            fputs(field->value, file);
        else
            fputc(source->bytes[at], file);
        at += field ? strlen(field->marker) : 1;
    }
    return cb_staging_close(staging, file, name, problem);
}
