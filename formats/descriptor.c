#include "formats/descriptor.h"

#include <stdlib.h>
#include <string.h>

/* A manifest breaks its lines at 72 bytes, line end included; some tools a little sooner. */
enum { FOLDED_LINE_BYTES = 68 };

bool cb_properties_set(cb_properties *properties, const char *key, const char *value)
{
    char *copy = strdup(value);
    cb_property *property = cb_properties_find(properties, key, strcmp);
    if (copy && !property && properties->count < CB_MAX_PROPERTIES) {
        cb_property *items = realloc(properties->items, (properties->count + 1) * sizeof *items);
        if (items) {
            properties->items = items;
            items[properties->count] = (cb_property){.key = strdup(key)};
            if (items[properties->count].key)
                property = &items[properties->count++];
        }
    }
    if (!copy || !property) {
        free(copy);
        return false;
    }
    free(property->value);
    property->value = copy;
    return true;
}

bool cb_properties_merge(cb_properties *properties, const cb_properties *overrides)
{
    for (int i = 0; i < overrides->count; i++)
        if (!cb_properties_set(properties, overrides->items[i].key, overrides->items[i].value))
            return false;
    return true;
}

/* After a short line, an indented `Key: value` is a property that somebody indented. */
static bool continues(const char *next, size_t previous_length)
{
    if (*next != ' ')
        return false;
    next += strspn(next, " ");
    const size_t word = strcspn(next, ": \t\r\n");
    const bool is_property = next[word] == ':' && next[word + 1] != '/';
    return word > 0 && (previous_length >= FOLDED_LINE_BYTES || (!is_property && *next != '#'));
}

/* Joins the lines that continue `line` onto it, in place. */
static void unfold(cb_text_file *file, char *line)
{
    size_t length = strlen(line);
    for (char *end = line + length; length > 0 && continues(file->rest, length);) {
        const char *more = cb_text_file_read_line(file);
        length = strlen(more);
        memmove(end, more + 1, length);
        end += length - 1;
    }
}

bool cb_properties_parse(cb_properties *properties, cb_text_file *file, cb_problem *problem)
{
    for (char *line; (line = cb_text_file_read_line(file));) {
        const cb_text_file at_line = *file;
        unfold(file, line);
        line = cb_trim(line);
        if (!*line || *line == '#')
            continue;
        char *colon = strchr(line, ':');
        if (!colon || colon == line)
            return cb_text_file_refuse(&at_line, problem, "expected 'Key: value', found '%.60s'",
                                       line);
        *colon = '\0';
        if (!cb_properties_set(properties, cb_trim(line), cb_trim(colon + 1)))
            return cb_text_file_refuse(&at_line, problem, "more than the limit of %d properties",
                                       CB_MAX_PROPERTIES);
    }
    return true;
}

bool cb_properties_load(cb_properties *properties, const char *path, cb_problem *problem)
{
    cb_text_file file;
    if (!cb_text_file_open(&file, path, CB_DESCRIPTOR_LIMIT, problem))
        return false;
    const bool is_parsed = cb_properties_parse(properties, &file, problem);
    cb_text_file_close(&file);
    return is_parsed;
}

void cb_properties_free(cb_properties *properties)
{
    for (int i = 0; i < properties->count; i++) {
        free(properties->items[i].key);
        free(properties->items[i].value);
    }
    free(properties->items);
    *properties = (cb_properties){0};
}
