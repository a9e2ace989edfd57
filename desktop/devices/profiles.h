/*
 * Device profiles. NAME is known if there is a NAME.txt in $XDG_CONFIG_HOME/candybar/devices or,
 * failing that, among the bundled ones; and "candybar" is the generic phone.
 */
#ifndef CB_DEVICES_PROFILES_H
#define CB_DEVICES_PROFILES_H

#include "desktop/cli/options.h"
#include "formats/profile_text.h"

/* With these a descriptor names its handset, and gives that another size. */
#define CB_DEVICE_PROPERTY "Candybar-Device"
#define CB_SCREEN_PROPERTY "Candybar-Screen"

/* Loads a known name, in any letter case, or else a file. A refusal leaves `device` alone. */
bool cb_profile_load(const char *name_or_path, cb_device *device, cb_problem *problem);

/* The same for a name alone, as a descriptor gives it. An unknown one lists those known. */
bool cb_profile_load_known(const char *name, cb_device *device, cb_problem *problem);

typedef struct {
    cb_device *devices; /* the generic phone, then the rest by name; cb_profile_load takes each */
    int count;
} cb_profile_list;

/* Every known profile. A broken one is left out with a warning. The caller frees the list. */
cb_profile_list cb_profile_list_known(void);
void cb_profile_list_free(cb_profile_list *list);

/* `candybar devices`. Returns the exit code. */
int cb_command_devices(const cb_options *options);

#endif
