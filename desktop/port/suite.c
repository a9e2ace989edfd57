#include "desktop/port/suite.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "desktop/port/jar_peek.h"
#include "desktop/project/tree.h"
#include "translator/base/escape.h"

#define MANIFEST "META-INF/MANIFEST.MF"

bool cb_suite_parse_leniently(cb_properties *properties, cb_text_file *file, cb_problem *problem)
{
    bool is_parsed;
    do
        is_parsed = cb_properties_parse(properties, file, problem);
    while (!is_parsed && properties->count < CB_MAX_PROPERTIES);
    cb_text_file_close(file);
    return is_parsed;
}

static bool read_descriptor(cb_suite *suite, cb_properties *properties, const cb_file *descriptor,
                            cb_problem *problem)
{
    cb_text_file file;
    const char *guess;
    if (!cb_descriptor_decode(&file, descriptor->name, descriptor->bytes, descriptor->size, &guess,
                              problem))
        return false;
    if (guess)
        suite->descriptor_encoding = guess;
    return cb_suite_parse_leniently(properties, &file, problem);
}

/* Sections about single files start with `Name:`. A blank line alone does not end the main one. */
static size_t main_section_size(const uint8_t *bytes, size_t size)
{
    int line_ends = 0;
    for (size_t i = 0; i < size; i++) {
        if (line_ends >= 2 && strncasecmp((const char *)bytes + i, "Name:", strlen("Name:")) == 0)
            return i;
        if (bytes[i] != '\r' && bytes[i] != '\n')
            line_ends = 0;
        else if (bytes[i] == '\n' || bytes[i + 1] != '\n')
            line_ends++;
    }
    return size;
}

static bool read_manifest(cb_suite *suite, cb_problem *problem)
{
    const cb_file *manifest = cb_jar_find(&suite->jar, MANIFEST);
    if (!manifest)
        return true;
    const char *name = cb_arena_format("%s: %s", suite->jar.path, manifest->name);
    if (manifest->size > CB_DESCRIPTOR_LIMIT)
        return cb_refuse(problem, "%s: larger than the limit of %d bytes", name,
                         CB_DESCRIPTOR_LIMIT);
    /* Lines are folded by bytes, even inside a character, so they are joined before decoding. */
    uint8_t *joined = cb_arena_alloc(manifest->size + 1, 1);
    size_t size = 0;
    for (size_t i = 0; i < manifest->size; i++) {
        const uint8_t byte = manifest->bytes[i];
        const size_t unfolded = size;
        if (byte == ' ' && size > 0 && joined[size - 1] == '\n')
            size--;
        if (byte == ' ' && size > 0 && joined[size - 1] == '\r')
            size--;
        if (size == unfolded && byte != '\0')
            joined[size++] = byte;
    }
    joined[size] = '\0';
    const cb_file main_section = {name, joined, main_section_size(joined, size)};
    return read_descriptor(suite, &suite->properties, &main_section, problem);
}

/* The file name at the end of a URL. */
static const char *name_in_url(const char *url)
{
    cb_output name = {0};
    for (; url && *url && *url != '?'; url++) {
        int c = (uint8_t)*url;
        if (c == '%' && strspn(url + 1, "0123456789abcdefABCDEF") >= 2) {
            c = (int)strtol(cb_arena_copy(url + 1, 2), NULL, 16);
            url += 2;
        }
        if (c == '/' || c == '\\')
            name = (cb_output){0};
        else
            cb_print(&name, "%c", c);
    }
    return cb_text_string(&name);
}

static const char *find_in_folder(const char *folder, const char *name)
{
    const char *found = cb_arena_format("%s%s", folder, name);
    if (cb_is_file(found))
        return found;
    found = NULL;
    DIR *listing = opendir(*folder ? folder : ".");
    for (const struct dirent *entry; listing && !found && (entry = readdir(listing));)
        if (strcasecmp(entry->d_name, name) == 0)
            found = cb_arena_format("%s%s", folder, entry->d_name);
    if (listing)
        closedir(listing);
    return found;
}

/* Nothing is downloaded: the JAR lies beside the JAD, under the URL's name or the JAD's own. */
static const char *find_jar(const char *jad_path, const cb_properties *jad, cb_problem *problem)
{
    const char *base = cb_base_name(jad_path);
    const char *folder = cb_arena_copy(jad_path, (size_t)(base - jad_path));
    const char *named = name_in_url(cb_properties_get(jad, "MIDlet-Jar-URL"));
    const char *twin = cb_arena_format("%.*s.jar", (int)(strlen(base) - strlen(".jad")), base);
    const char *found = find_in_folder(folder, named);
    if (!found)
        found = find_in_folder(folder, twin);
    if (!found)
        cb_refuse(problem, "%s: its JAR, %s, is not in the same folder", jad_path,
                  cb_printable(*named ? named : twin));
    return found;
}

static const char *read_jad(cb_suite *suite, cb_properties *jad, const char *path,
                            cb_problem *problem)
{
    size_t size;
    uint8_t *bytes = cb_read_file(path, CB_DESCRIPTOR_LIMIT, &size, problem);
    const bool is_parsed =
        bytes && read_descriptor(suite, jad, &(cb_file){path, bytes, size}, problem);
    free(bytes);
    return is_parsed ? find_jar(path, jad, problem) : NULL;
}

const char *cb_suite_find_jar(const char *jad_path)
{
    cb_properties jad = {0};
    cb_problem ignored;
    const char *jar_path = read_jad(&(cb_suite){0}, &jad, jad_path, &ignored);
    cb_properties_free(&jad);
    return jar_path;
}

static bool read_suite(cb_suite *suite, const char *path, bool is_whole, cb_problem *problem)
{
    *suite = (cb_suite){0};
    cb_properties jad = {0};
    const char *jar_path =
        cb_has_suffix(path, ".jad") ? read_jad(suite, &jad, path, problem) : path;
    const bool is_read =
        jar_path &&
        (is_whole ? cb_jar_read(&suite->jar, jar_path, problem)
                  : cb_jar_peek(&suite->jar, jar_path, MANIFEST, problem)) &&
        read_manifest(suite, problem) &&
        (cb_properties_merge(&suite->properties, &jad) ||
         cb_refuse(problem, "%s: more than the limit of %d properties", path, CB_MAX_PROPERTIES));
    cb_properties_free(&jad);
    return is_read;
}

bool cb_suite_read(cb_suite *suite, const char *path, cb_problem *problem)
{
    return read_suite(suite, path, true, problem);
}

bool cb_suite_peek(cb_suite *suite, const char *path, cb_problem *problem)
{
    return read_suite(suite, path, false, problem);
}

const char *cb_suite_get(const cb_suite *suite, const char *key)
{
    return cb_properties_text(&suite->properties, key);
}

static const char *cut_last_part(char *text)
{
    char *comma = strrchr(text, ',');
    if (!comma)
        return "";
    *comma = '\0';
    return cb_trim(comma + 1);
}

cb_suite_entry cb_suite_get_entry(const cb_suite *suite, int number)
{
    char *text = cb_arena_format("%s", cb_suite_get(suite, cb_arena_format("MIDlet-%d", number)));
    cb_suite_entry entry;
    entry.class_name = cut_last_part(text);
    entry.icon = cut_last_part(text);
    entry.name = cb_trim(text);
    return entry;
}

const char *cb_suite_name(const cb_suite *suite, const char *fallback)
{
    const char *name = cb_suite_get(suite, "MIDlet-Name");
    if (!*name)
        name = cb_suite_get_entry(suite, 1).name;
    return *name ? name : fallback;
}

static const cb_file *find_icon(const cb_suite *suite, const char *name)
{
    return cb_jar_find(&suite->jar, name + strspn(name, "/"));
}

/* A signed JAR's manifest has a `Name` and a digest for each file. */
static bool is_copied(const char *key)
{
    return strcasecmp(key, "MIDlet-Name") != 0 && strcasecmp(key, "MIDlet-Icon") != 0 &&
           strcmp(key, "Name") != 0 && !cb_has_suffix(key, "-Digest");
}

const char *cb_suite_descriptor(const cb_suite *suite, const char *name)
{
    cb_output out = {0};
    cb_print(&out, "MIDlet-Name: %s\n", name);
    const cb_file *icon = find_icon(suite, cb_suite_get(suite, "MIDlet-Icon"));
    if (!icon)
        icon = find_icon(suite, cb_suite_get_entry(suite, 1).icon);
    if (icon)
        cb_print(&out, "MIDlet-Icon: /%s\n", icon->name);
    for (int i = 0; i < suite->properties.count; i++) {
        const cb_property *property = &suite->properties.items[i];
        if (is_copied(property->key))
            cb_print(&out, "%s:%s%s\n", property->key, *property->value ? " " : "",
                     property->value);
    }
    return out.bytes;
}
