#include "core/resources.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/error.h"
#include "core/reset.h"
#include "core/rules.h"
#include "platform/files.h"

static char resource_folder[CB_PATH_SIZE];
static const cb_resource *built_in;

void cb_resources_reset(void)
{
    cb_resources_use(NULL, NULL);
}

void cb_resources_use(const cb_resource *table, const char *folder)
{
    built_in = table;
    if (!folder || !cb_path_format(resource_folder, "%s", folder))
        resource_folder[0] = '\0';
}

/* Appends `name` to the folder, resolving "." and ".." by text so that neither can leave it. */
static bool resolve(const char *name, const char *separators, char path[CB_PATH_SIZE])
{
    const size_t root = strlen(resource_folder);
    size_t end = root;
    memcpy(path, resource_folder, root);
    for (size_t length; *name; name += length + (name[length] != '\0')) {
        length = strcspn(name, separators);
        if (length == 2 && strncmp(name, "..", 2) == 0) {
            if (end == root)
                return false;
            while (path[--end] != '/')
                continue;
        } else if (length > 1 || (length == 1 && *name != '.')) {
            if (end + length + 2 > CB_PATH_SIZE)
                return false;
            path[end++] = '/';
            memcpy(path + end, name, length);
            end += length;
        }
    }
    path[end] = '\0';
    return true;
}

static uint8_t *copy_of(const char *function, const cb_resource *resource, size_t *size)
{
    uint8_t *bytes = calloc((*size = resource->size) + 1, 1);
    if (!bytes)
        cb_fail(function, MIDP_IO_EXCEPTION, "%s: out of memory", resource->name);
    return bytes ? memcpy(bytes, resource->bytes, *size) : NULL;
}

/* Under Java's rules a midlet can read a message, which must then be the same on every machine. */
static size_t shown_from(const char *message)
{
    const size_t length = strlen(resource_folder);
    return cb_has_java_rules && strncmp(message, resource_folder, length) == 0 ? length : 0;
}

/* A walk through the folders for a file whose name differs only in letter case. */
typedef struct {
    const char *wanted;
    char walked[CB_PATH_SIZE]; /* always as long as the part of `wanted` that it matches */
    char best[CB_PATH_SIZE];   /* of several, the first by name, so that every machine agrees */
} loose_search;

static void try_name(const char *name, void *context)
{
    loose_search *search = context;
    const size_t end = strlen(search->walked), length = strlen(name);
    const char *part = search->wanted + end + 1;
    if (strcspn(part, "/") != length || strncasecmp(part, name, length) != 0)
        return;
    search->walked[end] = '/';
    memcpy(search->walked + end + 1, name, length + 1);
    if (part[length])
        cb_visit_folder(search->walked, try_name, search);
    else if (cb_is_file(search->walked) &&
             (!search->best[0] || strcmp(search->walked, search->best) < 0))
        memcpy(search->best, search->walked, CB_PATH_SIZE);
    search->walked[end] = '\0';
}

static const cb_resource *find_built_in(const char *path,
                                        int (*compare)(const char *, const char *))
{
    const cb_resource *best = NULL;
    for (const cb_resource *each = built_in; each && each->name; each++)
        if (compare(each->name, path + strlen(resource_folder)) == 0 &&
            (!best || strcmp(each->name, best->name) < 0))
            best = each;
    return best;
}

/* Each of these finds a built-in resource, or else the path of a file. */

static bool find_exactly(const char *name, const cb_resource **resource, char path[CB_PATH_SIZE])
{
    return resolve(name, "/", path) &&
           ((*resource = find_built_in(path, strcmp)) || (resource_folder[0] && cb_is_file(path)));
}

/* Games were tried on Windows and on forgiving phones, and spell names accordingly. */
static bool find_loosely(const char *name, const cb_resource **resource, char path[CB_PATH_SIZE])
{
    static const char blanks[] = " \t\r\n";
    static loose_search search; /* too large for the end of a midlet's stack */
    if (!resolve(name + strspn(name, blanks), "/\\", path))
        return false;
    const size_t root = strlen(resource_folder);
    for (size_t end = strlen(path); end > root && strchr(blanks, path[end - 1]);)
        path[--end] = '\0';
    if ((*resource = find_built_in(path, strcasecmp)) || !root || !path[root])
        return *resource != NULL;
    search = (loose_search){.wanted = path};
    memcpy(search.walked, resource_folder, root);
    cb_visit_folder(resource_folder, try_name, &search);
    memcpy(path, search.best, CB_PATH_SIZE);
    return path[0] != '\0';
}

uint8_t *cb_resource_read(const char *function, const char *name, size_t *size)
{
    char path[CB_PATH_SIZE];
    const cb_resource *resource = NULL;
    if (!find_exactly(name, &resource, path) && !find_loosely(name, &resource, path)) {
        cb_fail(function, MIDP_IO_EXCEPTION, "there is no resource %s in %s", name,
                resource_folder[0] && !cb_has_java_rules ? resource_folder : "this midlet");
        return NULL;
    }
    if (resource)
        return copy_of(function, resource, size);
    cb_problem problem;
    uint8_t *bytes = cb_read_file(path, CB_RESOURCE_LIMIT, size, &problem);
    if (!bytes)
        cb_fail(function, MIDP_IO_EXCEPTION, "%s", problem.text + shown_from(problem.text));
    return bytes;
}
