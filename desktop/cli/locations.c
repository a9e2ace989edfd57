#include "desktop/cli/locations.h"

#include <string.h>

#include "config.h"

bool cb_library_folder(char path[CB_PATH_SIZE])
{
    char program[CB_PATH_SIZE], library[CB_PATH_SIZE];
    if (!cb_path_absolute(program, "/proc/self/exe"))
        return false;
    *strrchr(program, '/') = '\0';
    /* Built, it is beside the program; installed, in a folder of libraries. */
    if (cb_path_format(library, "%s/libcandybar.so", program) && cb_is_file(library))
        return cb_path_format(path, "%s", program);
    return cb_path_format(library, "%s/" LIBDIR_FROM_BINDIR, program) &&
           cb_path_absolute(path, library);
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
