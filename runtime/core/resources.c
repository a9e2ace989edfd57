#include "core/resources.h"

#include <stdlib.h>
#include <string.h>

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
static bool resolve(const char *name, char path[CB_PATH_SIZE])
{
    const size_t root = strlen(resource_folder);
    size_t end = root;
    memcpy(path, resource_folder, root);
    for (size_t length; *name; name += length + (name[length] == '/')) {
        length = strcspn(name, "/");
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

uint8_t *cb_resource_read(const char *function, const char *name, size_t *size)
{
    char path[CB_PATH_SIZE];
    const bool is_inside = resolve(name, path);
    for (const cb_resource *each = built_in; is_inside && each && each->name; each++)
        if (strcmp(each->name, path + strlen(resource_folder)) == 0)
            return copy_of(function, each, size);
    if (!resource_folder[0] || !is_inside || !cb_is_file(path)) {
        cb_fail(function, MIDP_IO_EXCEPTION, "there is no resource %s in %s", name,
                resource_folder[0] && !cb_has_java_rules ? resource_folder : "this midlet");
        return NULL;
    }
    cb_problem problem;
    uint8_t *bytes = cb_read_file(path, CB_RESOURCE_LIMIT, size, &problem);
    if (!bytes)
        cb_fail(function, MIDP_IO_EXCEPTION, "%s", problem.text + shown_from(problem.text));
    return bytes;
}
