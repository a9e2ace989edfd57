#include "desktop/saves/identity.h"

#include <string.h>

#include "formats/paths.h"

#define SIGNATURE "candybar-owner "
#define NAMED SIGNATURE "1\nMIDlet-Name: "
#define PLACED SIGNATURE "1\nID: "
#define BEFORE_FOLDER "\nFolder: "

static int folder_length(const cb_plugin *plugin)
{
    return (int)(strrchr(plugin->resource_folder, '/') - plugin->resource_folder);
}

char *cb_identity_of(const cb_plugin *plugin)
{
    const char *name = cb_properties_get(&plugin->properties, "MIDlet-Name");
    const char *vendor = cb_properties_get(&plugin->properties, "MIDlet-Vendor");
    const char *saves_as = cb_properties_get(&plugin->properties, CB_SAVES_AS_PROPERTY);
    name = saves_as && *saves_as ? saves_as : name;
    if (name)
        return cb_format(NAMED "%s\nMIDlet-Vendor: %s\n", name, vendor ? vendor : "");
    return cb_format(PLACED "%s" BEFORE_FOLDER "%.*s\n", plugin->id, folder_length(plugin),
                     plugin->resource_folder);
}

/* What follows `start` in `text`; NULL if that is NULL or starts otherwise. */
static const char *after(const char *start, const char *text)
{
    return text && strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

bool cb_identity_allows_name(const char *identity, const char *name)
{
    return !after(NAMED, identity) || after("\n", after(name, after(NAMED, identity)));
}

static bool has_midlet(const char *folder, const char *id)
{
    char path[CB_PATH_SIZE];
    const char *slash = strrchr(folder, '/');
    return (slash && strcmp(slash + 1, id) == 0 && cb_is_folder(folder)) ||
           (cb_path_format(path, "%s/%s.c", folder, id) && cb_is_file(path)) ||
           (cb_path_format(path, "%s/%s.so", folder, id) && cb_is_file(path)) ||
           (cb_path_format(path, "%s/%s", folder, id) && cb_is_file(path));
}

bool cb_identity_was_of(const char *identity, const cb_plugin *plugin)
{
    const char *line = after(BEFORE_FOLDER, after(plugin->id, after(PLACED, identity)));
    char folder[CB_PATH_SIZE];
    if (!line || !*line || !cb_path_format(folder, "%.*s", (int)strlen(line) - 1, line))
        return false;
    const bool is_here =
        (int)strlen(folder) == folder_length(plugin) && after(folder, plugin->resource_folder);
    return is_here || !has_midlet(folder, plugin->id);
}

bool cb_is_identity(const char *text)
{
    return after(SIGNATURE, text) != NULL;
}
