#include "desktop/port/java_suite.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "desktop/port/java_compiler.h"
#include "desktop/port/java_text.h"
#include "desktop/port/java_tree.h"
#include "desktop/project/tree.h"
#include "translator/base/escape.h"

/* A value in a Java properties file, where a backslash escapes what follows it. */
static void unescape(cb_output *out, const char *value)
{
    static const char letters[] = "nrtf", controls[] = "\n\r\t\f";
    for (; *value; value++) {
        const bool is_escaped = value[0] == '\\' && value[1];
        value += is_escaped;
        const char *special = is_escaped ? strchr(letters, *value) : NULL;
        char letter[CB_UTF8_MAX_BYTES + 1] = {special ? controls[special - letters] : *value};
        if (is_escaped && *value == 'u' && strspn(value + 1, "0123456789abcdefABCDEF") >= 4) {
            cb_utf8_put(letter, (uint32_t)strtoul(cb_arena_copy(value + 1, 4), NULL, 16));
            value += 4;
        }
        cb_print(out, "%s", letter);
    }
    cb_print(out, "\n");
}

/* NetBeans keeps the manifest's lines in the values of these. */
static const char *manifest_of_netbeans(cb_text_file *file)
{
    static const char *const keys[] = {
        "manifest.others=", "manifest.midlets=", "manifest.manifest=", "manifest.jad="};
    cb_output manifest = {0};
    for (const char *line; (line = cb_text_file_read_entry(file));)
        for (int i = 0; i < CB_COUNT(keys); i++)
            if (cb_starts_with(line, keys[i]))
                unescape(&manifest, line + strlen(keys[i]));
    cb_text_file_close(file);
    return cb_text_string(&manifest);
}

static bool read_descriptors(cb_properties *properties, const cb_java_tree *tree,
                             cb_problem *problem)
{
    for (int i = 0; i < tree->descriptors.count; i++) {
        const char *path = tree->descriptors.items[i].path;
        cb_text_file file;
        if (!cb_text_file_open(&file, path, CB_DESCRIPTOR_LIMIT, problem))
            return false;
        const char *manifest =
            cb_has_suffix(path, ".properties") ? manifest_of_netbeans(&file) : NULL;
        if ((manifest && !cb_text_file_from_bytes(&file, path, (const uint8_t *)manifest,
                                                  strlen(manifest), problem)) ||
            !cb_suite_parse_leniently(properties, &file, problem))
            return false;
    }
    return true;
}

bool cb_java_suite_describe(cb_properties *properties, const char *path, cb_problem *problem)
{
    cb_java_tree tree;
    return cb_java_tree_find(&tree, path, problem) && read_descriptors(properties, &tree, problem);
}

static bool read_all(const cb_java_parts *parts, cb_file **files, size_t *room, cb_problem *problem)
{
    *files = CB_ARENA_NEW(cb_file, (size_t)parts->count + 1);
    for (int i = 0; i < parts->count; i++) {
        const char *path = parts->items[i].path;
        if (!cb_java_read_file(&(*files)[i], path, problem))
            return false;
        if ((*files)[i].size > *room)
            return cb_refuse(problem, "%s: takes the game past the limit of %d MiB", path,
                             CB_JAR_LIMIT_MIB);
        *room -= (*files)[i].size;
    }
    return true;
}

/* A library that declares the phone's own classes was only there to compile against. */
static bool is_part_of_a_phone(const cb_jar *library)
{
    static const char *const packages[] = {"java/",        "javax/",       "com/nokia/",
                                           "com/siemens/", "com/samsung/", "com/motorola/"};
    for (int i = 0; i < library->file_count; i++)
        for (int j = 0; j < CB_COUNT(packages); j++)
            if (cb_starts_with(library->files[i].name, packages[j]))
                return true;
    return false;
}

/* Of a repeated name, the first counts. */
static void pack(cb_jar *jar, cb_map *packed, cb_file file)
{
    if (cb_map_get(packed, file.name) || cb_starts_with(file.name, "META-INF/"))
        return;
    cb_map_put(packed, file.name, jar);
    CB_APPEND(jar->files, jar->file_count, file);
}

/* `classes` are for the compiler, and `contents` go into the game. */
static bool read_libraries(const cb_java_tree *tree, cb_jar *classes, cb_jar *contents,
                           cb_problem *problem)
{
    cb_map packed_classes = {0}, packed_contents = {0};
    for (int i = 0; i < tree->libraries.count; i++) {
        cb_jar library;
        if (!cb_jar_read(&library, tree->libraries.items[i].path, problem))
            return false;
        const bool is_shipped = !is_part_of_a_phone(&library);
        for (int j = 0; j < library.file_count; j++) {
            if (cb_has_suffix(library.files[j].name, ".class"))
                pack(classes, &packed_classes, library.files[j]);
            if (is_shipped)
                pack(contents, &packed_contents, library.files[j]);
        }
    }
    return true;
}

static bool has_class(const cb_jar *jar, const char *name)
{
    return cb_jar_find(jar, cb_arena_format("%s.class", cb_with_slashes(name)));
}

static bool is_midlet_key(const char *key)
{
    return cb_starts_with(key, "MIDlet-") && isdigit((unsigned char)key[strlen("MIDlet-")]);
}

/* A descriptor among sources is often stale, or lists midlets of files that were not compiled. */
static bool keep_compiled_midlets(cb_suite *suite)
{
    cb_properties kept = {0};
    bool has_room = true;
    for (int i = 0; i < suite->properties.count; i++) {
        const cb_property *property = &suite->properties.items[i];
        if (!is_midlet_key(property->key))
            has_room &= cb_properties_set(&kept, property->key, property->value);
    }
    cb_suite_entry entry;
    for (int number = 1, count = 0; *(entry = cb_suite_get_entry(suite, number)).class_name;
         number++)
        if (has_class(&suite->jar, entry.class_name))
            has_room &= cb_properties_set(
                &kept, cb_arena_format("MIDlet-%d", ++count),
                cb_arena_format("%s, %s, %s", entry.name, entry.icon, entry.class_name));
    cb_properties_free(&suite->properties);
    suite->properties = kept;
    return has_room;
}

/* Saves are stored under the game's name, and a class is renamed less often than a folder. */
static bool name_after_midlet(cb_suite *suite, const cb_file *sources, int count)
{
    const char *name = NULL;
    for (int i = 0; i < count && !name && !*cb_suite_name(suite, ""); i++)
        name = cb_java_midlet_name((const char *)sources[i].bytes);
    return !name || cb_properties_set(&suite->properties, "MIDlet-Name", name);
}

/* As PACKAGE/NAME.java, so that the translation does not depend on where they lie. */
static void name_by_package(cb_file *sources, int count)
{
    for (int i = 0; i < count; i++) {
        const char *package = cb_java_package((const char *)sources[i].bytes);
        sources[i].name =
            cb_arena_format("%s%s%s", package, *package ? "/" : "", cb_base_name(sources[i].name));
    }
    cb_sort_files(sources, count);
}

bool cb_java_suite_build(cb_suite *suite, const char *path, cb_translation_request *request,
                         FILE *messages, cb_problem *problem)
{
    *suite = (cb_suite){.jar.path = path};
    cb_java_tree tree;
    cb_file *sources, *resources;
    cb_jar library_classes = {0}, libraries = {0}, classes = {0};
    size_t room = (size_t)CB_JAR_LIMIT_MIB << 20;
    if (!cb_java_tree_find(&tree, path, problem) ||
        !read_descriptors(&suite->properties, &tree, problem) ||
        !read_all(&tree.sources, &sources, &room, problem) ||
        !read_all(&tree.resources, &resources, &room, problem) ||
        !read_libraries(&tree, &library_classes, &libraries, problem))
        return false;
    const int count = tree.sources.count;
    const char *encoding = cb_properties_get(&suite->properties, CB_SOURCE_ENCODING_PROPERTY);
    if (!cb_java_decode(sources, count, encoding, problem))
        return false;
    cb_java_modernize(sources, count);
    const cb_java_order order = {
        path, sources, count, library_classes.files, library_classes.file_count, messages};
    if (!cb_java_compile(&order, &classes, problem))
        return false;

    cb_map packed = {0};
    for (int i = 0; i < classes.file_count; i++)
        pack(&suite->jar, &packed, classes.files[i]);
    for (int i = 0; i < tree.resources.count; i++)
        pack(&suite->jar, &packed,
             (cb_file){tree.resources.items[i].name, resources[i].bytes, resources[i].size});
    for (int i = 0; i < libraries.file_count; i++)
        pack(&suite->jar, &packed, libraries.files[i]);
    cb_sort_files(suite->jar.files, suite->jar.file_count);
    const bool has_room = keep_compiled_midlets(suite) && name_after_midlet(suite, sources, count);
    name_by_package(sources, count);
    request->sources = sources;
    request->source_count = count;
    return has_room || cb_refuse(problem, "%s: out of memory", path);
}
