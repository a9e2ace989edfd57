#include "formats/descriptor.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "api/cldc/encoding.h"
#include "base/utf8.h"
#include "formats/encoding_guess.h"
#include "platform/files.h"

/* A manifest breaks its lines at 72 bytes, line end included; some tools a little sooner. */
enum { FOLDED_LINE_BYTES = 68 };
enum { ENCODING_NAME_SIZE = 32 };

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

const char *cb_properties_text(const cb_properties *properties, const char *key)
{
    const char *value = cb_properties_get(properties, key);
    return value ? value : "";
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

/* The name that a line gives, found before the text can be read. "" if there is none. */
static void find_stated_encoding(char name[ENCODING_NAME_SIZE], const uint8_t *bytes, size_t size)
{
    static const char key[] = CB_ENCODING_PROPERTY ":";
    *name = '\0';
    for (size_t at = 0; at + strlen(key) < size; at++) {
        if ((at > 0 && bytes[at - 1] != '\n' && bytes[at - 1] != '\r') ||
            strncasecmp((const char *)bytes + at, key, strlen(key)) != 0)
            continue;
        size_t length = 0;
        for (size_t i = at + strlen(key); i < size && bytes[i] != '\r' && bytes[i] != '\n'; i++)
            if (bytes[i] > ' ' && length + 1 < ENCODING_NAME_SIZE)
                name[length++] = (char)bytes[i];
        name[length] = '\0';
    }
}

static bool open_in(cb_encoding encoding, cb_text_file *file, const char *name,
                    const uint8_t *bytes, size_t size, cb_problem *problem)
{
    uint16_t *chars = calloc(size + 1, sizeof *chars);
    const int count = chars ? cb_decode_text(encoding, bytes, (int)size, chars) : 0;
    const size_t length = cb_utf8_from_chars(NULL, chars, count);
    char *text = chars ? malloc(length + 1) : NULL;
    if (text)
        cb_utf8_from_chars(text, chars, count);
    const bool is_open = text
                             ? cb_text_file_from_bytes(file, name, (uint8_t *)text, length, problem)
                             : cb_refuse(problem, "%s: out of memory", name);
    free(chars);
    free(text);
    return is_open;
}

bool cb_descriptor_decode(cb_text_file *file, const char *name, const uint8_t *bytes, size_t size,
                          const char **guess, cb_problem *problem)
{
    *guess = NULL;
    if (!cb_text_file_from_bytes(file, name, bytes, size, problem))
        return false;
    if (file->is_unicode)
        return true;
    while (size > 0 && bytes[size - 1] == 0)
        size--;
    cb_encoding_votes votes = {0};
    char stated[ENCODING_NAME_SIZE];
    cb_encoding_vote(&votes, bytes, size);
    find_stated_encoding(stated, bytes, size);
    *guess = *stated ? NULL : cb_encoding_winner(&votes);
    if (!*stated && !*guess) {
        if (votes.unknown + votes.gbk + votes.cyrillic > votes.western)
            cb_log("warning: %s is not UTF-8, and is read as windows-1252; a line '%s: NAME' "
                   "would say what it is",
                   name, CB_ENCODING_PROPERTY);
        return true;
    }
    cb_text_file_close(file);
    cb_encoding encoding;
    cb_problem cause;
    if (!cb_encoding_named(*stated ? stated : *guess, &encoding, &cause))
        return cb_refuse(problem, "%s: %s: %s", name, CB_ENCODING_PROPERTY, cause.text);
    return open_in(encoding, file, name, bytes, size, problem);
}

bool cb_properties_load(cb_properties *properties, const char *path, cb_problem *problem)
{
    cb_text_file file;
    size_t size;
    uint8_t *bytes = cb_read_file(path, CB_DESCRIPTOR_LIMIT, &size, problem);
    const bool is_open =
        bytes && cb_descriptor_decode(&file, path, bytes, size, &(const char *){0}, problem);
    free(bytes);
    if (!is_open)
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
