/* Where candybar's own files are, whether it runs from its build folder or is installed. */
#ifndef CB_CLI_LOCATIONS_H
#define CB_CLI_LOCATIONS_H

#include "formats/paths.h"

/* The folder that holds the runtime's library. False if it cannot be told. */
bool cb_library_folder(char path[CB_PATH_SIZE]);

/* A folder that ships with candybar, such as "midlets". False if it is not there. */
bool cb_bundled_folder(char path[CB_PATH_SIZE], const char *name);

#endif
