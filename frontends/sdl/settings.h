/* The user's settings file, which docs/controls.md describes. */
#ifndef CB_SDL_SETTINGS_H
#define CB_SDL_SETTINGS_H

#include "formats/paths.h"
#include "frontends/sdl/actions.h"

enum { CB_MOST_SCALE = 16, CB_FULL_VOLUME = 100 };

/* What the window remembers. A scale of 0 is automatic, and the body is 1 if it is shown. */
typedef enum { CB_SETTING_SCALE, CB_SETTING_VOLUME, CB_SETTING_BODY, CB_SETTING_COUNT } cb_setting;

typedef struct {
    int values[CB_SETTING_COUNT];
    int saved_values[CB_SETTING_COUNT];
    cb_bindings bindings;
} cb_settings;

/* Where the file belongs. False if the user has no home folder. */
bool cb_settings_path(char path[CB_PATH_SIZE]);

/*
 * Starts from the defaults, and applies the file if there is one; `path` may be NULL. Each wrong
 * line goes to `complain` and is skipped. Returns false if there was any.
 */
bool cb_settings_load(cb_settings *settings, const char *path, void (*complain)(const char *text));

/*
 * Writes the values that have changed into the file as it is now, in one step, and leaves the rest
 * of it alone. False, with a problem, if it cannot be written or has a wrong line.
 */
bool cb_settings_save(cb_settings *settings, const char *path, cb_problem *problem);

#endif
