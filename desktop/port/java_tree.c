#include "desktop/port/java_tree.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"
#include "desktop/port/jar.h"
#include "desktop/port/java_text.h"
#include "desktop/project/tree.h"

static bool is_source(const char *name)
{
    return cb_has_suffix(name, ".java");
}

static bool is_resource(const char *name)
{
    static const char *const endings[] = {".java", ".class", ".jar", ".jad", ".mf", ".bak", "~"};
    for (int i = 0; i < CB_COUNT(endings); i++)
        if (cb_has_suffix(name, endings[i]))
            return false;
    return name[0] != '#' && strcasecmp(name, "Thumbs.db") != 0 &&
           strcmp(name, "Application Descriptor") != 0;
}

/* CVS keeps a folder of its own in each of the author's. */
static bool is_not_cvs(const char *path, int depth)
{
    (void)depth;
    return strcmp(cb_base_name(path), "CVS") != 0;
}

/* At the top of a project, the tools have folders for what they make and for their settings. */
static bool is_not_of_a_tool(const char *path, int depth)
{
    static const char *const names[] = {"bin",        "build",  "classes",   "deployed",
                                        "dist",       "lib",    "nbproject", "target",
                                        "tmpclasses", "tmplib", "verified"};
    for (int i = 0; depth == 1 && i < CB_COUNT(names); i++)
        if (strcmp(cb_base_name(path), names[i]) == 0)
            return false;
    return is_not_cvs(path, depth);
}

/* Returns false if the sources have no folder of their own. */
static bool find_source_folder(char sources[CB_PATH_SIZE], const char *project)
{
    if ((cb_path_format(sources, "%s/src/main/java", project) && cb_is_folder(sources)) ||
        (cb_path_format(sources, "%s/src", project) && cb_is_folder(sources)))
        return true;
    cb_path_format(sources, "%s", project);
    return false;
}

bool cb_java_tree_exists(const char *folder)
{
    char sources[CB_PATH_SIZE];
    const bool is_apart = find_source_folder(sources, folder);
    cb_names found = {0};
    cb_find_files(&found, sources,
                  (cb_file_search){is_source, is_apart ? is_not_cvs : is_not_of_a_tool, .most = 1});
    const bool exists = found.count > 0;
    cb_names_free(&found);
    return exists;
}

bool cb_java_read_file(cb_file *file, const char *path, cb_problem *problem)
{
    size_t size;
    uint8_t *bytes = cb_read_file(path, (size_t)CB_JAR_LIMIT_MIB << 20, &size, problem);
    if (bytes)
        *file = (cb_file){path, (const uint8_t *)cb_arena_copy((const char *)bytes, size), size};
    free(bytes);
    return bytes != NULL;
}

/* Enough of a source for finding names in it, in whatever encoding it is. */
static const char *skim(const char *path)
{
    cb_file file;
    cb_problem ignored;
    return cb_java_read_file(&file, path, &ignored) && cb_java_decode(&file, 1, NULL, &ignored)
               ? (const char *)file.bytes
               : "";
}

static void add(cb_java_parts *parts, const char *path, const char *name)
{
    CB_APPEND(parts->items, parts->count, ((cb_java_part){path, name}));
}

/* Each is named by its path from `root`. One more than the limit is enough to be refused. */
static void add_all(cb_java_parts *parts, const char *root, const char *folder,
                    cb_name_filter *is_wanted, cb_folder_filter *enters)
{
    cb_names found = {0};
    cb_find_files(&found, folder, (cb_file_search){is_wanted, enters, CB_JAR_MAX_ENTRIES + 1});
    for (int i = 0; i < found.count; i++) {
        const char *path = cb_arena_format("%s", found.items[i]);
        add(parts, path, path + strlen(root) + 1);
    }
    cb_names_free(&found);
}

static const char *folder_of(const char *path)
{
    return cb_arena_copy(path, (size_t)(strrchr(path, '/') - path));
}

/* The folder that the source's package is counted from; its own, if it lies out of place. */
static const char *package_root(const char *source)
{
    const char *folder = folder_of(source);
    const char *ending = cb_arena_format("/%s", cb_java_package(skim(source)));
    return ending[1] && cb_has_suffix(folder, ending)
               ? cb_arena_copy(folder, strlen(folder) - strlen(ending))
               : folder;
}

static bool is_library(const char *name)
{
    return cb_has_suffix(name, ".jar") || cb_has_suffix(name, ".zip");
}

static bool is_jad(const char *name)
{
    return cb_has_suffix(name, ".jad");
}

static void add_if_there(cb_java_parts *parts, const char *folder, const char *name)
{
    const char *path = cb_arena_format("%s/%s", folder, name);
    if (cb_is_file(path))
        add(parts, path, name);
}

static void add_descriptors(cb_java_parts *descriptors, const char *project)
{
    static const char *const names[] = {"src/META-INF/MANIFEST.MF",
                                        "res/META-INF/MANIFEST.MF",
                                        "META-INF/MANIFEST.MF",
                                        "bin/MANIFEST.MF",
                                        "MANIFEST.MF",
                                        "manifest.mf",
                                        "nbproject/project.properties",
                                        "Application Descriptor"};
    for (int i = 0; i < CB_COUNT(names); i++)
        add_if_there(descriptors, project, names[i]);
    /* Of several, none can be told to be this game's. */
    const char *const folders[] = {cb_arena_format("%s/bin", project), project};
    for (int i = 0; i < CB_COUNT(folders); i++) {
        cb_java_parts jads = {0};
        add_all(&jads, project, folders[i], is_jad, NULL);
        if (jads.count == 1)
            add(descriptors, jads.items[0].path, jads.items[0].name);
    }
}

static void add_libraries(cb_java_parts *libraries, const char *project)
{
    add_all(libraries, project, cb_arena_format("%s/lib", project), is_library, NULL);
}

/* The resources, libraries and descriptors of a project whose sources have a folder of their own.
 */
static void add_project(cb_java_tree *tree, const char *project, const char *source_folder)
{
    static const char *const resource_folders[] = {"res", "resources", "src/main/resources"};
    for (int i = 0; i < CB_COUNT(resource_folders); i++) {
        const char *folder = cb_arena_format("%s/%s", project, resource_folders[i]);
        add_all(&tree->resources, folder, folder, is_resource, is_not_cvs);
    }
    add_all(&tree->resources, source_folder, source_folder, is_resource, is_not_cvs);
    add_libraries(&tree->libraries, project);
    add_descriptors(&tree->descriptors, project);
}

static const char *all_text(const cb_java_parts *sources)
{
    cb_output text = {0};
    for (int i = 0; i < sources->count; i++)
        cb_print(&text, "%s", skim(sources->items[i].path));
    return cb_text_string(&text);
}

/* Among the sources, res/ is the top of the JAR, unless the game says "/res/...". */
static void lift_resource_folder(cb_java_parts *resources, const char *text)
{
    if (strstr(text, "\"/res/") || strstr(text, "\"res/"))
        return;
    for (int i = 0; i < resources->count; i++)
        if (cb_starts_with(resources->items[i].name, "res/"))
            resources->items[i].name += strlen("res/");
}

static void find_in_folder(cb_java_tree *tree, const char *project)
{
    char sources[CB_PATH_SIZE];
    if (find_source_folder(sources, project)) {
        add_all(&tree->sources, sources, sources, is_source, is_not_cvs);
        add_project(tree, project, sources);
        return;
    }
    add_all(&tree->sources, project, project, is_source, is_not_of_a_tool);
    add_all(&tree->resources, project, project, is_resource, is_not_of_a_tool);
    lift_resource_folder(&tree->resources, all_text(&tree->sources));
    add_libraries(&tree->libraries, project);
    add_descriptors(&tree->descriptors, project);
}

/* The search for the sources that a lone file needs, and for those that they need in turn. */
typedef struct {
    cb_java_parts *sources;
    const char *root;
    cb_map tried;
} class_search;

static void try_class(class_search *search, const char *folder, const char *name)
{
    const char *path = cb_arena_format("%s/%s.java", folder, name);
    if (cb_map_get(&search->tried, path))
        return;
    cb_map_put(&search->tried, path, search);
    if (cb_is_file(path))
        add(search->sources, path, NULL);
}

/* A class is in the source's own folder, in a package that it imports, or where its name says. */
static void add_mentioned_sources(class_search *search, const char *source)
{
    const char **folders = NULL;
    int count = 0;
    CB_APPEND(folders, count, folder_of(source));
    cb_map seen = {0};
    const char *text = skim(source);
    for (const cb_token *at = cb_tokenize(text, strlen(text)); at->kind != CB_TOKEN_END; at++) {
        if (cb_token_is(at, "import"))
            CB_APPEND(folders, count,
                      cb_arena_format("%s/%s", search->root, cb_java_read_path(at + 1)));
        const char *path = cb_java_read_path(at);
        if (!*path || cb_map_get(&seen, path))
            continue;
        cb_map_put(&seen, path, search);
        for (int i = 0; i < count; i++)
            try_class(search, folders[i], at->text);
        for (const char *end = strchr(path, '/'); end;) {
            end = strchr(end + 1, '/');
            try_class(search, search->root, end ? cb_arena_copy(path, (size_t)(end - path)) : path);
        }
    }
    cb_scratch_free();
}

/* Whether a string in `text` could be that name, or a piece that it is put together from. */
static bool is_mentioned(const char *name, const char *text)
{
    const char *ending = strrchr(name, '.');
    const int stem = (int)strcspn(name, "."), letters = (int)strcspn(name, ".0123456789");
    return strstr(text, cb_arena_format("\"/%.*s", letters ? letters : stem, name)) ||
           strstr(text, cb_arena_format("\"%s", name)) ||
           (ending && strstr(text, cb_arena_format("\"%s\"", ending)));
}

/* A lone file may lie among anything at all, so it gets only what its strings point to. */
static void add_mentioned_resources(cb_java_parts *resources, const char *root, const char *folder,
                                    const char *text)
{
    cb_names found = {0};
    cb_list_paths(&found, folder);
    for (int i = 0; i < found.count; i++) {
        const char *path = cb_arena_format("%s", found.items[i]), *name = cb_base_name(path);
        if (name[0] == '.' || (strcmp(name, "res") != 0 && !is_mentioned(name, text)))
            continue;
        if (cb_is_real_folder(path) && is_not_cvs(path, 1))
            add_all(resources, root, path, is_resource, is_not_cvs);
        else if (is_resource(name) && cb_is_file(path))
            add(resources, path, path + strlen(root) + 1);
    }
    cb_names_free(&found);
}

static void find_around_file(cb_java_tree *tree, const char *path)
{
    const char *root = package_root(path), *folder = folder_of(path);
    class_search search = {.sources = &tree->sources, .root = root};
    cb_map_put(&search.tried, path, &search);
    add(&tree->sources, path, NULL);
    for (int i = 0; i < tree->sources.count; i++)
        add_mentioned_sources(&search, tree->sources.items[i].path);

    static const char *const source_folders[] = {"/src", "/src/main/java"};
    for (int i = 0; i < CB_COUNT(source_folders); i++) {
        if (cb_has_suffix(root, source_folders[i])) {
            add_project(tree, cb_arena_copy(root, strlen(root) - strlen(source_folders[i])), root);
            return;
        }
    }
    const char *text = all_text(&tree->sources);
    add_mentioned_resources(&tree->resources, root, root, text);
    if (strcmp(folder, root) != 0)
        add_mentioned_resources(&tree->resources, root, folder, text);
    lift_resource_folder(&tree->resources, text);
    const char *name = cb_base_name(path);
    add_if_there(&tree->descriptors, folder,
                 cb_arena_format("%.*s.jad", (int)(strlen(name) - strlen(".java")), name));
}

bool cb_java_tree_find(cb_java_tree *tree, const char *path, cb_problem *problem)
{
    char absolute[CB_PATH_SIZE];
    *tree = (cb_java_tree){0};
    if (!cb_path_absolute(absolute, path))
        return cb_refuse(problem, "%s: %s", path, strerror(errno));
    if (cb_is_folder(absolute))
        find_in_folder(tree, cb_arena_format("%s", absolute));
    else
        find_around_file(tree, cb_arena_format("%s", absolute));
    if (tree->sources.count + tree->resources.count > CB_JAR_MAX_ENTRIES)
        return cb_refuse(problem, "%s: more than the limit of %d files", path, CB_JAR_MAX_ENTRIES);
    return tree->sources.count > 0 ||
           cb_refuse(problem, "%s: there is no .java file to translate", path);
}
