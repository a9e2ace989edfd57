#include "desktop/project/meson_file.h"

#include <stdlib.h>

#include "desktop/project/templates.h"

static void write_string(FILE *file, const char *text)
{
    fputc('\'', file);
    for (; *text; text++) {
        if (*text == '\'' || *text == '\\')
            fprintf(file, "\\%c", *text);
        else if ((unsigned char)*text < ' ')
            fprintf(file, "\\x%02x", (unsigned)*text);
        else
            fputc(*text, file);
    }
    fputc('\'', file);
}

/* Meson strings, one a line. The caller frees the result, which is NULL if memory ran out. */
static char *quote(const char *const *texts, int count)
{
    char *result = NULL;
    size_t size;
    FILE *file = open_memstream(&result, &size);
    if (!file)
        return NULL;
    for (int i = 0; i < count; i++) {
        fputs(i > 0 ? ",\n  " : "", file);
        write_string(file, texts[i]);
    }
    if (fclose(file) == 0)
        return result;
    free(result);
    return NULL;
}

bool cb_project_write_meson_file(cb_staging *staging, const char *id, const char *const *sources,
                                 int source_count, cb_problem *problem)
{
    char *quoted_id = quote(&id, 1), *quoted_sources = quote(sources, source_count);
    const cb_template_field fields[] = {{"@ID@", quoted_id}, {"@SOURCES@", quoted_sources}, {0}};
    const bool is_written =
        quoted_id && quoted_sources
            ? cb_template_write(staging, "meson.build.in", "meson.build", fields, problem)
            : cb_refuse(problem, "%s: out of memory", staging->path);
    free(quoted_id);
    free(quoted_sources);
    return is_written;
}
