#include "launcher/locations.h"

#include <dlfcn.h>
#include <string.h>

bool cb_library_folder(char path[CB_PATH_SIZE])
{
    static const char inside_library = 0;
    Dl_info info;
    if (!dladdr(&inside_library, &info) || !cb_path_absolute(path, info.dli_fname))
        return false;
    *strrchr(path, '/') = '\0';
    return true;
}

bool cb_bundled_folder(char path[CB_PATH_SIZE], const char *name)
{
    char library[CB_PATH_SIZE];
    if (!cb_library_folder(library))
        return false;
    /* Installed, it is in a folder of our own beside the library; built, it is right there. */
    return (cb_path_format(path, "%s/candybar/%s", library, name) && cb_is_folder(path)) ||
           (cb_path_format(path, "%s/%s", library, name) && cb_is_folder(path));
}
